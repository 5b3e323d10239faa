//! Finding what a call is about.

use super::call::{Anchor, Call, Error};
use crate::play::{LeagueId, Refusal, TableId};
use crate::store::{Index, LeagueRecord, StoreError, TableRecord, Transaction};

/// The table that a button was made for, or else the channel's open or last one.
pub fn table(tx: &Transaction, call: &Call) -> Result<TableRecord, Error> {
    let record = match call.anchor.table() {
        // A button's id is whatever the sender says it is.
        Some(id) => tx
            .get::<TableRecord>(id)?
            .filter(|record| can_reach(call, record)),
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

/// From its own place, from its players' direct messages, and for a manager from all its server.
fn can_reach(call: &Call, TableRecord { table, delivery }: &TableRecord) -> bool {
    let mut involved = table.seats().people().chain(table.seats().guests());
    delivery.place == call.place
        || match call.place.server {
            None => involved.any(|user| user == call.who.id),
            server => call.manager && delivery.place.server == server,
        }
}

/// Like [`table`], but passes over a lobby. A finished game can be seen from all its server.
pub fn game(tx: &Transaction, call: &Call) -> Result<TableRecord, Error> {
    if let (Some(id), Some(server)) = (call.anchor.table(), call.place.server)
        && let Some(record) = tx.get::<TableRecord>(id)?
        && record.table.is_finished()
        && record.delivery.place.server == Some(server)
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
    let mut ids = tx.newest(Index::Open(call.place.channel), usize::MAX)?;
    if ids.len() > 1 {
        let own = tx.newest(Index::Playing(call.who.id), usize::MAX)?;
        ids.sort_by_key(|id| !own.contains(id));
    }
    ids.first().map_or(Ok(None), |&id| tx.get(TableId(id)))
}

fn last_game(tx: &Transaction, call: &Call) -> Result<Option<TableRecord>, StoreError> {
    let ids = tx.newest(Index::Played(call.place.channel), 1)?;
    ids.first().map_or(Ok(None), |&id| tx.get(TableId(id)))
}

/// The league that a button was made for, or the channel's newest, or the one that its game is in.
pub fn league(tx: &Transaction, call: &Call) -> Result<LeagueRecord, Error> {
    let newest = tx
        .newest(Index::Leagues(call.place.channel), 1)?
        .pop()
        .map(LeagueId);
    let id = match call.anchor {
        Anchor::League(id) => Some(id),
        _ => newest.or_else(|| table(tx, call).ok()?.table.origin.league()),
    };
    let id = id.ok_or(Refusal::NoLeague)?;
    if matches!(call.anchor, Anchor::OlderThan(message) if message < id.0) {
        return Err(Refusal::EarlierLeague.into());
    }
    let record = tx
        .get::<LeagueRecord>(id)?
        .filter(|record| record.place.server == call.place.server);
    Ok(record.ok_or(Refusal::NoLeague)?)
}

pub fn open_league(tx: &Transaction, call: &Call) -> Result<LeagueRecord, Error> {
    match (league(tx, call)?, call.anchor) {
        (record, _) if record.league.is_open() => Ok(record),
        (_, Anchor::League(_)) => Err(Refusal::EarlierLeague.into()),
        _ => Err(Refusal::NoLeague.into()),
    }
}
