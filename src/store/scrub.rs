//! Removing what has been deleted from the files. sled leaves old values in its own until it happens
//! to reuse their room, so the database is built anew.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::error::{StoreError, unusable};
use super::manifest::Head;
use super::replay::Replay;
use super::tree::{self, Tree};
use super::{files, lock};

/// The first file orders a scrub, and becomes the second as that begins. So an order that comes
/// meanwhile gets a scrub of its own.
const ORDERED: &str = "scrub";
const BEGUN: &str = "scrubbing";
const SLED_WAIT: Duration = Duration::from_secs(10);

pub fn order(folder: &Path) -> Result<(), StoreError> {
    files::replace(&folder.join(ORDERED), b"").map_err(unusable(folder))
}

pub fn is_ordered(folder: &Path) -> bool {
    folder.join(ORDERED).exists() || folder.join(BEGUN).exists()
}

pub fn begin(folder: &Path) -> Result<(), StoreError> {
    let renamed = fs::rename(folder.join(ORDERED), folder.join(BEGUN));
    files::optional(renamed).map(drop).map_err(unusable(folder))
}

/// The database is closed, and the checkpoint has been renewed since [`begin`]. After a kill in
/// here, the next start rebuilds the database from the journal.
pub fn finish(folder: &Path) -> Result<(), StoreError> {
    let mut replay = Replay::read(folder)?;
    let head = Head::read(folder)?;
    replay.expect(head.mark.number);
    replay.verify()?;
    if let Some(fault) = replay.fault {
        return Err(fault.into());
    }
    if !lock::sled_lets_go(folder, SLED_WAIT) {
        return Err(StoreError::Reopening);
    }
    let head = Head {
        has_snapshot: false,
        ..head
    };
    head.write(folder).map_err(unusable(folder))?;
    tree::remove(folder).map_err(unusable(folder))?;
    Tree::create(folder, &replay, replay.mark)?;
    files::remove(&folder.join(BEGUN)).map_err(unusable(folder))
}
