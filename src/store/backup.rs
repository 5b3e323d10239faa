//! Backups: gzipped lines of JSON, which depend neither on sled nor on the store's keys.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::records::AnyRecord;
use super::transaction::{Overlay, damaged};
use super::{Store, StoreError, Transaction};

pub const VERSION: u64 = 1;
/// How many keys are read between other transactions.
const BATCH: usize = 64;
const NAME: &str = "chartagon-%Y%m%d-%H%M%S.jsonl.gz";

/// How many records were whole, and what is wrong with the others.
#[derive(Debug, Default)]
pub struct Tally {
    pub whole: usize,
    pub damaged: Vec<StoreError>,
}

impl Store {
    /// Visits every record's key and JSON as they were at one moment, while transactions go on.
    pub(super) fn walk(
        &self,
        mut visit: impl FnMut(&str, Vec<u8>) -> Result<(), StoreError>,
    ) -> Result<Tally, StoreError> {
        let (mut tally, mut from) = (Tally::default(), "r/".to_owned());
        self.lock().snapshot = Some(Overlay::new());
        let mut step = || -> Result<bool, StoreError> {
            let mut state = self.lock();
            let disk = self.disk(&mut state)?;
            let then = Transaction::new(&disk.db, state.snapshot.take().unwrap_or_default());
            let keys = then.keys(&from, "r/~", BATCH, false)?;
            let records: Vec<_> = keys
                .iter()
                .filter_map(|key| key.strip_suffix("#0"))
                .map(|key| (key, then.json(key)))
                .collect();
            state.snapshot = Some(then.into_overlay());
            drop(state);
            for (key, json) in records {
                match json.and_then(|json| visit(key, json.unwrap_or_default())) {
                    Ok(()) => tally.whole += 1,
                    Err(error @ StoreError::Damaged { .. }) => tally.damaged.push(error),
                    Err(error) => return Err(error),
                }
            }
            Ok(keys.last().map(|last| from = format!("{last}\0")).is_some())
        };
        let outcome = std::iter::repeat_with(&mut step)
            .find(|more| !matches!(more, Ok(true)))
            .transpose();
        self.lock().snapshot = None;
        outcome.map(|_| tally)
    }

    /// Reads every record, replays every game, and looks for every index entry.
    pub fn check(&self) -> Result<Tally, StoreError> {
        self.walk(|key, json| {
            let record: AnyRecord =
                serde_json::from_slice(&line(key, &json)).map_err(|error| damaged(key, error))?;
            let indexed = self.transact(|tx| tx.has_all(&record.indexes()))?;
            if indexed {
                Ok(())
            } else {
                Err(damaged(
                    key,
                    "an index entry is missing; a backup and a restore rebuild it",
                ))
            }
        })
    }

    /// The file appears only once it is whole. Damaged records are left out.
    pub fn back_up(&self, path: &Path) -> Result<Tally, StoreError> {
        let partial = path.with_added_extension("partial");
        let unwritable = |error: io::Error| StoreError::Folder(path.to_owned(), error);
        let write = || {
            let mut out = GzEncoder::new(
                BufWriter::new(File::create(&partial).map_err(unwritable)?),
                Compression::new(2),
            );
            writeln!(out, r#"{{"chartagon_backup":{VERSION}}}"#).map_err(unwritable)?;
            let tally =
                self.walk(|key, json| out.write_all(&line(key, &json)).map_err(unwritable))?;
            writeln!(out, r#"{{"end":{}}}"#, tally.whole).map_err(unwritable)?;
            let file = out
                .finish()
                .and_then(|file| Ok(file.into_inner()?))
                .map_err(unwritable)?;
            file.sync_all()
                .and_then(|()| fs::rename(&partial, path))
                .map_err(unwritable)?;
            Ok(tally)
        };
        write().inspect_err(|_| drop(fs::remove_file(&partial)))
    }
}

/// `{"<kind>":<record>}`.
fn line(key: &str, json: &[u8]) -> Vec<u8> {
    [
        b"{\"",
        key.split('/').nth(1).unwrap_or_default().as_bytes(),
        b"\":",
        json,
        b"}\n",
    ]
    .concat()
}

/// The backups that the bot makes by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Backups {
    pub folder: PathBuf,
    pub every: SignedDuration,
    pub keep: usize,
}

impl Backups {
    /// Oldest first. Other files in the folder are never touched.
    fn existing(&self) -> Vec<(Timestamp, PathBuf)> {
        let dated = |path: PathBuf| {
            Some((
                TimeZone::UTC
                    .to_timestamp(DateTime::strptime(NAME, path.file_name()?.to_str()?).ok()?)
                    .ok()?,
                path,
            ))
        };
        let mut found: Vec<_> = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| dated(entry.path()))
            .collect();
        found.sort();
        found
    }

    pub fn next(&self) -> Timestamp {
        self.existing()
            .last()
            .map_or(Timestamp::UNIX_EPOCH, |&(made, _)| made + self.every)
    }

    pub fn roll(&self, store: &Store, now: Timestamp) -> Result<Tally, StoreError> {
        let unusable = |error: io::Error| StoreError::Folder(self.folder.clone(), error);
        fs::create_dir_all(&self.folder).map_err(unusable)?;
        // One name, so that crashes leave no pile of partial files.
        let newest = self.folder.join("chartagon-new.jsonl.gz");
        let tally = store.back_up(&newest)?;
        fs::rename(newest, self.folder.join(now.strftime(NAME).to_string())).map_err(unusable)?;
        self.existing()
            .into_iter()
            .rev()
            .skip(self.keep)
            .try_for_each(|(_, old)| fs::remove_file(old))
            .map_err(unusable)?;
        Ok(tally)
    }
}
