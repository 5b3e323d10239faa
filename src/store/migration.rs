//! Bringing a store of format 1 up to date, in place.
//!
//! A kill at any point is safe. Until the format is raised nothing has changed, and after that each
//! batch of records is written together with the key from which to go on.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::database::Store;
use super::disk;
use super::error::{FORMAT, StoreError, damaged};
use super::format1;
use super::record::Kind;
use super::transaction::Transaction;

const CURSOR: &str = "migration";
const BATCH: usize = 500;

/// Where the store in `folder` is backed up before it is migrated.
pub fn backup_path(folder: &Path) -> PathBuf {
    folder.with_added_extension("format-1.jsonl.gz")
}

pub fn migrate(store: &Store) -> Result<(), StoreError> {
    prepare(store)?;
    while store.transact(|tx| upgrade_some(tx, BATCH, Timestamp::now()))? {}
    Ok(())
}

pub(super) fn prepare(store: &Store) -> Result<(), StoreError> {
    let folder = store.folder();
    if disk::format(folder)? == Some(1) {
        let backup = backup_path(folder);
        store.back_up_as(1, &backup)?;
        tracing::info!(backup = %backup.display(), "upgrading the store to format {FORMAT}");
        store.transact(|tx| {
            tx.set_value(CURSOR, Some(b"r/".to_vec()));
            Ok::<(), StoreError>(())
        })?;
        disk::set_format(folder, FORMAT)?;
    }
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
    let page = tx.records_from(&String::from_utf8_lossy(&from), most)?;
    for key in &page.keys {
        let Some(kind) = Kind::of_key(key) else {
            continue;
        };
        let upgrade = |json: Option<Vec<u8>>| {
            format1::upgrade(kind, &json.unwrap_or_default(), now)
                .map_err(|flaw| damaged(key, flaw))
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
