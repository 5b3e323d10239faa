//! Who has asked to be forgotten. The store has a record of each erasure that it has undergone, and
//! a list beside it has them all. So a store that is restored or set back shows which it has missed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::database::Store;
use super::error::{StoreError, unusable};
use super::files;
use super::index::Index;
use super::records::Erasure;
use super::transaction::Transaction;
use crate::play::Fingerprint;

/// Each person's latest.
type Erasures = BTreeMap<Fingerprint, Timestamp>;

/// A store that is being restored shares the list of the one that it is to replace.
fn list_path(folder: &Path) -> PathBuf {
    folder.with_extension("erasures")
}

fn read_list(path: &Path) -> Result<Erasures, StoreError> {
    let bytes = files::optional(fs::read(path)).map_err(unusable(path))?;
    let parse = |line: &str| {
        let (who, at) = line.trim().split_once(' ')?;
        Some((Fingerprint(who.parse().ok()?), at.parse().ok()?))
    };
    let mut list = Erasures::new();
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes.unwrap_or_default()).lines()) {
        match parse(line) {
            Some((who, at)) => _ = list.insert(who, at),
            None => tracing::error!("line {number} of {} is damaged", path.display()),
        }
    }
    Ok(list)
}

fn write_list(path: &Path, list: &Erasures) -> Result<(), StoreError> {
    let lines = list
        .iter()
        .map(|(Fingerprint(who), at)| format!("{who} {at}\n"));
    files::replace(path, String::from_iter(lines).as_bytes()).map_err(unusable(path))
}

impl Store {
    /// For the transaction that removes somebody.
    pub fn note_erasure(&self, tx: &mut Transaction, erasure: Erasure) -> Result<(), StoreError> {
        let path = list_path(self.folder());
        let mut list = read_list(&path)?;
        if list.insert(erasure.who, erasure.at) != Some(erasure.at) {
            write_list(&path, &list)?;
        }
        self.order_scrub()?;
        tx.put(&erasure)
    }

    /// Those on the list that the store has yet to undergo. The list gets those that it lacks.
    pub fn missed_erasures(&self, tx: &Transaction) -> Result<Vec<Erasure>, StoreError> {
        let mut undergone = Erasures::new();
        for who in tx.all(Index::Erasures)?.into_iter().map(Fingerprint) {
            // A damaged one is undergone again.
            if let Ok(Some(Erasure { who, at })) = tx.get(who) {
                undergone.insert(who, at);
            }
        }
        let path = list_path(self.folder());
        let listed = read_list(&path)?;
        let mut all = undergone;
        let mut missed = Vec::new();
        for (&who, &at) in &listed {
            if all.get(&who) < Some(&at) {
                all.insert(who, at);
                missed.push(Erasure { who, at });
            }
        }
        if all != listed {
            write_list(&path, &all)?;
        }
        Ok(missed)
    }
}
