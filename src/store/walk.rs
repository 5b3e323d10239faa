//! Going through every record of a copy.

use std::collections::{BTreeMap, HashSet};

use xxhash_rust::xxh3::xxh3_64;

use super::any_record::{AnyRecord, Kind};
use super::content::Content;
use super::error::{FORMAT, StoreError, damaged};
use super::form::DecodeError;
use super::transaction::unpack;
use super::{format1, format2};

/// How many records were whole, and what is wrong with the others.
#[derive(Debug, Default)]
pub struct Census {
    pub whole: usize,
    pub damaged: Vec<StoreError>,
}

/// Visits every record's key and JSON. If the copy fails, all that it gave has been visited.
pub fn records(
    content: &dyn Content,
    mut visit: impl FnMut(&str, Vec<u8>) -> Result<(), StoreError>,
) -> Result<Census, StoreError> {
    let mut tally = Census::default();
    let mut finish = |key: &str, chunks: BTreeMap<usize, Vec<u8>>| {
        if chunks.is_empty() {
            return Ok(());
        }
        let packed = Vec::from_iter(chunks.into_values()).concat();
        match unpack(key, &packed).and_then(|json| visit(key, json)) {
            Ok(()) => tally.whole += 1,
            // The report of the loss has named it.
            Err(error) if error.is_lost_game() => {}
            Err(error @ StoreError::Damaged { .. }) => tally.damaged.push(error),
            Err(error) => return Err(error),
        }
        Ok(())
    };
    let mut record = String::new();
    let mut chunks = BTreeMap::new();
    let read = content.visit(&mut |key, value| {
        if let Some((key, number)) = key.split_once('#').filter(|_| key.starts_with("r/")) {
            if key != record {
                finish(&record, std::mem::take(&mut chunks))?;
                record = key.to_owned();
            }
            chunks.insert(number.parse().unwrap_or(usize::MAX), value.to_vec());
        }
        Ok(())
    });
    finish(&record, chunks)?;
    read.map(|()| tally)
}

/// Reads every record, replays every game, and looks for every index entry.
pub fn check(content: &dyn Content) -> Result<Census, StoreError> {
    let mut entries = HashSet::new();
    content.visit(&mut |key, _| {
        if key.starts_with("i/") {
            entries.insert(xxh3_64(key.as_bytes()));
        }
        Ok(())
    })?;
    records(content, |key, json| {
        let records = decode(FORMAT, kind_of(key)?, &json).map_err(|error| damaged(key, error))?;
        // Any others are yet to be migrated out of it.
        let wanted = records.last().map(AnyRecord::indexes).unwrap_or_default();
        // The bot sets the alarms that an earlier format lacked.
        if wanted
            .iter()
            .filter(|entry| !entry.starts_with("i/due/alarm/"))
            .all(|entry| entries.contains(&xxh3_64(entry.as_bytes())))
        {
            Ok(())
        } else {
            let cause = "an index entry is missing; a backup and a restore rebuild it";
            Err(damaged(key, cause))
        }
    })
}

pub fn kind_of(key: &str) -> Result<Kind, StoreError> {
    Kind::of_key(key).ok_or_else(|| damaged(key, "it is of no known kind"))
}

/// The records that one of a store or a backup in `format` stands for.
pub fn decode(format: u64, kind: Kind, json: &[u8]) -> Result<Vec<AnyRecord>, DecodeError> {
    match format {
        1 => format1::upgrade(kind, json, jiff::Timestamp::now()),
        _ => format2::upgrade(kind, json, jiff::Timestamp::now()),
    }
}
