use std::fs;
use std::io;
use std::path::PathBuf;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::database::{Store, Tally};
use super::error::StoreError;
use super::{files, migration};

const NAME: &str = "chartagon-%Y%m%d-%H%M%S.jsonl.gz";

/// The backups that the bot makes by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Backups {
    pub folder: PathBuf,
    pub every: SignedDuration,
    pub keep: usize,
}

impl Backups {
    /// Oldest first. One that is dated after `now` was made by a clock that was wrong, and counts as
    /// the oldest. Other files in the folder are never touched.
    pub fn existing(&self, now: Timestamp) -> Vec<(Timestamp, PathBuf)> {
        let dated = |path: PathBuf| {
            Some((
                TimeZone::UTC
                    .to_timestamp(DateTime::strptime(NAME, path.file_name()?.to_str()?).ok()?)
                    .ok()?,
                path,
            ))
        };
        let mut found: Vec<_> = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| dated(entry.path()))
            .collect();
        found.sort_by_key(|&(made, _)| (made <= now, made));
        found
    }

    pub fn next(&self, now: Timestamp) -> Timestamp {
        let newest = self.existing(now).pop().filter(|&(made, _)| made <= now);
        newest.map_or(now, |(made, _)| made + self.every)
    }

    pub fn roll(&self, store: &Store, now: Timestamp) -> Result<Tally, StoreError> {
        let unusable = |error: io::Error| StoreError::Folder(self.folder.clone(), error);
        fs::create_dir_all(&self.folder).map_err(unusable)?;
        // One name, so that crashes leave no pile of partial files.
        let newest = self.folder.join("chartagon-new.jsonl.gz");
        let tally = store.back_up(&newest)?;
        files::rename(&newest, &self.folder.join(now.strftime(NAME).to_string()))
            .map_err(unusable)?;
        self.existing(now)
            .into_iter()
            .rev()
            .skip(self.keep)
            .try_for_each(|(_, old)| fs::remove_file(old))
            .map_err(unusable)?;
        self.expire_migration_backup(store, now);
        Ok(tally)
    }

    /// It holds names too, so it is kept no longer than the others.
    fn expire_migration_backup(&self, store: &Store, now: Timestamp) {
        let path = migration::backup_path(store.folder());
        let made = fs::metadata(&path).and_then(|file| file.modified());
        let Some(made) = made.ok().and_then(|made| Timestamp::try_from(made).ok()) else {
            return;
        };
        if now.duration_since(made).div_duration_f64(self.every) > self.keep as f64
            && let Err(error) = fs::remove_file(&path)
        {
            tracing::warn!(%error, "cannot remove {}", path.display());
        }
    }
}
