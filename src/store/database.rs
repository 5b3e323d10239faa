use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::disk::{Disk, Durability};
use super::error::{FORMAT, StoreError};
use super::replay::Replay;
use super::transaction::Transaction;
pub use super::walk::Census;
use super::{backup, format, scrub};

/// Opening is costly, so a store that keeps failing is not reopened for every request.
const REOPEN_AFTER: Duration = Duration::from_secs(1);

/// Nothing else uses the store during a scrub, so that may take only one part in so many of the time.
const SCRUB_SHARE: u32 = 200;
const SCRUB_RETRY: Duration = Duration::from_secs(600);
const LONGEST_SCRUB_PAUSE: Duration = Duration::from_secs(12 * 3600);

pub struct Store {
    folder: PathBuf,
    backups: Option<PathBuf>,
    state: Mutex<State>,
    /// Dropped last.
    _lock: File,
}

struct State {
    /// After a failed write, sled fails until it is reopened.
    disk: Option<Arc<Disk>>,
    /// When a try to reopen it last ended.
    reopened: Option<Instant>,
    renewal: Option<JoinHandle<()>>,
    /// No scrub begins before this.
    next_scrub: Instant,
    /// In place of the disk.
    #[cfg(test)]
    memory: Option<super::content::Overlay>,
}

impl Store {
    /// Opens, creates or mends it, and leaves its records in whichever format they have.
    pub(super) fn open_as_it_is(folder: &Path, backups: Option<&Path>) -> Result<Self, StoreError> {
        // A newer store does not even get a lock file.
        format::read(folder)?;
        let _lock = super::lock::take(folder)?;
        let disk = Disk::open(folder, backups)?;
        Ok(Self::new(folder, backups, Some(Arc::new(disk)), _lock))
    }

    fn new(folder: &Path, backups: Option<&Path>, disk: Option<Arc<Disk>>, _lock: File) -> Self {
        let state = State {
            disk,
            reopened: None,
            renewal: None,
            next_scrub: Instant::now(),
            #[cfg(test)]
            memory: None,
        };
        Self {
            folder: folder.to_owned(),
            backups: backups.map(Path::to_owned),
            state: Mutex::new(state),
            _lock,
        }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    fn disk(&self, state: &mut State) -> Result<Arc<Disk>, StoreError> {
        if let Some(disk) = &state.disk {
            if !disk.has_failed() {
                return Ok(disk.clone());
            }
            // Somebody is still writing to its files.
            if Arc::strong_count(disk) > 1 {
                return Err(StoreError::Reopening);
            }
        }
        if state.reopened.is_some_and(|at| at.elapsed() < REOPEN_AFTER) {
            return Err(StoreError::Reopening);
        }
        state.disk = None;
        let reopened = Disk::open(&self.folder, self.backups.as_deref());
        state.reopened = Some(Instant::now());
        Ok(state.disk.insert(Arc::new(reopened?)).clone())
    }

    /// Runs `work`, and keeps all its writes if it succeeds, or else none.
    pub fn transact<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact_as(Durability::Synced, work)
    }

    pub fn transact_as<T, E: From<StoreError>>(
        &self,
        durability: Durability,
        work: impl FnOnce(&mut Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut work = Some(work);
        let mut result = None;
        self.run(durability, &mut |tx| {
            result = work.take().map(|work| tx.nested(work));
        })?;
        result.expect("the work has run")
    }

    fn run(
        &self,
        durability: Durability,
        work: &mut dyn FnMut(&mut Transaction),
    ) -> Result<(), StoreError> {
        let mut state = self.state.lock();
        #[cfg(test)]
        if let Some(content) = &mut state.memory {
            let mut transaction = Transaction::in_memory(std::mem::take(content));
            work(&mut transaction);
            *content = transaction.into_memory();
            return Ok(());
        }
        let disk = self.disk(&mut state)?;
        let mut transaction = Transaction::with_recent(&disk.tree, &disk.recent);
        work(&mut transaction);
        let number = disk.write(transaction.into_overlay(), durability)?;
        if state.renewal.as_ref().is_none_or(JoinHandle::is_finished) && disk.is_renewal_due() {
            state.renewal = renew_in_background(disk.clone());
        }
        drop(state);
        disk.sync(number)
    }

    /// Returns the store as it is now. If the old checkpoint or the journal is damaged, it is mended.
    pub(super) fn renew_checkpoint(&self) -> Result<Replay, StoreError> {
        let renew = || {
            let disk = self.disk(&mut self.state.lock())?;
            disk.renew(|| ())
        };
        match renew() {
            Err(StoreError::Damage(_)) => renew(),
            result => result,
        }
    }

    pub(super) fn order_scrub(&self) -> Result<(), StoreError> {
        scrub::order(&self.folder)
    }

    pub fn is_scrub_due(&self) -> bool {
        scrub::is_ordered(&self.folder) && Instant::now() >= self.state.lock().next_scrub
    }

    /// Removes all that has been deleted from the files.
    pub fn scrub(&self) -> Result<(), StoreError> {
        {
            // No erasure is between its order and its write now.
            let mut state = self.state.lock();
            state.next_scrub = Instant::now() + SCRUB_RETRY;
            scrub::begin(&self.folder)?;
        }
        self.renew_checkpoint()?;

        let mut state = self.state.lock();
        let start = Instant::now();
        if let Some(disk) = state.disk.take() {
            // Others are waiting for a sync, or writing a checkpoint.
            while Arc::strong_count(&disk) > 1 {
                thread::sleep(Duration::from_millis(1));
            }
        }
        state.reopened = None;
        scrub::finish(&self.folder)?;
        self.disk(&mut state)?;
        state.next_scrub = Instant::now() + LONGEST_SCRUB_PAUSE.min(start.elapsed() * SCRUB_SHARE);
        Ok(())
    }

    /// Writes the store as it is at one moment, while transactions go on.
    pub fn back_up(&self, path: &Path) -> Result<Census, StoreError> {
        let now = self.renew_checkpoint()?;
        backup::write(&now, FORMAT, now.mark.number, path)
    }
}

#[cfg(test)]
impl Store {
    /// Its records never reach `folder`, so there is nothing to scrub.
    pub fn in_memory(folder: &Path) -> Self {
        let store = Self::new(folder, None, None, super::lock::take(folder).unwrap());
        store.state.lock().memory = Some(Default::default());
        store.state.lock().next_scrub += LONGEST_SCRUB_PAUSE;
        store
    }

    fn content(&self) -> Box<dyn super::content::Content> {
        let memory = self.state.lock().memory.clone();
        match memory {
            Some(content) => Box::new(content),
            None => Box::new(self.renew_checkpoint().unwrap()),
        }
    }

    pub fn check(&self) -> Result<Census, StoreError> {
        super::walk::check(&*self.content())
    }

    /// A backup of either kind of store.
    pub fn dump(&self, path: &Path) {
        backup::write(&*self.content(), FORMAT, 0, path).unwrap();
    }
}

fn renew_in_background(disk: Arc<Disk>) -> Option<JoinHandle<()>> {
    let renew = move || {
        // From then on it holds no lock that a move needs.
        let give_way = || {
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
        };
        if let Err(error) = disk.renew(give_way) {
            tracing::error!(%error, "cannot renew the checkpoint");
        }
    };
    // Without a thread, the next transaction tries again.
    let builder = thread::Builder::new().name("checkpoint".to_owned());
    builder.spawn(renew).ok()
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some(renewal) = self.state.lock().renewal.take() {
            let _ = renewal.join();
        }
    }
}
