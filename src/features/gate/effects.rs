//! What follows from a table's change, in the same transaction.

use jiff::Timestamp;

use crate::app::{Error, apply, has_blocked, preferences, results, stock};
use crate::play::UserId;
use crate::play::access::Access;
use crate::play::delivery::Letter;
use crate::play::table::{Action, Lobby, Phase};
use crate::store::{Index, StoreError, TableRecord, Transaction};

/// Ratings are for the whole server to see, so a new table has to know whether it is hidden.
pub fn note_hidden(
    tx: &Transaction,
    TableRecord { table, delivery }: &mut TableRecord,
    access: &Access,
) -> Result<(), StoreError> {
    if let server @ Some(_) = delivery.place.server {
        table.settings.is_hidden =
            preferences::of_server(tx, server)?.hides(access, &delivery.rooms());
    }
    Ok(())
}

/// No game begins between two of whom one has blocked the other.
pub fn part_blocked(
    tx: &Transaction,
    record: &mut TableRecord,
    now: Timestamp,
) -> Result<(), Error> {
    while let Phase::Lobby(lobby) = &record.table.phase
        && let Some(user) = first_to_leave(tx, lobby)?
    {
        apply(tx, record, Action::Dismiss(user), now)?;
    }
    Ok(())
}

/// Only the host can put somebody out. Anybody else who blocks has to go.
fn first_to_leave(tx: &Transaction, lobby: &Lobby) -> Result<Option<UserId>, StoreError> {
    for blocker in lobby.seats.people() {
        for blocked in lobby.seats.people() {
            if has_blocked(tx, blocker, blocked)? {
                let is_host = lobby.is_hosted_by(blocker, false);
                return Ok(Some(if is_host { blocked } else { blocker }));
            }
        }
    }
    Ok(None)
}

/// A full lobby starts at once if its island is in stock.
pub fn deal_island(
    tx: &mut Transaction,
    record: &mut TableRecord,
    now: Timestamp,
) -> Result<(), Error> {
    if let Some(order) = record.table.island_order()
        && let Some(island) = stock::take(tx, order)?
    {
        apply(tx, record, Action::Begin(island), now)?;
    }
    Ok(())
}

pub fn rate(tx: &mut Transaction, record: &mut TableRecord, now: Timestamp) -> Result<(), Error> {
    if let Phase::Over(outcome) = &record.table.phase
        && outcome.awaits_rating()
        && let Some(server) = record.delivery.place.server
        && let Some(game) = &outcome.game
        && let Some(ranking) = record.table.ranking()
    {
        let changes = results::write_ratings(tx, &record.table, server, game, &ranking, now)?;
        apply(tx, record, Action::Rate(changes), now)?;
    }
    Ok(())
}

pub fn climb(tx: &mut Transaction, record: &mut TableRecord, now: Timestamp) -> Result<(), Error> {
    if let Phase::Over(outcome) = &record.table.phase
        && let Some((user, seat)) = outcome.climber(&record.table.settings)
        && let Some(ranking) = record.table.ranking()
    {
        let raised = results::climb(tx, user, &ranking, seat)?;
        apply(tx, record, Action::Climb(raised), now)?;
    }
    Ok(())
}

/// One person's many tables take turns at slow work with other people's.
pub fn count_backlog(tx: &Transaction, record: &mut TableRecord) -> Result<(), StoreError> {
    if let Some(queue) = record.slow_work()
        && let Some(player) = record.table.seats().people().next()
    {
        let waiting = tx.all(Index::Due(queue))?;
        let mut others = tx.all(Index::Playing(player))?;
        others.retain(|other| *other != record.table.id.0 && waiting.contains(other));
        record.delivery.backlog = others.len();
    }
    Ok(())
}

pub fn tell_followers(TableRecord { table, delivery }: &mut TableRecord) {
    if !table.is_open() {
        for follower in std::mem::take(&mut delivery.followers) {
            delivery.letters.push(Letter::Result(follower));
        }
    }
}
