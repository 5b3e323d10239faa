//! Keeping a server's annals up to the month.

use jiff::Timestamp;
use jiff::civil::Date;

use super::isolation::readable;
use crate::play::annals::{Annals, Title, month_of};
use crate::play::{Rating, ServerId, UserId};
use crate::store::{Index, StoreError, Transaction};

/// The best `count` tallies of a month.
pub fn best(
    tx: &Transaction,
    server: ServerId,
    month: Date,
    count: usize,
) -> Result<Vec<Title>, StoreError> {
    let mut best = Vec::new();
    for user in tx
        .newest(Index::Month(server, month), count)?
        .into_iter()
        .map(UserId)
    {
        let rating = readable(tx.get::<Rating>((server, user)))?;
        best.extend(
            rating
                .and_then(|rating| rating.tally)
                .map(|tally| Title { user, tally }),
        );
    }
    Ok(best)
}

pub fn close_if_over(
    tx: &Transaction,
    annals: &mut Annals,
    now: Timestamp,
) -> Result<(), StoreError> {
    if let Some(month) = annals.overdue(now) {
        annals.close(month, best(tx, annals.server, month, 1)?.pop());
    }
    Ok(())
}

/// Notes something for this month, after closing the last. Damaged annals are left for a restore to bring back.
pub fn note(
    tx: &mut Transaction,
    server: ServerId,
    now: Timestamp,
    change: impl FnOnce(&mut Annals),
) -> Result<(), StoreError> {
    let mut annals = match tx.get(server) {
        Err(StoreError::Damaged { .. }) => return Ok(()),
        stored => stored?.unwrap_or(Annals {
            server,
            ..Annals::default()
        }),
    };
    close_if_over(tx, &mut annals, now)?;
    annals.month = Some(month_of(now));
    change(&mut annals);
    tx.put(&annals)
}
