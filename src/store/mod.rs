//! Records on disk. The only user of sled.
//!
//! Transactions run one at a time, so nothing above needs a lock. Each returns only when what it
//! wrote or saw is on disk; those that wait together share one sync.

mod backup;
mod disk;
mod index;
mod records;
mod restore;
#[cfg(test)]
mod tests;
mod transaction;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use backup::Backups;
use disk::Disk;
pub use index::{Index, Queue};
pub use records::{Record, Seen, Server, Uptime};
pub use restore::restore;
use transaction::Overlay;
pub use transaction::Transaction;

/// Opening is costly, so a store that keeps failing is not reopened for every request.
const REST: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(
        "{0} is in use by another chartagon process; stop that one, or use another data folder"
    )]
    Locked(PathBuf),
    #[error("{0} has store format {1:?}, and this release reads format {v}; upgrade chartagon", v = disk::FORMAT)]
    Newer(PathBuf, String),
    #[error("cannot use {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error(
        "the store failed: {0}. Check for a full disk; if it is damaged, use `chartagon restore`"
    )]
    Failed(#[from] sled::Error),
    #[error("the store has just failed, and will be reopened")]
    Resting,
    #[error("the stored record {key} is damaged: {cause}")]
    Damaged { key: String, cause: String },
    #[error("{0}: {1}. Nothing was restored")]
    BadBackup(PathBuf, String),
    #[error("{0} already holds data. Add --force to move it aside, or use another data folder")]
    Occupied(PathBuf),
}

pub struct Store {
    folder: PathBuf,
    state: Mutex<State>,
}

struct State {
    /// Or when it failed. After a failed write, sled fails until it is reopened.
    disk: Result<Arc<Disk>, Instant>,
    /// While a backup runs: the records that have changed since it began, as they were.
    snapshot: Option<Overlay>,
}

impl Store {
    /// Opens the store in `folder`, or creates it.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let state = State {
            disk: Ok(Arc::new(Disk::open(folder)?)),
            snapshot: None,
        };
        Ok(Self {
            folder: folder.to_owned(),
            state: Mutex::new(state),
        })
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn disk(&self, state: &mut State) -> Result<Arc<Disk>, StoreError> {
        match &state.disk {
            Ok(disk) => Ok(disk.clone()),
            Err(failed) if failed.elapsed() < REST => Err(StoreError::Resting),
            Err(_) => {
                let reopened = Disk::open(&self.folder).map(Arc::new);
                state.disk = reopened.as_ref().cloned().map_err(|_| Instant::now());
                reopened
            }
        }
    }

    /// Runs `work`, and keeps all its writes if it succeeds, or else none.
    pub fn transact<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut state = self.lock();
        let disk = self.disk(&mut state)?;
        let mut transaction = Transaction::new(&disk.db, Overlay::new());
        let result = work(&mut transaction);
        let writes = if result.is_ok() {
            transaction.into_overlay()
        } else {
            Overlay::new()
        };
        let ticket = disk.write(writes, state.snapshot.as_mut());
        drop(state);

        if let Err(error) = ticket.and_then(|ticket| disk.sync(ticket)) {
            let mut state = self.lock();
            if state
                .disk
                .as_ref()
                .is_ok_and(|current| Arc::ptr_eq(current, &disk))
            {
                state.disk = Err(Instant::now());
            }
            return Err(StoreError::from(error).into());
        }
        result
    }
}
