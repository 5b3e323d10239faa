//! Backups: gzipped lines of JSON, which depend neither on sled nor on the store's keys.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use jiff::Timestamp;
use serde::Serialize;
use serde_json::value::RawValue;

use super::any_record::AnyRecord;
use super::database::{Store, Tally};
use super::error::{FORMAT, StoreError, damaged};
use super::form::Flaw;
use super::format1;
use super::record::Kind;

/// Each line is an object with one key: one of these two, or a record's kind.
pub const HEADER: &str = "chartagon_backup";
pub const END: &str = "end";

fn kind_of(key: &str) -> Result<Kind, StoreError> {
    Kind::of_key(key).ok_or_else(|| damaged(key, "it is of no known kind"))
}

fn write_line(mut out: impl Write, tag: &str, value: impl Serialize) -> io::Result<()> {
    let line = serde_json::to_string(&BTreeMap::from([(tag, value)]))?;
    writeln!(out, "{line}")
}

impl Store {
    /// Reads every record, replays every game, and looks for every index entry.
    pub fn check(&self) -> Result<Tally, StoreError> {
        self.walk(|key, json| {
            let record =
                AnyRecord::decode(kind_of(key)?, &json).map_err(|flaw| damaged(key, flaw))?;
            if self.transact(|tx| tx.has_all(&record.indexes()))? {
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
        self.back_up_as(FORMAT, path)
    }

    pub(super) fn back_up_as(&self, format: u64, path: &Path) -> Result<Tally, StoreError> {
        let partial = path.with_added_extension("partial");
        let unwritable = |error: io::Error| StoreError::Folder(path.to_owned(), error);
        let write = || {
            let file = BufWriter::new(File::create(&partial).map_err(unwritable)?);
            let mut out = GzEncoder::new(file, Compression::new(2));
            write_line(&mut out, HEADER, format).map_err(unwritable)?;
            let tally = self.walk(|key, json| {
                let kind = kind_of(key)?;
                // One record that cannot be read would get the whole backup refused.
                read_record(format, kind, &json).map_err(|flaw| damaged(key, flaw))?;
                let record: &RawValue =
                    serde_json::from_slice(&json).map_err(|error| damaged(key, error))?;
                write_line(&mut out, &kind.to_string(), record).map_err(unwritable)
            })?;
            write_line(&mut out, END, tally.whole).map_err(unwritable)?;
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

/// The records that one of a store or a backup in `format` stands for.
pub fn read_record(format: u64, kind: Kind, json: &[u8]) -> Result<Vec<AnyRecord>, Flaw> {
    match format {
        1 => format1::upgrade(kind, json, Timestamp::now()),
        _ => Ok(vec![AnyRecord::decode(kind, json)?]),
    }
}
