//! Finding what a call is about.

use super::call::{Anchor, Call};
use super::error::Error;
use crate::play::access::Doubt;
use crate::play::{Refusal, TableId};
use crate::store::{Index, StoreError, TableRecord, Transaction};

/// The table that a button was made for, or else the channel's open or last one.
pub fn table(tx: &Transaction, call: &Call) -> Result<TableRecord, Error> {
    let record = match call.anchor.table() {
        Some(id) => match tx.get::<TableRecord>(id)? {
            Some(record) if can_reach(call, &record)? => Some(record),
            _ => None,
        },
        None => match open_table(tx, call)? {
            Some(open) => Some(open),
            None => last_game(tx, call)?,
        },
    };
    let record = record.ok_or(Refusal::NoGame)?;
    if let Anchor::Position(_, shown) = call.anchor
        && !record
            .table
            .running()
            .is_ok_and(|running| running.revision == shown)
    {
        return Err(Refusal::Stale.into());
    }
    Ok(record)
}

/// From its own place, and by its players from anywhere. Its guests and the server's managers have
/// to be able to see it.
fn can_reach(call: &Call, TableRecord { table, delivery }: &TableRecord) -> Result<bool, Doubt> {
    let user = call.who.id;
    let room = delivery.room();
    Ok(if delivery.place == call.place || call.plays_at(table) {
        true
    } else if table.seats().is_guest(user) {
        call.sees(room)?
    } else {
        call.manager && delivery.place.server == call.place.server && call.can_see(room)
    })
}

/// Like [`table`], but passes over a lobby. A finished game can be reached from all its server, by
/// whoever can see it.
pub fn game(tx: &Transaction, call: &Call) -> Result<TableRecord, Error> {
    if let (Some(id), Some(server)) = (call.anchor.table(), call.place.server)
        && let Some(record) = tx.get::<TableRecord>(id)?
        && record.table.is_finished()
        && record.delivery.place.server == Some(server)
        && call.can_see(record.delivery.room())
    {
        return Ok(record);
    }
    let record = table(tx, call)?;
    if record.table.game().is_some() {
        Ok(record)
    } else {
        Ok(last_game(tx, call)?.ok_or(Refusal::NotStarted)?)
    }
}

/// Games that could not have threads share their channel. There, the caller's own comes first.
pub fn open_table(tx: &Transaction, call: &Call) -> Result<Option<TableRecord>, StoreError> {
    let mut ids = tx.all(Index::Open(call.place.channel))?;
    if ids.len() > 1 {
        let own = tx.all(Index::Playing(call.who.id))?;
        ids.sort_by_key(|id| !own.contains(id));
    }
    ids.first().map_or(Ok(None), |&id| tx.get(TableId(id)))
}

fn last_game(tx: &Transaction, call: &Call) -> Result<Option<TableRecord>, StoreError> {
    let ids = tx.newest(Index::Played(call.place.channel), 1)?;
    ids.first().map_or(Ok(None), |&id| tx.get(TableId(id)))
}
