use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::backup::VERSION;
use super::records::AnyRecord;
use super::{Store, StoreError, Uptime};
use crate::play::ServerId;

const BATCH: usize = 500;
/// Far more than the largest record.
const LINE_LIMIT: u64 = 8 << 20;

pub struct Restored {
    pub records: usize,
    /// Where the store that was there has been moved.
    pub old_store: Option<PathBuf>,
}

/// Builds a new store beside `folder` from the `wanted` servers of some backups, and puts it in
/// place only if all of them were whole.
pub fn restore(
    folder: &Path,
    backups: &[PathBuf],
    wanted: impl Fn(ServerId) -> bool,
    force: bool,
) -> Result<Restored, StoreError> {
    let unusable = |error: io::Error| StoreError::Folder(folder.to_owned(), error);
    // Holding it open keeps a bot from starting on it meanwhile. With `force` it may be past opening.
    let old = match folder.exists().then(|| Store::open(folder)) {
        Some(Err(error)) if !force || matches!(error, StoreError::Locked(_)) => return Err(error),
        old => old.and_then(Result::ok),
    };
    // The bot's own record sorts first, and is no data.
    if !force
        && let Some(old) = &old
        && !old
            .transact(|tx| tx.keys("r/c", "r/~", 1, false))?
            .is_empty()
    {
        return Err(StoreError::Occupied(folder.to_owned()));
    }

    let fresh = folder.with_added_extension("restoring");
    drop(fs::remove_dir_all(&fresh));
    let filled = Store::open(&fresh).and_then(|store| {
        backups
            .iter()
            .map(|backup| load(&store, backup, &wanted))
            .sum()
    });
    let records = filled.inspect_err(|_| drop(fs::remove_dir_all(&fresh)))?;
    let old_store = (force && folder.exists()).then(|| {
        folder.with_added_extension(format!("before-{}", Timestamp::now().as_millisecond()))
    });
    drop(old);
    match &old_store {
        Some(aside) => fs::rename(folder, aside).map_err(unusable)?,
        None => drop(fs::remove_dir_all(folder)),
    }
    fs::rename(&fresh, folder).map_err(unusable)?;
    Ok(Restored { records, old_store })
}

fn load(
    store: &Store,
    path: &Path,
    wanted: impl Fn(ServerId) -> bool,
) -> Result<usize, StoreError> {
    let bad = |cause: String| StoreError::BadBackup(path.to_owned(), cause);
    let mut reader = BufReader::new(GzDecoder::new(
        File::open(path).map_err(|error| bad(error.to_string()))?,
    ));
    let mut next_line = || {
        let mut line = Vec::new();
        let read = reader
            .by_ref()
            .take(LINE_LIMIT)
            .read_until(b'\n', &mut line);
        read.map(|_| line)
            .map_err(|error| bad(format!("not a whole backup ({error})")))
    };
    let number = |line: &[u8], key: &str| serde_json::from_slice::<Value>(line).ok()?[key].as_u64();
    match number(&next_line()?, "chartagon_backup") {
        Some(VERSION) => {}
        Some(other) => {
            return Err(bad(format!(
                "backup format {other}, and this release reads {VERSION}; upgrade chartagon"
            )));
        }
        None => return Err(bad("not a chartagon backup".into())),
    }

    let (mut read, mut kept, mut batch, mut offset) = (0, 0, Vec::new(), SignedDuration::ZERO);
    let flush = |batch: &mut Vec<AnyRecord>| {
        store.transact(|tx| batch.drain(..).try_for_each(|record| record.put(tx)))
    };
    loop {
        let line = next_line()?;
        if line.starts_with(b"{\"end\"") || line.is_empty() {
            // Reading on to the end makes gzip verify its checksum.
            let whole = number(&line, "end") == Some(read) && next_line()?.is_empty();
            return if whole {
                flush(&mut batch).map(|()| kept)
            } else {
                Err(bad("not a whole backup".into()))
            };
        }
        read += 1;
        let mut record: AnyRecord = serde_json::from_slice(&line)
            .map_err(|error| bad(format!("record {read}: {error}")))?;
        match &mut record {
            // A merged store keeps the first backup's count of downtime. The others' clocks adopt it.
            AnyRecord::Bot(own)
                if let Some(base) = store.transact(|tx| tx.get::<Uptime>(()))? =>
            {
                offset = base.down - own.down + own.seen.duration_since(base.seen);
                continue;
            }
            AnyRecord::Table(table) => table.clock.recount_downtime(offset),
            _ => {}
        }
        if record.server().is_none_or(&wanted) {
            batch.push(record);
            kept += 1;
        }
        if batch.len() == BATCH {
            flush(&mut batch)?;
        }
    }
}
