//! Comparing the two copies with each other and with the head. It changes none of our files.

use std::path::Path;

use super::content::Mark;
use super::error::{DamageError, StoreError};
use super::manifest::{self, Head};
use super::probe::{Probe, Probed};
use super::replay::Replay;
use super::tree;

pub struct Survey {
    /// The last batch that was acknowledged, if that is known.
    pub head: Option<u64>,
    /// Whole unless it has a fault.
    pub replay: Replay,
    /// Whatever opens.
    pub database: Option<Probed>,
    /// How far the database has got, if it is whole. It may lack batches that were never acknowledged.
    pub database_mark: Option<Mark>,
    pub faults: Vec<DamageError>,
}

impl Survey {
    /// Of our own files alone.
    pub fn without_database(folder: &Path) -> Result<Self, StoreError> {
        // The head is read first, so that a running bot cannot move it past what is read next.
        let head = Head::read(folder);
        let mut replay = Replay::read(folder)?;
        let mut faults = Vec::from_iter(manifest::games(folder).err());
        match &head {
            Ok(head) => replay.expect(head.mark.number),
            Err(fault) => faults.push(fault.clone()),
        }
        replay.verify()?;
        faults.extend(replay.fault.clone());
        Ok(Self {
            head: head.ok().map(|head| head.mark.number),
            replay,
            database: None,
            database_mark: None,
            faults,
        })
    }

    /// Of a store that a bot holds. Its database cannot be read, but its files can be looked for.
    pub fn from_outside(folder: &Path) -> Result<Self, StoreError> {
        let mut survey = Self::without_database(folder)?;
        survey.faults.extend(missed_by_sled(folder, folder));
        if !folder.join("db").exists() {
            survey.faults.push(DamageError::Missing("db"));
        }
        Ok(survey)
    }

    /// sled writes to what it opens, so `sled_folder` may hold a copy of its files.
    pub fn of(folder: &Path, sled_folder: &Path) -> Result<Self, StoreError> {
        let missed_by_sled = missed_by_sled(folder, sled_folder);
        let probe = Probe::start(sled_folder)?;
        let survey = Self::without_database(folder);
        let probed = probe.finish()?;
        let mut survey = survey?;
        survey.faults.extend(missed_by_sled);
        match probed {
            Ok(probed) => {
                match survey.judge(&probed) {
                    Ok(mark) => survey.database_mark = Some(mark),
                    Err(fault) => survey.faults.push(fault),
                }
                survey.database = Some(probed);
            }
            Err(fault) => survey.faults.push(fault),
        }
        // Without the head, or after a power cut, only the database shows that the journal is short.
        if let (Some(mark), None) = (survey.database_mark, &survey.replay.fault) {
            survey.replay.expect(mark.number);
            survey.faults.extend(survey.replay.fault.clone());
        }
        survey.doubt_lone_copy();
        Ok(survey)
    }

    /// A copy that has lost its end looks whole. Without the head, only their agreement vouches for the two.
    pub fn doubt_lone_copy(&mut self) {
        let agree = self.replay.fault.is_none() && self.database_mark == Some(self.replay.mark);
        if self.head.is_none() && !agree {
            self.database_mark = None;
            self.replay.fault = Some(DamageError::Unconfirmed);
            self.faults.push(DamageError::Unconfirmed);
        }
    }

    fn judge(&self, probed: &Probed) -> Result<Mark, DamageError> {
        let mark = probed.mark.filter(|_| probed.is_consistent);
        let mark = mark.ok_or(DamageError::Altered)?;
        let journal = self.replay.mark;
        let checkpoint = self.replay.checkpoint.as_ref();
        let checkpoint = checkpoint.map_or(0, |checkpoint| checkpoint.mark.number);
        let needed = self.head.unwrap_or(journal.number).max(checkpoint);
        if mark.number < needed {
            return Err(DamageError::Behind {
                copy: "database",
                writes: needed - mark.number,
            });
        }
        if self.replay.fault.is_none() && mark.number <= journal.number {
            let missed = self.replay.written_in(mark.number + 1..=u64::MAX);
            if probed.tree.digest_after(mark, &missed).ok() != Some(journal.digest) {
                return Err(DamageError::Altered);
            }
        }
        Ok(mark)
    }
}

/// Damage that sled would pass over in silence.
fn missed_by_sled(folder: &Path, sled_folder: &Path) -> Vec<DamageError> {
    let mut faults = Vec::from_iter(tree::conf_fault(sled_folder));
    if Head::read(folder).is_ok_and(|head| head.has_snapshot) && !tree::has_snapshot(sled_folder) {
        faults.push(DamageError::Missing("snapshot"));
    }
    faults
}
