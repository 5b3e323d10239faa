//! When the bot backs up by itself.

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use crate::store::{Backups, Store, StoreError};

const RETRY: SignedDuration = SignedDuration::from_mins(15);

pub struct BackupSchedule {
    backups: Backups,
    /// `None` until the folder has been looked at.
    next: Mutex<Option<Timestamp>>,
}

impl BackupSchedule {
    pub fn new(backups: Backups) -> Self {
        Self {
            backups,
            next: Mutex::new(None),
        }
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        let next = *self
            .next
            .lock()
            .get_or_insert_with(|| self.backups.next(now));
        // It is that far off only if the wall clock has been set back.
        next <= now || next > now + self.backups.every * 2
    }

    pub fn back_up(&self, store: &Store, now: Timestamp) -> Result<(), StoreError> {
        *self.next.lock() = Some(now + RETRY);
        let rolled = self.backups.roll(store, now);
        self.backups.expire(store, now)?;
        let tally = rolled?;
        *self.next.lock() = Some(now + self.backups.every);
        for error in &tally.damaged {
            tracing::error!(%error, "left out of the backup");
        }
        tracing::info!(records = tally.whole, folder = %self.backups.folder.display(), "backed up");
        Ok(())
    }
}
