//! When both copies are hurt: the newest readable version of each record, from wherever it is.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::any_record::{AnyRecord, Kind};
use super::backup::{self, Reader};
use super::content::{Content, Mark, Overlay};
use super::error::{FORMAT, LOST, StoreError, damaged};
use super::loss::Loss;
use super::record::Record;
use super::records::TableRecord;
use super::survey::Survey;
use super::transaction::Transaction;
use super::{manifest, walk};
use crate::play::delivery::News;
use crate::play::{ChannelId, TableId};

pub struct Salvaged {
    pub content: Overlay,
    pub mark: Mark,
    /// `None` if the remains add up to everything.
    pub loss: Option<Loss>,
}

enum Source<'a> {
    Backup(PathBuf),
    /// And whether it is complete.
    Copy(&'a dyn Content, bool),
}

struct Remains {
    tx: Transaction<'static>,
    /// For each table, the last batch at which it is known to have been as it is here.
    tables: BTreeMap<TableId, u64>,
}

pub fn salvage(
    folder: &Path,
    survey: &Survey,
    backups: Option<&Path>,
) -> Result<Salvaged, StoreError> {
    let replay = &survey.replay;
    let mut sources = sources(folder, survey, backups);
    sources.sort_by_key(|(batch, _)| *batch);
    // What a complete source lacks has been deleted, and must not come back from an older one.
    let is_complete = |(_, source): &(u64, Source)| !matches!(source, Source::Copy(_, false));
    let newest_complete = sources.iter().rposition(is_complete);
    let complete_at = newest_complete.map(|index| sources[index].0);
    // What is known as of this batch is up to date.
    let sure_from = match survey.head {
        Some(head) if replay.mark.number >= head => replay.unbroken_after.min(head),
        Some(head) => head,
        None => u64::MAX,
    };

    let mut remains = Remains {
        tx: Transaction::new(None),
        tables: BTreeMap::new(),
    };
    let mut done = complete_at.unwrap_or(0);
    for (batch, source) in &sources[newest_complete.unwrap_or(0)..] {
        remains.add_changes(&replay.written_in(done + 1..=*batch), done)?;
        match source {
            Source::Backup(path) => remains.add_backup(path, *batch)?,
            Source::Copy(content, _) => remains.add_copy(*content, *batch)?,
        }
        done = *batch;
    }
    let sure = sure_from.max(done);
    remains.add_changes(&replay.written_in(done + 1..=sure), done)?;
    remains.add_changes(&replay.written_in(sure.saturating_add(1)..=u64::MAX), sure)?;

    let mut loss = None;
    if complete_at.is_none_or(|batch| batch < sure_from) {
        loss = Some(remains.tell_games(folder, sure_from)?);
    }
    let content = remains.tx.into_overlay();
    let mut mark = Mark::first(&content)?;
    let highest = done.max(replay.mark.number).max(survey.head.unwrap_or(0));
    mark.number = mark.number.max(highest + 1);
    Ok(Salvaged {
        content,
        mark,
        loss,
    })
}

/// Each with the batch as of which it holds the store.
fn sources<'a>(
    folder: &Path,
    survey: &'a Survey,
    backups: Option<&Path>,
) -> Vec<(u64, Source<'a>)> {
    let mut sources = Vec::new();
    // A backup that is ahead of this store was made of another.
    let last = survey
        .head
        .unwrap_or(u64::MAX)
        .max(survey.replay.mark.number);
    if let Some((batch, path)) = newest_backup(folder, backups, last) {
        sources.push((batch, Source::Backup(path)));
    }
    if let Some(checkpoint) = &survey.replay.checkpoint {
        let is_complete = checkpoint.visit(&mut |_, _| Ok(())).is_ok();
        let source = Source::Copy(checkpoint, is_complete);
        sources.push((checkpoint.mark.number, source));
    }
    if let Some(probed) = &survey.database {
        let source = Source::Copy(&probed.tree, probed.is_consistent);
        sources.push((probed.mark.unwrap_or_default().number, source));
    }
    sources
}

/// The newest that is whole, up to batch `last`.
fn newest_backup(folder: &Path, backups: Option<&Path>, last: u64) -> Option<(u64, PathBuf)> {
    let mut found = vec![(0, backup::migration_path(folder))];
    found.extend(backups.map(backup::in_folder).unwrap_or_default());
    found
        .into_iter()
        .rfind(|(batch, path)| *batch <= last && backup::verify_backup(path).is_ok())
}

impl Remains {
    fn add(&mut self, records: Vec<AnyRecord>, batch: u64) -> Result<(), StoreError> {
        for record in records {
            if let AnyRecord::Table(table) = &record {
                self.tables.insert(table.id(), batch);
            }
            record.put(&mut self.tx)?;
        }
        Ok(())
    }

    fn add_backup(&mut self, path: &Path, batch: u64) -> Result<(), StoreError> {
        tracing::warn!(backup = %path.display(), "falling back on a backup");
        let mut reader = Reader::open(path)?;
        while let Some(records) = reader.next()? {
            self.add(records, batch)?;
        }
        Ok(())
    }

    fn add_copy(&mut self, content: &dyn Content, batch: u64) -> Result<(), StoreError> {
        let walked = walk::records(content, |key, json| {
            let kind: Kind = walk::kind_of(key)?;
            // The damage may have come in the middle of a migration.
            let records = walk::decode(FORMAT, kind, &json)
                .or_else(|_| walk::decode(1, kind, &json))
                .map_err(|error| damaged(key, error))?;
            self.add(records, batch)
        });
        match walked {
            Ok(_) => Ok(()),
            Err(error) => error.into_fault().map(drop),
        }
    }

    fn add_changes(&mut self, changes: &Overlay, batch: u64) -> Result<(), StoreError> {
        for (key, value) in changes {
            if let (Some(record), None) = (key.strip_suffix("#0"), value) {
                self.tx.replace(record, &[], Vec::new())?;
            }
        }
        self.add_copy(changes, batch)
    }

    /// Gives news to the open games that may not be up to date, and marks the place of those that are gone.
    fn tell_games(&mut self, folder: &Path, sure_from: u64) -> Result<Loss, StoreError> {
        let mut loss = Loss::default();
        for (&id, &batch) in &self.tables {
            if batch < sure_from
                && let Some(mut record) = self.tx.get::<TableRecord>(id)?
                && record.table.is_open()
            {
                record.delivery.outbox.push(News::SetBack);
                self.tx.put(&record)?;
                loss.set_back.push((id, record.delivery.place.channel));
            }
        }
        for entry in manifest::games(folder).unwrap_or_default() {
            if let Some((id, channel)) = game_of(&entry)
                && !self.tables.contains_key(&id)
            {
                let key = TableRecord::key(id);
                self.tx.replace(&key, LOST.as_bytes(), vec![entry])?;
                loss.gone.push((id, channel));
            }
        }
        Ok(loss)
    }
}

fn game_of(entry: &str) -> Option<(TableId, ChannelId)> {
    let mut parts = entry.strip_prefix(manifest::OPEN_GAME)?.split('/');
    let channel = ChannelId(parts.next()?.parse().ok()?);
    Some((TableId(parts.next_back()?.parse().ok()?), channel))
}
