//! Bringing the records of an older store up to date, in place.
//!
//! A kill at any point is safe. Until the format is raised nothing has changed, and after that each
//! batch of records is written together with the key from which to go on.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::any_record::Kind;
pub use super::backup::migration_path as backup_path;
use super::database::Store;
use super::error::{StoreError, damaged};
use super::index::{Index, Queue};
use super::records::TableRecord;
use super::recovery::MIGRATION_CURSOR as CURSOR;
use super::transaction::{Transaction, ids};
use super::{format1, format2};
use crate::play::TableId;

const BATCH: usize = 500;
/// The students before this key hold no practice games.
const STUDENT_CURSOR: &str = "migration-students";
/// Every open table is in the queue of alarms, also without a pace, and while it is parked.
const ALARMS_SET: &str = "migration-alarms";

pub fn migrate(store: &Store) -> Result<(), StoreError> {
    while store.transact(|tx| upgrade_some(tx, BATCH, Timestamp::now()))? {}
    while store.transact(|tx| move_out_practice(tx, Timestamp::now()))? {}
    store.transact(set_alarms)?;
    Ok(())
}

/// Goes through `most` keys, and returns whether there may be more. A damaged record stays as it is.
pub(super) fn upgrade_some(
    tx: &mut Transaction,
    most: usize,
    now: Timestamp,
) -> Result<bool, StoreError> {
    let Some(from) = tx.value(CURSOR)? else {
        return Ok(false);
    };
    let page = tx.records_from(&String::from_utf8_lossy(&from), "r/~", most)?;
    for key in &page.keys {
        let Some(kind) = Kind::of_key(key) else {
            continue;
        };
        let upgrade = |json: Option<Vec<u8>>| {
            format1::upgrade(kind, &json.unwrap_or_default(), now)
                .map_err(|error| damaged(key, error))
        };
        match tx.json(key).and_then(upgrade) {
            Ok(records) => records.iter().try_for_each(|record| record.put(tx))?,
            Err(error @ StoreError::Damaged { .. }) => tracing::error!(%error, "left as it was"),
            Err(error) => return Err(error),
        }
    }
    let more = page.next.is_some();
    tx.set_value(CURSOR, page.next.map(String::into_bytes));
    Ok(more)
}

/// Returns whether there may be more.
fn move_out_practice(tx: &mut Transaction, now: Timestamp) -> Result<bool, StoreError> {
    let from = tx.value(STUDENT_CURSOR)?.unwrap_or(b"r/student/".into());
    let page = tx.records_from(&String::from_utf8_lossy(&from), "r/student/~", BATCH)?;
    let Some(next) = page.next else {
        return Ok(false);
    };
    for key in &page.keys {
        if let Ok(Some(json)) = tx.json(key)
            && let Ok(records) = format2::upgrade(Kind::Student, &json, now)
            && records.len() > 1
        {
            records.iter().try_for_each(|record| record.put(tx))?;
        }
    }
    tx.set_value(STUDENT_CURSOR, Some(next.into_bytes()));
    Ok(true)
}

fn set_alarms(tx: &mut Transaction) -> Result<(), StoreError> {
    if tx.value(ALARMS_SET)?.is_some() {
        return Ok(());
    }
    let queued = tx.all(Index::Due(Queue::Alarm))?;
    let queued = BTreeSet::from_iter(queued);
    let open = BTreeSet::from_iter(ids(tx.keys_under("i/playing/", usize::MAX, false)?));
    for &id in open.difference(&queued) {
        if let Ok(Some(record)) = tx.get::<TableRecord>(TableId(id)) {
            tx.put(&record)?;
            tx.set_value(ALARMS_SET, Some(Vec::new()));
        }
    }
    Ok(())
}
