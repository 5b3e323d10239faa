//! From whatever a folder holds to two whole copies at the same mark. A kill at any point is safe.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::content::{Content, Mark, Overlay};
use super::error::{DamageError, FORMAT, StoreError, list, unusable};
use super::files::{self, Temporary};
use super::format::{self, Format};
use super::journal::{self, Segment};
use super::manifest::{self, Head};
use super::probe::Probe;
use super::replay::Replay;
use super::salvage::salvage;
use super::survey::Survey;
use super::tree::{self, Tree};
use super::{aside, backup, checkpoint, lock, loss, scrub};

/// The key from which a migration goes on.
pub const MIGRATION_CURSOR: &str = "migration";
/// Grows by a byte with each start that dies in sled, since an abort cannot be caught.
pub const OPENING: &str = "opening";
/// After so many, the database is given up: soon if the journal is whole, and later if it is not.
const DEATHS_WITH_JOURNAL: u64 = 2;
const DEATHS_WITHOUT: u64 = 10;
const SLED_WAIT: Duration = Duration::from_secs(10);

pub struct Recovered {
    pub tree: Tree,
    pub segment: Segment,
    pub head: Head,
}

/// The caller holds the lock.
pub fn recover(folder: &Path, backups: Option<&Path>) -> Result<Recovered, StoreError> {
    let found = format::read(folder)?;
    let (tree, mut segment, mut mark) = match &found {
        Format::Empty => create(folder)?,
        Format::One => adopt(folder)?,
        Format::Two | Format::Three => mend(folder, survey(folder)?, backups)?,
        Format::Current(fault) => {
            let mut survey = survey(folder)?;
            survey.faults.extend(fault.clone());
            mend(folder, survey, backups)?
        }
    };
    // The store has been deleted, or replaced by an older copy.
    let reached = if found == Format::Empty {
        0
    } else {
        mark.number
    };
    if let Some((batch, backup)) = backups
        .and_then(|backups| backup::in_folder(backups).pop())
        .filter(|(batch, _)| *batch > reached)
    {
        loss::record_newer_backup(folder, &backup)?;
        mark.number = mark.number.max(batch);
        tree.apply(Overlay::new(), mark)?;
        tree.sync()?;
        segment = start_journal(folder, &tree, mark)?;
    }
    // Earlier formats never removed what was forgotten from sled's files.
    if matches!(found, Format::One | Format::Two) {
        scrub::order(folder)?;
    }
    aside::expire(folder);
    let head = Head {
        mark,
        has_snapshot: tree::has_snapshot(folder),
    };
    head.write(folder).map_err(unusable(folder))?;
    list_games(folder, &tree)?;
    if found != Format::Current(None) {
        format::write(folder)?;
    }
    if found == Format::Empty {
        fs::remove_file(folder.join(format::CREATING)).map_err(unusable(folder))?;
        files::sync_folder(folder).map_err(unusable(folder))?;
    }
    for line in loss::recorded(folder) {
        tracing::error!("{line}");
    }
    Ok(Recovered {
        tree,
        segment,
        head,
    })
}

pub fn list_games(folder: &Path, tree: &Tree) -> Result<(), StoreError> {
    let end = format!("{}~", manifest::OPEN_GAME);
    let entries = tree.keys(manifest::OPEN_GAME, &end, usize::MAX, false)?;
    manifest::set_games(folder, entries).map_err(unusable(folder))
}

fn create(folder: &Path) -> Result<(Tree, Segment, Mark), StoreError> {
    fs::write(folder.join(format::CREATING), "").map_err(unusable(folder))?;
    tree::remove(folder).map_err(unusable(folder))?;
    let nothing = Overlay::new();
    let mark = Mark::first(&nothing)?;
    let segment = start_journal(folder, &nothing, mark)?;
    Ok((Tree::create(folder, &nothing, mark)?, segment, mark))
}

/// Backs a store of format 1 up, and gives it a journal. `migration` then upgrades its records.
fn adopt(folder: &Path) -> Result<(Tree, Segment, Mark), StoreError> {
    lock::refuse_if_sled_runs(folder)?;
    let probed = Probe::start(folder)?.finish()?;
    let tree = probed.map_err(StoreError::OnlyCopy)?.tree;
    let path = backup::migration_path(folder);
    backup::write(&tree, 1, 0, &path)?;
    tracing::info!(backup = %path.display(), "upgrading the store to format {FORMAT}");
    let cursor = Overlay::from([(MIGRATION_CURSOR.to_owned(), Some(b"r/".to_vec()))]);
    let mut mark = Mark::first(&tree)?;
    mark.digest = tree.digest_after(mark, &cursor)?;
    tree.apply(cursor, mark)?;
    tree.sync()?;
    let segment = start_journal(folder, &tree, mark)?;
    Ok((tree, segment, mark))
}

fn survey(folder: &Path) -> Result<Survey, StoreError> {
    let opening = Temporary(folder.join(OPENING));
    let deaths = files::length(&opening.0);
    // On a full disk this fails, before sled can be blamed.
    fs::write(&opening.0, "x".repeat(deaths as usize + 1)).map_err(unusable(folder))?;
    // Under our lock, only a sled of ours that is stuck can keep its own.
    let is_stuck = !lock::sled_lets_go(folder, SLED_WAIT);
    if is_stuck || deaths >= DEATHS_WITH_JOURNAL {
        let mut survey = Survey::without_database(folder)?;
        survey.doubt_lone_copy();
        if survey.replay.fault.is_none() || deaths >= DEATHS_WITHOUT {
            let fault = if is_stuck {
                DamageError::Hangs
            } else {
                DamageError::Crashes
            };
            survey.faults.push(fault);
            return Ok(survey);
        }
    }
    if is_stuck {
        return Err(StoreError::Reopening);
    }
    Survey::of(folder, folder)
}

fn mend(
    folder: &Path,
    mut survey: Survey,
    backups: Option<&Path>,
) -> Result<(Tree, Segment, Mark), StoreError> {
    if !survey.faults.is_empty() {
        tracing::error!(faults = list(&survey.faults), "the store is damaged");
    }
    let journal_is_whole = survey.replay.fault.is_none();
    if let Some(mark) = survey.database_mark
        && let Some(probed) = survey.database.take()
    {
        let tree = probed.tree;
        let replay = &survey.replay;
        if !journal_is_whole {
            let segment = start_journal(folder, &tree, mark)?;
            tracing::warn!("wrote the journal anew from the database; nothing is lost");
            return Ok((tree, segment, mark));
        }
        // A kill can come between the journal and sled.
        let segment = resume_journal(folder, replay)?;
        if mark != replay.mark {
            tree.apply(replay.written_in(mark.number + 1..=u64::MAX), replay.mark)?;
        }
        tree.sync()?;
        return Ok((tree, segment, replay.mark));
    }
    if journal_is_whole {
        drop(survey.database);
        let replay = &survey.replay;
        let tree = rebuild_database(folder, replay, replay.mark)?;
        tracing::warn!("rebuilt the database from the journal; nothing is lost");
        return Ok((tree, resume_journal(folder, replay)?, replay.mark));
    }

    let salvaged = salvage(folder, &survey, backups)?;
    drop(survey);
    match &salvaged.loss {
        Some(loss) => loss::record(folder, loss)?,
        None => tracing::warn!("put the store together from what was left; nothing is lost"),
    }
    // It can have brought back somebody who was forgotten.
    scrub::order(folder)?;
    keep_journal(folder).map_err(unusable(folder))?;
    let segment = start_journal(folder, &salvaged.content, salvaged.mark)?;
    let tree = rebuild_database(folder, &salvaged.content, salvaged.mark)?;
    Ok((tree, segment, salvaged.mark))
}

fn start_journal(folder: &Path, content: &dyn Content, mark: Mark) -> Result<Segment, StoreError> {
    let first = mark.number + 1;
    let segment = Segment::open(folder, first, 0).map_err(unusable(folder))?;
    checkpoint::write(folder, content, mark)?;
    journal::remove_segments(folder, |other| other != first).map_err(unusable(folder))?;
    Ok(segment)
}

fn resume_journal(folder: &Path, replay: &Replay) -> Result<Segment, StoreError> {
    let (first, length) = replay.tail;
    Segment::open(folder, first, length).map_err(unusable(folder))
}

/// Somebody may get more out of it by hand.
fn keep_journal(folder: &Path) -> std::io::Result<()> {
    let aside = aside::for_damage(folder)?;
    for name in files::names(folder)? {
        if name == checkpoint::FILE || journal::is_segment(&name) {
            fs::copy(folder.join(&name), aside.join(name))?;
        }
    }
    Ok(())
}

fn rebuild_database(folder: &Path, content: &dyn Content, mark: Mark) -> Result<Tree, StoreError> {
    let unusable = unusable(folder);
    let names = tree::file_names(folder).map_err(unusable)?;
    if !names.is_empty() {
        let aside = aside::for_damage(folder).map_err(unusable)?;
        for name in names {
            fs::rename(folder.join(&name), aside.join(name)).map_err(unusable)?;
        }
        tracing::warn!(folder = %aside.display(), "moved the damaged database aside");
    }
    // Tries on a full disk must not pile up.
    Tree::create(folder, content, mark).inspect_err(|_| drop(tree::remove(folder)))
}
