//! Records on disk. The only user of sled.
//!
//! Transactions run one at a time, so nothing above needs a lock. Each returns only when what it
//! wrote or saw is on disk; those that wait together share one sync.

mod disk;
mod records;
#[cfg(test)]
mod tests;
mod transaction;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use disk::Disk;
pub use records::{Index, Queue, Record, Seen, Uptime};
pub use transaction::Transaction;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0} is in use by another chartagon process; stop that one, or use another data folder")]
    Locked(PathBuf),
    #[error("{0} has store format {1:?}, and this release reads format {v}; upgrade chartagon", v = disk::FORMAT)]
    Newer(PathBuf, String),
    #[error("cannot use {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error("the store failed: {0}")]
    Failed(#[from] sled::Error),
    #[error("the stored record {key} is damaged: {cause}")]
    Damaged { key: String, cause: String },
}

pub struct Store {
    disk: Disk,
    turn: Mutex<()>,
    /// How many transactions have written.
    written: AtomicU64,
    /// How many of those are on disk.
    synced: Mutex<u64>,
}

impl Store {
    /// Opens the store in `folder`, or creates it.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        Ok(Self { disk: Disk::open(folder)?, turn: Mutex::new(()), written: AtomicU64::new(0), synced: Mutex::new(0) })
    }

    /// Runs `work`, and keeps all its writes if it succeeds, or else none.
    pub fn transact<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let mut transaction = Transaction::new(&self.disk.db);
        let result = work(&mut transaction);
        if result.is_ok() && transaction.commit()? {
            self.written.fetch_add(1, Ordering::SeqCst);
        }
        let needed = self.written.load(Ordering::SeqCst);
        drop(turn);

        let mut synced = self.synced.lock().unwrap_or_else(PoisonError::into_inner);
        if *synced < needed {
            let written = self.written.load(Ordering::SeqCst);
            self.disk.sync()?;
            *synced = written;
        }
        result
    }
}
