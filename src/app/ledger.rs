//! Loading and saving tables. Every change passes through here, so none can forget the clock.

use jiff::Timestamp;

use crate::play::{Barrier, Circumstances, League, Person, Rating, Stage, Table, TableId};
use crate::rules::Seat;
use crate::store::{StoreError, Transaction, Uptime};

fn circumstances(
    tx: &Transaction,
    table: &Table,
    now: Timestamp,
) -> Result<Circumstances, StoreError> {
    let downtime = tx
        .get::<Uptime>(())
        .ok()
        .flatten()
        .map(|uptime| uptime.down)
        .unwrap_or_default();
    // A damaged profile means default settings, not a stuck game.
    let profiles = table
        .attendees()
        .filter_map(|person| tx.get(person.id).ok().flatten())
        .collect();
    Ok(Circumstances {
        now,
        downtime,
        profiles,
    })
}

pub fn load(tx: &Transaction, id: TableId, now: Timestamp) -> Result<Option<Table>, StoreError> {
    let Some(mut table) = tx.get::<Table>(id)? else {
        return Ok(None);
    };
    table.keep_time(&circumstances(tx, &table, now)?);
    Ok(Some(table))
}

/// Also makes the moves that follow by themselves, and writes what a game's end brings.
pub fn save(
    tx: &mut Transaction,
    table: &mut Table,
    now: Timestamp,
) -> Result<Circumstances, StoreError> {
    let circumstances = circumstances(tx, table, now)?;
    rehouse(tx, table, now)?;
    table.settle(&circumstances);
    record_result(tx, table)?;
    tx.put(table)?;
    Ok(circumstances)
}

/// A season cannot wait for somebody to rescue a game whose thread was deleted.
fn rehouse(tx: &mut Transaction, table: &mut Table, now: Timestamp) -> Result<(), StoreError> {
    if let Some(id) = table
        .league
        .filter(|_| table.is_open() && table.parked == Some(Barrier::ChannelGone))
        && let Some(league) =
            if_whole(tx, |tx| tx.get::<League>(id))?.filter(|league| league.place != table.place)
    {
        table.seek_new_thread(league.place, now);
    }
    Ok(())
}

fn record_result(tx: &mut Transaction, table: &mut Table) -> Result<(), StoreError> {
    let (server, finished) = (table.place.server, table.stage == Stage::Finished);
    if finished && table.is_rated() && table.changes.is_none() {
        let rating = |person: &Person| {
            let mut rating = tx
                .get((server, person.id))
                .ok()
                .flatten()
                .unwrap_or_else(|| Rating::new(server, person.clone()));
            rating.person.clone_from(person);
            rating
        };
        let mut teams: Vec<Vec<Rating>> = (0..table.chairs.len())
            .map(|seat| table.entrants(Seat::at(seat)).map(rating).collect())
            .collect();
        table.rate(&mut teams);
        teams
            .iter()
            .flatten()
            .try_for_each(|rating| tx.put(rating))?;
    }
    if let Some(id) = table.league.filter(|_| !table.is_open())
        && let Some(mut league) = if_whole(tx, |tx| tx.get::<League>(id))?
    {
        let merits = table.merits();
        league.report(table.id, |seat| merits[seat].filter(|_| finished));
        tx.put(&league)?;
    }
    Ok(())
}

/// For work that nobody asked for. A damaged record must not hold up the others, so it leaves the queues.
pub fn if_whole<R>(
    tx: &mut Transaction,
    read: impl FnOnce(&Transaction) -> Result<Option<R>, StoreError>,
) -> Result<Option<R>, StoreError> {
    match read(tx) {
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
    let Some(mut table) = if_whole(tx, |tx| load(tx, id, now))? else {
        return Ok(());
    };
    change(&mut table);
    save(tx, &mut table, now).map(drop)
}
