use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use jiff::{SignedDuration, Timestamp};
use serde_json::value::RawValue;

use super::any_record::AnyRecord;
use super::backup::{END, HEADER, read_record};
use super::database::Store;
use super::error::{FORMAT, StoreError};
use super::records::Uptime;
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
    let old = match folder.exists().then(|| Store::open_as_it_is(folder)) {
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
    let filled = Store::open_as_it_is(&fresh).and_then(|store| {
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
    let mut backup = Reader::open(path)?;
    let (mut kept, mut batch, mut more_downtime) = (0, Vec::new(), SignedDuration::ZERO);
    let flush = |batch: &mut Vec<AnyRecord>| {
        store.transact(|tx| batch.drain(..).try_for_each(|record| record.put(tx)))
    };
    while let Some(records) = backup.next()? {
        // Names that an old record held are not counted apart from it.
        let mut counts = false;
        for mut record in records {
            match &mut record {
                // A merged store keeps the first backup's count of downtime. The others' clocks adopt it.
                AnyRecord::Bot(own)
                    if let Some(base) = store.transact(|tx| tx.get::<Uptime>(()))? =>
                {
                    more_downtime = base.down - own.down + own.seen.duration_since(base.seen);
                    continue;
                }
                AnyRecord::Table(record) => {
                    if let Some(clock) = record.table.clock_mut() {
                        clock.downtime = clock.downtime.map(|known| known + more_downtime);
                    }
                }
                _ => {}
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

/// Reads a backup to its end, and returns how many records it has.
pub fn verify_backup(path: &Path) -> Result<usize, StoreError> {
    let mut backup = Reader::open(path)?;
    while backup.next()?.is_some() {}
    Ok(backup.records)
}

struct Reader<'a> {
    path: &'a Path,
    lines: BufReader<GzDecoder<File>>,
    format: u64,
    records: usize,
}

impl<'a> Reader<'a> {
    fn open(path: &'a Path) -> Result<Self, StoreError> {
        let file = File::open(path)
            .map_err(|error| StoreError::BadBackup(path.to_owned(), error.to_string()))?;
        let mut reader = Self {
            path,
            lines: BufReader::new(GzDecoder::new(file)),
            format: 0,
            records: 0,
        };
        let header = reader.line()?.filter(|(tag, _)| tag == HEADER);
        reader.format = match header.and_then(|(_, format)| format.get().parse().ok()) {
            Some(known @ 1..=FORMAT) => known,
            Some(other) => {
                return Err(reader.bad(format!("backup format {other}, and this release reads up to {FORMAT}; upgrade chartagon")));
            }
            None => return Err(reader.bad("not a chartagon backup")),
        };
        Ok(reader)
    }

    fn bad(&self, cause: impl ToString) -> StoreError {
        StoreError::BadBackup(self.path.to_owned(), cause.to_string())
    }

    /// Its tag and value, or `None` at the end and for a line that has none.
    fn line(&mut self) -> Result<Option<(String, Box<RawValue>)>, StoreError> {
        let mut line = Vec::new();
        let read = self
            .lines
            .by_ref()
            .take(LINE_LIMIT)
            .read_until(b'\n', &mut line);
        read.map_err(|error| self.bad(format!("not a whole backup ({error})")))?;
        let object: Option<BTreeMap<String, Box<RawValue>>> = serde_json::from_slice(&line).ok();
        Ok(object.and_then(|mut object| object.pop_first()))
    }

    /// What the next line stands for, or `None` after the last of a whole backup.
    fn next(&mut self) -> Result<Option<Vec<AnyRecord>>, StoreError> {
        let Some((tag, value)) = self.line()? else {
            return Err(self.bad(format!(
                "not a whole backup (after record {})",
                self.records
            )));
        };
        if tag == END {
            // Reading on to the end makes gzip verify its checksum.
            let at_end = self.lines.fill_buf().is_ok_and(<[u8]>::is_empty);
            let whole = at_end && value.get().parse() == Ok(self.records);
            return if whole {
                Ok(None)
            } else {
                Err(self.bad("not a whole backup"))
            };
        }
        self.records += 1;
        let bad = |cause: String| self.bad(format!("record {}: {cause}", self.records));
        let kind = tag
            .parse()
            .map_err(|_| bad(format!("{tag:?} is no kind of record")))?;
        read_record(self.format, kind, value.get().as_bytes())
            .map(Some)
            .map_err(|flaw| bad(flaw.to_string()))
    }
}
