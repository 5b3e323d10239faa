//! Records on disk. The only user of sled.
//!
//! Transactions run one at a time, so nothing above needs a lock. Each returns only when what it
//! wrote or saw is on disk; those that wait together share one sync.

mod any_record;
mod backup;
mod database;
mod delivery;
mod disk;
mod error;
mod form;
mod format1;
mod index;
mod migration;
mod outbox;
mod record;
mod records;
mod restore;
mod rolling;
mod schema;
#[cfg(test)]
mod tests;
mod transaction;

use std::path::Path;

pub use database::Store;
pub use delivery::{Barrier, Delivery, HeldPing, Letter, News, Thread, ThreadKind};
pub use error::StoreError;
pub use form::Stored;
pub use index::{Index, Queue};
pub use outbox::{Numbered, Outbox};
pub use record::{Kind, Record};
pub use records::{LeagueRecord, Name, Seen, Server, TableRecord, Uptime};
pub use restore::{restore, verify_backup};
pub use rolling::Backups;
pub use transaction::Transaction;

impl Store {
    /// Opens the store in `folder`, or creates it. An older one is backed up and migrated.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let store = Self::open_as_it_is(folder)?;
        migration::migrate(&store)?;
        Ok(store)
    }
}
