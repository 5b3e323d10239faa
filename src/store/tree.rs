//! The database: the copy in sled, which transactions read.

use std::fs::{self, File};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::content::{Content, Mark, Overlay, Visitor};
use super::error::{DamageError, StoreError, unusable};
use super::files;

/// Sorts after every key of the content.
const MARK: &str = "~mark";
const CACHE_BYTES: u64 = 16 << 20;
/// How many keys go into one batch when it is filled.
const FILL_BATCH: usize = 1000;

pub struct Tree {
    db: sled::Db,
    file: File,
    failed: AtomicBool,
}

impl Tree {
    /// Trusts the files. `probe` is for those that may be damaged.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        sweep(folder).map_err(unusable(folder))?;
        let config = sled::Config::new().path(folder).cache_capacity(CACHE_BYTES);
        let db = config.open()?;
        let file = File::options().append(true).open(folder.join("db"));
        Ok(Self {
            db,
            file: file.map_err(unusable(folder))?,
            failed: AtomicBool::new(false),
        })
    }

    /// The mark goes in last, so that half a database never passes for a whole one.
    pub fn create(folder: &Path, content: &dyn Content, mark: Mark) -> Result<Self, StoreError> {
        let tree = Self::open(folder)?;
        let mut batch = sled::Batch::default();
        let mut count = 0;
        content.visit(&mut |key, value| {
            batch.insert(key, value);
            count += 1;
            if count % FILL_BATCH == 0 {
                tree.call(|db| db.apply_batch(std::mem::take(&mut batch)))?;
            }
            Ok(())
        })?;
        tree.call(|db| db.apply_batch(batch))?;
        tree.apply(Overlay::new(), mark)?;
        tree.sync()?;
        Ok(tree)
    }

    fn call<T>(&self, work: impl FnOnce(&sled::Db) -> sled::Result<T>) -> Result<T, StoreError> {
        let result = match catch_unwind(AssertUnwindSafe(|| work(&self.db))) {
            Ok(result) => result.map_err(StoreError::from),
            Err(_) => Err(DamageError::Crashes.into()),
        };
        result.inspect_err(|_| self.failed.store(true, Ordering::SeqCst))
    }

    /// Whether any read or write has failed.
    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::SeqCst)
    }

    pub fn get(&self, key: &str) -> Result<Option<sled::IVec>, StoreError> {
        self.call(|db| db.get(key))
    }

    pub fn keys(
        &self,
        from: &str,
        to: &str,
        limit: usize,
        backward: bool,
    ) -> Result<Vec<String>, StoreError> {
        let text = |key: sled::Result<sled::IVec>| Ok(String::from_utf8_lossy(&key?).into_owned());
        self.call(|db| {
            let keys = db.range(from..to).keys();
            if backward {
                keys.rev().take(limit).map(text).collect()
            } else {
                keys.take(limit).map(text).collect()
            }
        })
    }

    /// How far it claims to have got.
    pub fn mark(&self) -> Result<Option<Mark>, StoreError> {
        let stored = self.get(MARK)?;
        let fields = stored.and_then(|bytes| borsh::from_slice(&bytes).ok());
        Ok(fields.map(|(number, digest)| Mark { number, digest }))
    }

    /// The digest that it would have after `writes`, if it is at `mark` now.
    pub fn digest_after(&self, mut mark: Mark, writes: &Overlay) -> Result<u64, StoreError> {
        for (key, new) in writes {
            if let Some(old) = self.get(key)? {
                mark.toggle(key.as_bytes(), &old);
            }
            if let Some(new) = new {
                mark.toggle(key.as_bytes(), new);
            }
        }
        Ok(mark.digest)
    }

    pub fn apply(&self, writes: Overlay, mark: Mark) -> Result<(), StoreError> {
        let mut batch = sled::Batch::default();
        for (key, value) in writes {
            match value {
                Some(value) => batch.insert(key.as_bytes(), value),
                None => batch.remove(key.as_bytes()),
            }
        }
        self.call(|db| {
            batch.insert(MARK, borsh::to_vec(&(mark.number, mark.digest))?);
            db.apply_batch(batch)
        })
    }

    /// sled's `flush` is no fsync on Linux, and its `flush_async` can deadlock.
    pub fn sync(&self) -> Result<(), StoreError> {
        self.call(|db| {
            db.flush()?;
            Ok(self.file.sync_data()?)
        })
    }
}

impl Content for Tree {
    /// Seeks each key anew. sled trims its cache only after some thousands of lookups, and an iterator makes
    /// one a page, so it would pull the whole database into memory.
    fn visit(&self, visitor: Visitor) -> Result<(), StoreError> {
        let mut entry = self.call(|db| db.first())?;
        while let Some((key, value)) = entry.filter(|(key, _)| **key < *MARK.as_bytes()) {
            visitor(&String::from_utf8_lossy(&key), &value)?;
            entry = self.call(|db| db.get_gt(&key))?;
        }
        Ok(())
    }
}

/// The names of sled's files in a store's folder.
pub fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = files::names(folder)?;
    names.retain(|name| ["db", "conf", "blobs"].contains(&&**name) || name.starts_with("snap."));
    Ok(names)
}

pub fn remove(folder: &Path) -> io::Result<()> {
    file_names(folder)?
        .iter()
        .try_for_each(|name| files::remove(&folder.join(name)))
}

pub fn has_snapshot(folder: &Path) -> bool {
    let is_snapshot = |name: &String| name.starts_with("snap.") && !name.ends_with(".generating");
    files::names(folder).is_ok_and(|names| names.iter().any(is_snapshot))
}

/// sled only warns if the checksum at the end of this file is wrong.
pub fn conf_fault(folder: &Path) -> Option<DamageError> {
    let Ok(bytes) = fs::read(folder.join("conf")) else {
        return Some(DamageError::Missing("conf"));
    };
    let is_whole = bytes.split_last_chunk().is_some_and(|(text, checksum)| {
        let mut crc = flate2::Crc::new();
        crc.update(text);
        !text.is_empty() && crc.sum().to_le_bytes() == *checksum
    });
    (!is_whole).then_some(DamageError::Broken("conf"))
}

/// Removes what a kill can leave half written while sled starts, and sled then takes for corruption.
/// Neither file holds data: sled writes both again.
fn sweep(folder: &Path) -> io::Result<()> {
    for name in file_names(folder)? {
        if name.ends_with(".generating") || (name == "conf" && conf_fault(folder).is_some()) {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}
