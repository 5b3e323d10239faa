use std::fs;
use std::path::{Path, PathBuf};

use super::any_record::AnyRecord;
use super::backup::Reader;
use super::database::Store;
use super::error::{StoreError, unusable};
use super::files::Temporary;
use super::records::Uptime;
use super::{aside, files, format, inspection, lock};
use crate::play::table::Action;
use crate::play::{Circumstances, ServerId};

const BATCH: usize = 500;

pub struct Restored {
    pub records: usize,
    /// Where the store that was there has been moved.
    pub old_store: Option<PathBuf>,
}

/// Builds a new store beside `folder` from the `wanted` servers of some backups, and puts it in
/// place only if all of them were whole. `amend` sees it before that.
pub fn restore(
    folder: &Path,
    backups: &[PathBuf],
    wanted: impl Fn(ServerId) -> bool,
    force: bool,
    amend: impl FnOnce(&Store) -> Result<(), StoreError>,
) -> Result<Restored, StoreError> {
    let unusable = unusable(folder);
    if !force && inspection::holds_data(folder)? {
        return Err(StoreError::Occupied(folder.to_owned()));
    }
    // The lock keeps a bot from starting on the old store meanwhile.
    let old = folder.exists().then(|| lock::take(folder)).transpose()?;
    lock::refuse_if_sled_runs(folder)?;

    let Temporary(fresh) = &Temporary(folder.with_added_extension("restoring"));
    drop(fs::remove_dir_all(fresh));
    let filled = Store::open_as_it_is(fresh, None).and_then(|store| {
        let mut records = 0;
        for backup in backups {
            records += load(&store, backup, &wanted)?;
        }
        amend(&store)?;
        if store.is_scrub_due() {
            store.scrub()?;
        } else {
            store.renew_checkpoint()?;
        }
        Ok(records)
    });
    let records = filled?;
    drop(old);
    let old_store = (force && folder.exists())
        .then(|| aside::store(folder))
        .transpose()
        .map_err(unusable)?;
    put_in_place(fresh, folder).map_err(unusable)?;
    Ok(Restored { records, old_store })
}

fn put_in_place(fresh: &Path, folder: &Path) -> std::io::Result<()> {
    match files::remove(folder).and_then(|()| files::rename(fresh, folder)) {
        Err(error) if files::is_mount_point(&error) => copy_in(fresh, folder),
        moved => moved,
    }
}

/// Until it is all there, it counts as no store.
pub(super) fn copy_in(fresh: &Path, folder: &Path) -> std::io::Result<()> {
    let marker = folder.join(format::CREATING);
    files::replace(&marker, b"")?;
    files::copy(fresh, folder)?;
    files::remove(&marker)?;
    files::sync_folder(folder)
}

fn load(
    store: &Store,
    path: &Path,
    wanted: impl Fn(ServerId) -> bool,
) -> Result<usize, StoreError> {
    let mut backup = Reader::open(path)?;
    let mut kept = 0;
    let mut batch = Vec::new();
    let mut uptimes = None;
    let flush = |batch: &mut Vec<AnyRecord>| {
        store.transact(|tx| batch.drain(..).try_for_each(|record| record.put(tx)))
    };
    while let Some(records) = backup.next()? {
        // Names that an old record held are not counted apart from it.
        let mut counts = false;
        for record in records {
            let mut record = match record {
                // A merged store keeps the first backup's count of downtime. The others' clocks adopt it.
                AnyRecord::Bot(own)
                    if let Some(base) = store.transact(|tx| tx.get::<Uptime>(()))? =>
                {
                    uptimes = Some((base, own));
                    continue;
                }
                record => record,
            };
            if let (AnyRecord::Table(record), Some((base, own))) = (&mut record, &uptimes) {
                let server = record.delivery.place.server;
                let more = base.downtime(server) - own.downtime(server)
                    + own.seen.duration_since(base.seen);
                let adopted = record
                    .table
                    .apply(Action::AdoptDowntime(more), &Circumstances::default());
                debug_assert_eq!(adopted, Ok(Vec::new()));
            }
            if record.home().is_none_or(&wanted) {
                batch.push(record);
                counts = true;
            }
        }
        kept += usize::from(counts);
        if batch.len() >= BATCH {
            flush(&mut batch)?;
        }
    }
    flush(&mut batch)?;
    Ok(kept)
}
