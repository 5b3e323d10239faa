//! Reading a store from outside, whether or not the bot runs. Nothing in its folder is changed.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use super::content::Content;
use super::error::{DamageError, FORMAT, StoreError, unusable};
use super::files::{self, Temporary};
use super::format::{self, Format};
use super::recovery::MIGRATION_CURSOR;
use super::survey::Survey;
use super::walk::{self, Census};
use super::{backup, lock, loss, tree};

/// A running bot can replace its files while they are being opened.
const TRIES: usize = 3;

#[derive(Debug, Default)]
pub struct Report {
    pub tally: Census,
    /// Damage that has left one copy whole.
    pub faults: Vec<DamageError>,
    /// What an earlier start could not bring back.
    pub losses: Vec<String>,
    /// If so, its database was not read.
    pub is_running: bool,
    /// Why else it was not read, as on a full disk.
    pub unread: Option<StoreError>,
}

impl Report {
    /// A line for each thing that is wrong, with what to do. None if the store is whole.
    pub fn problems(&self) -> Vec<String> {
        let mut lines = self.losses.clone();
        for fault in &self.faults {
            lines.push(format!(
                "{fault}; a whole copy is left, and the bot mends this when it next starts"
            ));
        }
        if let Some(error) = &self.unread {
            lines.push(format!(
                "only the journal was read, not the database: {error}"
            ));
        }
        for error in &self.tally.damaged {
            lines.push(format!(
                "{error}; `chartagon restore` brings back an earlier state"
            ));
        }
        lines
    }
}

/// Compares the copies, reads every record, replays every game, and looks for every index entry.
pub fn verify(folder: &Path) -> Result<Report, StoreError> {
    inspect(folder, |content, _| {
        refuse_half_migrated(content)?;
        walk::check(content)
    })
}

/// Writes a backup from a whole copy.
pub fn back_up(folder: &Path, path: &Path) -> Result<Report, StoreError> {
    inspect(folder, |content, batch| {
        refuse_half_migrated(content)?;
        backup::write(content, FORMAT, batch, path)
    })
}

/// A store that cannot be read may hold data too.
pub fn holds_data(folder: &Path) -> Result<bool, StoreError> {
    if format::read(folder).is_ok_and(|format| format == Format::Empty) {
        return Ok(false);
    }
    let count = |content: &dyn Content, _| {
        let mut tally = Census::default();
        content.visit(&mut |key, _| {
            // The bot's own record is no data.
            tally.whole += usize::from(key.starts_with("r/") && !key.starts_with("r/bot"));
            Ok(())
        })?;
        Ok(tally)
    };
    match inspect(folder, count) {
        Ok(report) if report.is_running => Err(StoreError::Locked(folder.to_owned())),
        Ok(report) => Ok(report.tally.whole > 0 || !report.losses.is_empty()),
        Err(StoreError::NoWholeCopy(_) | StoreError::Unmigrated) => Ok(true),
        Err(error) => Err(error),
    }
}

/// Its records are of two formats, and those of the older would be called damaged.
fn refuse_half_migrated(content: &dyn Content) -> Result<(), StoreError> {
    content.visit(&mut |key, _| {
        if key == MIGRATION_CURSOR {
            return Err(StoreError::Unmigrated);
        }
        Ok(())
    })
}

/// Gives `read` a whole copy, and the number of its last batch.
fn inspect(
    folder: &Path,
    read: impl FnOnce(&dyn Content, u64) -> Result<Census, StoreError>,
) -> Result<Report, StoreError> {
    let format_fault = match format::read(folder)? {
        Format::Empty => return Err(StoreError::NoStore(folder.to_owned())),
        Format::One => return Err(StoreError::Unmigrated),
        Format::Two | Format::Three => None,
        Format::Current(fault) => fault,
    };
    let mut copy = None;
    let mut is_running = lock::is_taken(folder);
    if !is_running {
        copy = Some(copy_database(folder));
        // A bot that started meanwhile has spoiled the copy.
        is_running = lock::is_taken(folder);
    }
    let mut survey = match &copy {
        Some(Ok(copy)) if !is_running => Survey::of(folder, &copy.0)?,
        _ => survey_from_outside(folder)?,
    };
    survey.faults.extend(format_fault);
    let tally = match (&survey.database, survey.database_mark) {
        _ if survey.replay.fault.is_none() => read(&survey.replay, survey.replay.mark.number)?,
        (Some(probed), Some(mark)) => read(&probed.tree, mark.number)?,
        _ => return Err(StoreError::NoWholeCopy(survey.faults)),
    };
    Ok(Report {
        tally,
        faults: survey.faults,
        losses: loss::recorded(folder),
        is_running,
        unread: copy.and_then(Result::err),
    })
}

fn survey_from_outside(folder: &Path) -> Result<Survey, StoreError> {
    for _ in 1..TRIES {
        let survey = Survey::from_outside(folder)?;
        if survey.faults.is_empty() {
            return Ok(survey);
        }
    }
    Survey::from_outside(folder)
}

/// sled writes to whatever it opens. The copy is beside the store, where its names are as safe.
fn copy_database(folder: &Path) -> Result<Temporary, StoreError> {
    static COPIES: AtomicU64 = AtomicU64::new(0);
    let serial = COPIES.fetch_add(1, Ordering::Relaxed);
    let extension = format!("checking-{}-{serial}", std::process::id());
    let copy = Temporary(folder.with_added_extension(extension));
    files::remove(&copy.0).map_err(unusable(&copy.0))?;
    fs::create_dir(&copy.0).map_err(unusable(&copy.0))?;
    for name in tree::file_names(folder).map_err(unusable(folder))? {
        files::copy(&folder.join(&name), &copy.0.join(name)).map_err(unusable(&copy.0))?;
    }
    Ok(copy)
}
