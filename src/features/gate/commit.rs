use jiff::Timestamp;

use super::asker::Asker;
use super::{effects, promises};
use crate::app::{Claim, Error, Job, apply, isolated};
use crate::features::{league, seek};
use crate::play::TableId;
use crate::play::table::Action;
use crate::store::{StoreError, TableRecord, Transaction};

/// Stores a new or a changed table with all that follows from it, unless that breaks a promise.
pub fn commit(tx: &mut Transaction, record: &mut TableRecord, asker: Asker) -> Result<(), Error> {
    let now = asker.now();
    let before = tx.get::<TableRecord>(record.table.id)?;

    // What completes the change has to keep the promises too.
    if before.is_none()
        && record.table.origin.league().is_none()
        && let Ok(access) = asker.access()
    {
        effects::note_hidden(tx, record, access)?;
    }
    if let Asker::Person(call, limits) = asker {
        seek::matching::fill(tx, record, limits, call)?;
    }

    promises::check(tx, before.as_ref(), record, asker)?;

    effects::part_blocked(tx, record, now)?;
    effects::deal_island(tx, record, now)?;
    effects::rate(tx, record, now)?;
    effects::climb(tx, record, now)?;
    league::report::follow(tx, record, now)?;
    seek::regulars::follow(tx, before.as_ref(), record, now)?;
    effects::tell_followers(record);
    effects::count_backlog(tx, record)?;

    Ok(tx.put(record)?)
}

/// Whether the change would be let through, so that nobody is asked about one that would not.
pub fn check(tx: &Transaction, record: &TableRecord, asker: Asker) -> Result<(), Error> {
    promises::check(tx, tx.get(record.table.id)?.as_ref(), record, asker)
}

/// Loads a table in isolation, changes it and commits it on the bot's own account.
pub fn update(
    tx: &mut Transaction,
    id: TableId,
    now: Timestamp,
    change: impl FnOnce(&Transaction, &mut TableRecord) -> Result<(), Error>,
) -> Result<(), StoreError> {
    isolated(tx, id, |tx, mut record: TableRecord| {
        change(tx, &mut record)?;
        commit(tx, &mut record, Asker::Bot(now))
    })?;
    Ok(())
}

/// [`update`] as the last step of a job.
pub fn save(
    claim: Claim,
    id: TableId,
    change: impl FnOnce(&mut Transaction, &mut TableRecord, Timestamp) -> Result<(), Error>
    + Send
    + 'static,
) -> Job {
    Job::save(claim, id, |tx, mut record, now| {
        change(tx, &mut record, now)?;
        commit(tx, &mut record, Asker::Bot(now))
    })
}

/// [`update`] with one action.
pub fn send(
    tx: &mut Transaction,
    id: TableId,
    action: Action,
    now: Timestamp,
) -> Result<(), StoreError> {
    update(tx, id, now, |tx, record| {
        apply(tx, record, action, now).map(drop)
    })
}
