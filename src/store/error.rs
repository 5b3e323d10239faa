use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Of the store and of backups.
pub const FORMAT: u64 = 4;
/// Stands in the place of a game that could not be brought back.
pub const LOST: &str = "lost";

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(
        "{0} is in use by another chartagon process; stop that one, or use another data folder"
    )]
    Locked(PathBuf),
    #[error(
        "{0} has store format {1:?}, and this release reads formats up to {FORMAT}; upgrade chartagon"
    )]
    Newer(PathBuf, String),
    #[error(
        "{0} has no journal and no readable FORMAT file. If its format was 1, write 1 into FORMAT; if not, use `chartagon restore --force`"
    )]
    NoFormat(PathBuf),
    #[error("{0}, and a store of format 1 has no second copy; use `chartagon restore --force`")]
    OnlyCopy(DamageError),
    #[error("there is no store at {0}; name the data folder with --data-dir")]
    NoStore(PathBuf),
    #[error("the store has yet to be upgraded; the bot backs it up and does that when it starts")]
    Unmigrated,
    #[error("cannot use {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error("the store failed: {0}. Check for a full disk")]
    Failed(#[from] sled::Error),
    #[error("the store has just failed, and will be reopened")]
    Reopening,
    #[error(transparent)]
    Damage(#[from] DamageError),
    #[error(
        "no whole copy of the store can be read: {}. When the bot next starts, it brings back what it can and names the rest",
        list(.0)
    )]
    NoWholeCopy(Vec<DamageError>),
    #[error("the stored record {key} is damaged: {cause}")]
    Damaged { key: String, cause: String },
    #[error("{0}: {1}. Nothing was restored")]
    BadBackup(PathBuf, String),
    #[error("{0} already holds data. Add --force to move it aside, or use another data folder")]
    Occupied(PathBuf),
}

/// Damage to the store's files.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DamageError {
    #[error("the store's {0} file is missing")]
    Missing(&'static str),
    #[error("the store's {0} file is damaged")]
    Broken(&'static str),
    #[error("the {copy} lacks the last {writes} writes")]
    Behind { copy: &'static str, writes: u64 },
    #[error("nothing shows how far the store had got")]
    Unconfirmed,
    #[error("the database does not hold what was written to it")]
    Altered,
    #[error("the database cannot be read ({0})")]
    Unreadable(String),
    #[error("sled crashes on the database")]
    Crashes,
    #[error("sled hangs on the database")]
    Hangs,
}

impl StoreError {
    /// Whether trying again cannot help.
    pub fn needs_a_person(&self) -> bool {
        match self {
            Self::Locked(_)
            | Self::Newer(..)
            | Self::NoFormat(_)
            | Self::NoStore(_)
            | Self::OnlyCopy(_)
            | Self::BadBackup(..)
            | Self::Occupied(_) => true,
            Self::Folder(_, error) | Self::Failed(sled::Error::Io(error)) => is_wrong_path(error),
            _ => false,
        }
    }

    pub fn is_lost_game(&self) -> bool {
        matches!(self, Self::Damaged { cause, .. } if cause == LOST)
    }

    /// The damage that it shows, or else itself: a full disk says nothing against a file.
    pub(super) fn into_fault(self) -> Result<DamageError, Self> {
        match self {
            Self::Damage(fault) => Ok(fault),
            Self::Failed(sled::Error::Io(ref error)) if !shows_damage(error) => Err(self),
            Self::Failed(error) => Ok(DamageError::Unreadable(error.to_string())),
            _ => Err(self),
        }
    }
}

/// Whether a path or its permissions have to be changed.
pub fn is_wrong_path(error: &io::Error) -> bool {
    use ErrorKind::*;
    matches!(
        error.kind(),
        NotFound
            | PermissionDenied
            | AlreadyExists
            | NotADirectory
            | IsADirectory
            | ReadOnlyFilesystem
            | InvalidFilename
    )
}

pub fn shows_damage(error: &io::Error) -> bool {
    use ErrorKind::*;
    const TOO_MANY_OPEN_FILES: [i32; 2] = [23, 24];
    let is_shortage = matches!(
        error.kind(),
        StorageFull | QuotaExceeded | FileTooLarge | OutOfMemory
    ) || TOO_MANY_OPEN_FILES.contains(&error.raw_os_error().unwrap_or(0));
    !is_shortage && !matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem)
}

pub fn list(faults: &[DamageError]) -> String {
    Vec::from_iter(faults.iter().map(DamageError::to_string)).join("; ")
}

pub fn unusable(path: &Path) -> impl Fn(io::Error) -> StoreError + Copy {
    move |error| StoreError::Folder(path.to_owned(), error)
}

pub fn damaged(key: &str, cause: impl ToString) -> StoreError {
    StoreError::Damaged {
        key: key.to_owned(),
        cause: cause.to_string(),
    }
}
