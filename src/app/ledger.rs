//! Loading and saving tables. Every change passes through here, so none can forget the clock.

use jiff::Timestamp;

use crate::play::{Circumstances, Person, Table, TableId};
use crate::store::{StoreError, Transaction, Uptime};

fn circumstances<'a>(
    tx: &Transaction,
    people: impl Iterator<Item = &'a Person>,
    now: Timestamp,
) -> Result<Circumstances, StoreError> {
    let downtime = tx.get::<Uptime>(()).ok().flatten().map(|uptime| uptime.down).unwrap_or_default();
    // A damaged profile means default settings, not a stuck game.
    let profiles = people.filter_map(|person| tx.get(person.id).ok().flatten()).collect();
    Ok(Circumstances { now, downtime, profiles })
}

pub fn load(tx: &Transaction, id: TableId, now: Timestamp) -> Result<Option<Table>, StoreError> {
    let Some(mut table) = tx.get::<Table>(id)? else { return Ok(None) };
    table.keep_time(&circumstances(tx, table.people(), now)?);
    Ok(Some(table))
}

/// Also makes the moves that follow by themselves.
pub fn save(tx: &mut Transaction, table: &mut Table, now: Timestamp) -> Result<Circumstances, StoreError> {
    let circumstances = circumstances(tx, table.people().chain(&table.concerned()), now)?;
    table.settle(&circumstances);
    tx.put(table)?;
    Ok(circumstances)
}

/// For work that nobody asked for. A damaged table must not hold up the others, so it leaves the queues.
pub fn load_if_whole(tx: &mut Transaction, id: TableId, now: Timestamp) -> Result<Option<Table>, StoreError> {
    match load(tx, id, now) {
        Err(StoreError::Damaged { key, cause }) => {
            tracing::error!(key, cause, "a damaged record is set aside");
            tx.set_aside(&key, false).map(|()| None)
        }
        other => other,
    }
}

pub fn update(
    tx: &mut Transaction,
    id: TableId,
    now: Timestamp,
    change: impl FnOnce(&mut Table),
) -> Result<(), StoreError> {
    let Some(mut table) = load_if_whole(tx, id, now)? else { return Ok(()) };
    change(&mut table);
    save(tx, &mut table, now).map(drop)
}
