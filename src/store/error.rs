use std::io;
use std::path::PathBuf;

/// Of the store and of backups.
pub const FORMAT: u64 = 2;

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
    #[error("cannot use {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error(
        "the store failed: {0}. Check for a full disk; if it is damaged, use `chartagon restore`"
    )]
    Failed(#[from] sled::Error),
    #[error("the store has just failed, and will be reopened")]
    Reopening,
    #[error("the stored record {key} is damaged: {cause}")]
    Damaged { key: String, cause: String },
    #[error("{0}: {1}. Nothing was restored")]
    BadBackup(PathBuf, String),
    #[error("{0} already holds data. Add --force to move it aside, or use another data folder")]
    Occupied(PathBuf),
}

pub fn damaged(key: &str, cause: impl ToString) -> StoreError {
    StoreError::Damaged {
        key: key.to_owned(),
        cause: cause.to_string(),
    }
}
