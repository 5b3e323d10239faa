//! Records on disk. The only user of sled.
//!
//! Transactions run one at a time, so nothing above needs a lock. Each returns only when what it
//! wrote or saw is on disk, but for lazy writes; those that wait together share one sync.
//!
//! Everything is on disk twice: in sled, and in a checkpoint with a journal. Opening the store
//! compares the two, and mends either from the other. docs/storage.md has the whole picture.

mod any_record;
mod aside;
mod backup;
mod checkpoint;
mod community;
mod content;
mod database;
mod disk;
mod erasures;
mod error;
#[cfg(test)]
mod fault_tests;
mod files;
mod form;
mod format;
mod format1;
mod format2;
mod frame;
mod index;
mod inspection;
mod journal;
mod learning;
mod lock;
mod loss;
mod manifest;
mod migration;
mod probe;
mod recent;
mod record;
mod records;
mod recovery;
mod replay;
mod restore;
mod rolling;
mod salvage;
mod schema;
mod scrub;
mod stock;
mod survey;
#[cfg(test)]
mod tests;
mod transaction;
mod tree;
mod walk;

use std::path::Path;

pub use any_record::Kind;
pub use backup::verify_backup;
pub use community::SeekRecord;
pub use database::Store;
pub use disk::Durability;
pub use error::{StoreError, is_wrong_path};
pub use form::Stored;
pub use index::{Index, Queue};
pub use inspection::{Report, back_up, verify};
pub use record::Record;
pub use records::{Erasure, LeagueRecord, Name, Seen, Server, ShardDowntime, TableRecord, Uptime};
pub use restore::restore;
pub use rolling::Backups;
pub use stock::Stocked;
pub use transaction::Transaction;

impl Store {
    /// Opens the store in `folder`, or creates it. An older one is backed up and migrated, and a
    /// damaged one is mended.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        Self::open_with_backups(folder, None)
    }

    /// If both of its copies are hurt, it also draws on the newest backup in the folder `backups`.
    pub fn open_with_backups(folder: &Path, backups: Option<&Path>) -> Result<Self, StoreError> {
        let store = Self::open_as_it_is(folder, backups)?;
        migration::migrate(&store)?;
        Ok(store)
    }
}
