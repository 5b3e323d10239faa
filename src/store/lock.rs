//! One process writes to a store at a time.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use super::error::{StoreError, unusable};

const FILE: &str = "LOCK";
const WAIT: Duration = Duration::from_secs(1);

/// The store is held until the file is dropped.
pub fn take(folder: &Path) -> Result<File, StoreError> {
    fs::create_dir_all(folder).map_err(unusable(folder))?;
    // Windows locks no file that is open only for appending.
    let file = File::options()
        .read(true)
        .write(true)
        .truncate(false)
        .create(true)
        .open(folder.join(FILE))
        .map_err(unusable(folder))?;
    let mut attempt = Ok(());
    within(WAIT, || {
        attempt = file.try_lock();
        !is_refused(&attempt)
    });
    match attempt {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(unusable(folder)(error)),
    }
}

pub fn is_taken(folder: &Path) -> bool {
    is_locked(&folder.join(FILE))
}

/// Whether sled's own lock is free. Its threads let go a moment after it is closed, and it is the
/// only lock that a release with format 1 takes.
pub fn sled_lets_go(folder: &Path, wait: Duration) -> bool {
    within(wait, || !is_locked(&folder.join("db")))
}

pub fn refuse_if_sled_runs(folder: &Path) -> Result<(), StoreError> {
    if sled_lets_go(folder, WAIT) {
        Ok(())
    } else {
        Err(StoreError::Locked(folder.to_owned()))
    }
}

fn is_locked(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| is_refused(&file.try_lock_shared()))
}

fn is_refused(attempt: &Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

fn within(wait: Duration, mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + wait;
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    true
}
