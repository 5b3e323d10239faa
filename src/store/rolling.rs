use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::database::{Census, Store};
use super::error::{StoreError, unusable};
use super::{files, loss, migration};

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

    pub fn roll(&self, store: &Store, now: Timestamp) -> Result<Census, StoreError> {
        fs::create_dir_all(&self.folder).map_err(unusable(&self.folder))?;
        // One name, so that crashes leave no pile of partial files.
        let newest = self.folder.join("chartagon-new.jsonl.gz");
        let tally = store.back_up(&newest)?;
        files::rename(&newest, &self.folder.join(now.strftime(NAME).to_string()))
            .map_err(unusable(&self.folder))?;
        Ok(tally)
    }

    /// Removes those that are too many or too old, as they may hold forgotten names. The newest stays.
    /// Age does not count while they may be what a recent loss has to be mended from.
    pub fn expire(&self, store: &Store, now: Timestamp) -> Result<(), StoreError> {
        let has_loss =
            modified(&loss::path(store.folder())).is_some_and(|at| !self.is_old(at, now));
        let existing = self.existing(now);
        for (newer, (made, path)) in existing.iter().rev().enumerate().skip(1) {
            if newer >= self.keep || (self.is_old(*made, now) && !has_loss) {
                fs::remove_file(path).map_err(unusable(&self.folder))?;
            }
        }
        let path = migration::backup_path(store.folder());
        if !existing.is_empty() && modified(&path).is_some_and(|made| self.is_old(made, now)) {
            fs::remove_file(&path).map_err(unusable(&path))?;
        }
        Ok(())
    }

    fn is_old(&self, made: Timestamp, now: Timestamp) -> bool {
        now.duration_since(made).div_duration_f64(self.every) >= self.keep as f64
    }
}

fn modified(path: &Path) -> Option<Timestamp> {
    fs::metadata(path).ok()?.modified().ok()?.try_into().ok()
}
