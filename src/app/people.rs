//! What a table needs to know of the people at it.

use jiff::Timestamp;

use super::isolation::readable;
use crate::play::table::Seats;
use crate::play::{Blocklist, Circumstances, Rating, ServerId, UserId};
use crate::store::{StoreError, Transaction};

/// A damaged profile means default settings for now, not a stuck game. It is never overwritten.
pub fn circumstances(
    tx: &Transaction,
    users: impl IntoIterator<Item = UserId>,
    now: Timestamp,
) -> Result<Circumstances, StoreError> {
    let mut profiles = Vec::new();
    for user in users {
        profiles.extend(readable(tx.get(user))?);
    }
    Ok(Circumstances {
        now,
        profiles,
        ..Circumstances::default()
    })
}

/// Of those who have one.
pub fn ratings(
    tx: &Transaction,
    server: Option<ServerId>,
    users: impl IntoIterator<Item = UserId>,
) -> Result<Vec<Rating>, StoreError> {
    let mut ratings = Vec::new();
    for id in users.into_iter().filter_map(|user| Some((server?, user))) {
        ratings.extend(readable(tx.get(id))?);
    }
    Ok(ratings)
}

pub fn has_blocked(tx: &Transaction, user: UserId, other: UserId) -> Result<bool, StoreError> {
    Ok(readable(tx.get::<Blocklist>(user))?.is_some_and(|list| list.has(other)))
}

/// Whether either has blocked the other.
pub fn are_apart(tx: &Transaction, user: UserId, other: UserId) -> Result<bool, StoreError> {
    Ok(has_blocked(tx, user, other)? || has_blocked(tx, other, user)?)
}

/// Whether somebody who sits there has blocked `user`.
pub fn is_unwelcome(tx: &Transaction, seats: &Seats, user: UserId) -> Result<bool, StoreError> {
    for player in seats.players() {
        if has_blocked(tx, player, user)? {
            return Ok(true);
        }
    }
    Ok(false)
}
