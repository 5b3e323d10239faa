use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::io::{Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use jiff::Timestamp;

use super::content::Overlay;
use super::error::{LOST, StoreError, damaged};
use super::index::{Index, PERSONAL, Queue, moment};
use super::recent::{Decoded, Recent, record_key};
use super::record::Record;
use super::tree::Tree;
use crate::play::{ServerId, UserId};

/// sled moves larger values to files that it never syncs.
const CHUNK: usize = 4000;
const BYTES_A_KEY: usize = 40;

/// Reads see the transaction's own writes.
///
/// A record is compressed JSON, which carries a checksum, in chunks under `<key>#<n>`. Its index
/// entries are empty values whose keys end in its id; `<key>@` lists them.
pub struct Transaction<'a> {
    /// `None` while a store is put together in memory.
    tree: Option<&'a Tree>,
    recent: Option<&'a Recent>,
    writes: Overlay,
    /// For each write, its key and what `writes` had for that before.
    undo: Vec<(String, Option<Option<Vec<u8>>>)>,
    /// So that no record is read twice.
    decoded: RefCell<HashMap<String, Decoded>>,
    effort: Cell<usize>,
}

/// Some records' keys, and the key to go on from.
pub struct KeyPage {
    pub keys: Vec<String>,
    pub next: Option<String>,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(tree: Option<&'a Tree>) -> Self {
        Self {
            tree,
            recent: None,
            writes: Overlay::new(),
            undo: Vec::new(),
            decoded: RefCell::default(),
            effort: Cell::new(0),
        }
    }

    pub(super) fn with_recent(tree: &'a Tree, recent: &'a Recent) -> Self {
        Self {
            recent: Some(recent),
            ..Self::new(Some(tree))
        }
    }

    /// On a store that is all in `content`.
    #[cfg(test)]
    pub(super) fn in_memory(content: Overlay) -> Self {
        Self {
            writes: content,
            ..Self::new(None)
        }
    }

    /// The store after it. What is deleted hides nothing there, and would only slow every search.
    #[cfg(test)]
    pub(super) fn into_memory(mut self) -> Overlay {
        for (key, _) in &self.undo {
            if self.writes.get(key) == Some(&None) {
                self.writes.remove(key);
            }
        }
        self.writes
    }

    /// Its writes, which have to be applied now.
    pub(super) fn into_overlay(self) -> Overlay {
        if let Some(recent) = self.recent {
            recent.update(&self.writes, self.decoded.into_inner());
        }
        self.writes
    }

    /// How much it has read, in keys. Decoding a record counts as the keys that take as long.
    pub fn effort(&self) -> usize {
        self.effort.get()
    }

    /// It grows with every write that stands.
    pub fn write_count(&self) -> usize {
        self.undo.len()
    }

    /// Runs `work`, and takes its writes back if it fails.
    pub fn nested<T, E>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let before = self.write_count();
        work(self).inspect_err(|_| self.roll_back(before))
    }

    /// Takes back all writes but the first `count`.
    pub fn roll_back(&mut self, count: usize) {
        for (key, before) in self.undo.drain(count..).rev() {
            self.decoded.get_mut().remove(record_key(&key));
            match before {
                Some(value) => self.writes.insert(key, value),
                None => self.writes.remove(&key),
            };
        }
    }

    pub fn get<R: Record>(&self, id: R::Id) -> Result<Option<R>, StoreError> {
        let key = R::key(id);
        let known = self.decoded.borrow().get(&key).cloned();
        let decoded = match known.or_else(|| self.recently_decoded(&key)) {
            Some(decoded) => decoded,
            None => {
                let parse = |json: Vec<u8>| R::decode(&json).map_err(|error| damaged(&key, error));
                Arc::new(self.json(&key)?.map(parse).transpose()?)
            }
        };
        let record = decoded.downcast_ref::<Option<R>>().cloned().flatten();
        self.decoded.borrow_mut().insert(key, decoded);
        Ok(record)
    }

    fn recently_decoded(&self, key: &str) -> Option<Decoded> {
        let is_written = self.writes.contains_key(&format!("{key}#0"));
        self.recent.filter(|_| !is_written)?.get(key)
    }

    pub fn put<R: Record>(&mut self, record: &R) -> Result<(), StoreError> {
        let key = R::key(record.id());
        let json = serde_json::to_vec(&record.to_form()).map_err(|error| damaged(&key, error))?;
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
        let packed = encoder
            .write_all(&json)
            .and_then(|()| encoder.finish())
            .map_err(sled::Error::Io)?;
        let owner = record.server().map(|server| owned_by(server, &key));
        self.replace(
            &key,
            &packed,
            record.indexes().into_iter().chain(owner).collect(),
        )?;
        self.decoded
            .get_mut()
            .insert(key, Arc::new(Some(record.clone())));
        Ok(())
    }

    pub fn remove<R: Record>(&mut self, id: R::Id) -> Result<(), StoreError> {
        self.replace(&R::key(id), &[], Vec::new())
    }

    /// Takes a record that cannot be read out of the queues, or out of `all` indexes. Its bytes stay.
    pub fn set_aside(&mut self, key: &str, all: bool) -> Result<(), StoreError> {
        let kept = self
            .entries(key)?
            .into_iter()
            .filter(|entry| !all && !entry.starts_with("i/due/") || entry.starts_with("i/of/"));
        self.index(key, kept.collect())
    }

    /// Removes up to `most` of a server's records, and returns how many.
    pub fn remove_some(&mut self, server: ServerId, most: usize) -> Result<usize, StoreError> {
        let prefix = owned_by(server, "");
        let entries = self.keys_under(&prefix, most, false)?;
        entries
            .iter()
            .try_for_each(|entry| self.replace(&entry[prefix.len()..], &[], Vec::new()))?;
        Ok(entries.len())
    }

    /// All ids in an index, last first.
    pub fn all(&self, index: Index) -> Result<Vec<u64>, StoreError> {
        self.newest(index, usize::MAX)
    }

    /// The last of them.
    pub fn newest(&self, index: Index, limit: usize) -> Result<Vec<u64>, StoreError> {
        Ok(ids(self.keys_under(&index.prefix(), limit, true)?))
    }

    /// The ids that are due in a queue, longest overdue first.
    pub fn due(&self, queue: Queue, now: Timestamp, limit: usize) -> Result<Vec<u64>, StoreError> {
        let prefix = Index::Due(queue).prefix();
        let end = format!("{prefix}{:020}~", moment(now));
        Ok(ids(self.keys(&prefix, &end, limit, false)?))
    }

    /// Everybody whose id any record holds.
    pub fn people(&self) -> Result<BTreeSet<UserId>, StoreError> {
        let mut people = BTreeSet::new();
        for prefix in PERSONAL {
            for key in self.keys_under(prefix, usize::MAX, false)? {
                let id = key[prefix.len()..].split(['/', '#', '@']).next();
                people.extend(id.and_then(|id| id.parse().ok()).map(UserId));
            }
        }
        Ok(people)
    }

    /// The records among the next `most` keys before `to`.
    pub(super) fn records_from(
        &self,
        from: &str,
        to: &str,
        most: usize,
    ) -> Result<KeyPage, StoreError> {
        let keys = self.keys(from, to, most, false)?;
        let first_chunks = keys.iter().filter_map(|key| key.strip_suffix("#0"));
        Ok(KeyPage {
            keys: first_chunks.map(str::to_owned).collect(),
            next: keys.last().map(|last| format!("{last}\0")),
        })
    }

    pub(super) fn set_value(&mut self, key: &str, value: Option<Vec<u8>>) {
        self.decoded.get_mut().remove(record_key(key));
        let before = self.writes.insert(key.to_owned(), value);
        self.undo.push((key.to_owned(), before));
    }

    pub(super) fn json(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let packed = self.chunks(key)?.concat();
        if packed.is_empty() {
            return Ok(None);
        }
        let json = unpack(key, &packed)?;
        self.effort
            .update(|effort| effort + json.len() / BYTES_A_KEY);
        Ok(Some(json))
    }

    fn chunks(&self, key: &str) -> Result<Vec<Vec<u8>>, StoreError> {
        (0..)
            .map_while(|number| self.value(&format!("{key}#{number}")).transpose())
            .collect()
    }

    pub(super) fn replace(
        &mut self,
        key: &str,
        packed: &[u8],
        indexes: Vec<String>,
    ) -> Result<(), StoreError> {
        let old_chunks = self.chunks(key)?.len();
        let mut chunks = packed.chunks(CHUNK);
        for number in 0..old_chunks.max(chunks.len()) {
            self.set_value(
                &format!("{key}#{number}"),
                chunks.next().map(<[u8]>::to_vec),
            );
        }
        self.index(key, indexes)
    }

    fn entries(&self, key: &str) -> Result<BTreeSet<String>, StoreError> {
        let listing = self.value(&format!("{key}@"))?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&listing)
            .lines()
            .map(str::to_owned)
            .collect())
    }

    fn index(&mut self, key: &str, indexes: Vec<String>) -> Result<(), StoreError> {
        let listing = format!("{key}@");
        let old = self.entries(key)?;
        let new: BTreeSet<String> = indexes.into_iter().collect();
        for entry in old.symmetric_difference(&new) {
            self.set_value(entry, new.contains(entry).then(Vec::new));
        }
        if old != new {
            let lines = Vec::from_iter(new).join("\n");
            self.set_value(&listing, (!lines.is_empty()).then(|| lines.into_bytes()));
        }
        Ok(())
    }

    pub(super) fn value(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        match (self.writes.get(key), self.tree) {
            (Some(written), _) => Ok(written.clone()),
            (None, Some(tree)) => Ok(tree.get(key)?.map(|value| value.to_vec())),
            (None, None) => Ok(None),
        }
    }

    pub(super) fn keys_under(
        &self,
        prefix: &str,
        most: usize,
        backward: bool,
    ) -> Result<Vec<String>, StoreError> {
        self.keys(prefix, &format!("{prefix}~"), most, backward)
    }

    pub(super) fn keys(
        &self,
        from: &str,
        to: &str,
        limit: usize,
        backward: bool,
    ) -> Result<Vec<String>, StoreError> {
        let written = self.writes.range(from.to_owned()..to.to_owned());
        let enough = limit.saturating_add(written.clone().count());
        let mut keys = BTreeSet::new();
        if let Some(tree) = self.tree {
            keys.extend(tree.keys(from, to, enough, backward)?);
        }
        for (key, value) in written {
            match value {
                Some(_) => keys.insert(key.clone()),
                None => keys.remove(key),
            };
        }
        self.effort.update(|effort| effort + keys.len().min(limit));
        Ok(if backward {
            keys.into_iter().rev().take(limit).collect()
        } else {
            keys.into_iter().take(limit).collect()
        })
    }
}

/// A record's JSON, from its chunks.
pub fn unpack(key: &str, packed: &[u8]) -> Result<Vec<u8>, StoreError> {
    if packed == LOST.as_bytes() {
        return Err(damaged(key, LOST));
    }
    let mut json = Vec::new();
    ZlibDecoder::new(packed)
        .read_to_end(&mut json)
        .map_err(|error| damaged(key, error))?;
    Ok(json)
}

pub fn ids(keys: Vec<String>) -> Vec<u64> {
    keys.iter()
        .filter_map(|key| key.rsplit('/').next()?.parse().ok())
        .collect()
}

fn owned_by(server: ServerId, key: &str) -> String {
    format!("i/of/{server}/{key}")
}
