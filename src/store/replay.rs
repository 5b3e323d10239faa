//! The second copy: the checkpoint with the journal laid over it. Reading it needs no lock.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use super::checkpoint::Checkpoint;
use super::content::{Content, Mark, Overlay, Visitor};
use super::error::{DamageError, StoreError, shows_damage, unusable};
use super::frame::Frames;
use super::{files, journal};

#[derive(Default)]
pub struct Replay {
    pub checkpoint: Option<Checkpoint>,
    /// Each key's last value in the journal, and the batch that wrote it.
    changes: BTreeMap<String, (u64, Option<Vec<u8>>)>,
    /// Of the last batch that can be read.
    pub mark: Mark,
    /// No batch is missing between this one and the last.
    pub unbroken_after: u64,
    /// The last segment, and where its whole frames end.
    pub tail: (u64, u64),
    /// The first that was found. Damage within the checkpoint shows only when it is visited.
    pub fault: Option<DamageError>,
}

impl Replay {
    pub fn read(folder: &Path) -> Result<Self, StoreError> {
        Self::read_up_to(folder, u64::MAX)
    }

    /// Leaves out the segments that begin after batch `last`.
    pub fn read_up_to(folder: &Path, last: u64) -> Result<Self, StoreError> {
        // The segments are opened first, because a new checkpoint removes them.
        let mut segments = BTreeMap::new();
        for first in journal::segments(folder).map_err(unusable(folder))? {
            let file = files::optional(File::open(journal::path(folder, first)));
            segments.extend(file.map_err(unusable(folder))?.map(|file| (first, file)));
        }
        let mut replay = Self::default();
        match Checkpoint::open(folder) {
            Ok(checkpoint) => {
                replay.mark = checkpoint.mark;
                replay.unbroken_after = checkpoint.mark.number;
                replay.checkpoint = Some(checkpoint);
            }
            Err(error) => replay.note(error.into_fault()?),
        }
        let start = replay.mark.number + 1;
        if !segments.contains_key(&start) {
            replay.note(DamageError::Missing(journal::NAME));
        }
        for (&first, file) in segments.range(start..).filter(|(first, _)| **first <= last) {
            match replay.add_segment(first, file) {
                Ok(()) => {}
                Err(error) if shows_damage(&error) => {
                    replay.note(DamageError::Broken(journal::NAME))
                }
                Err(error) => return Err(unusable(folder)(error)),
            }
        }
        Ok(replay)
    }

    fn add_segment(&mut self, first: u64, file: &File) -> io::Result<()> {
        if first != self.mark.number + 1 {
            self.note(DamageError::Broken(journal::NAME));
        }
        let mut frames = Frames::new(file)?;
        while let Some(frame) = frames.next()? {
            let number = frame.mark.number;
            if number != self.mark.number + 1 {
                self.note(DamageError::Broken(journal::NAME));
                self.unbroken_after = number.saturating_sub(1);
            }
            self.mark = frame.mark;
            for (key, value) in frame.writes {
                self.changes.insert(key, (number, value));
            }
        }
        self.tail = (first, frames.end);
        Ok(())
    }

    fn note(&mut self, fault: DamageError) {
        self.fault.get_or_insert(fault);
    }

    /// Notes a fault unless it has got as far as batch `number`.
    pub fn expect(&mut self, number: u64) {
        if self.mark.number < number {
            self.note(DamageError::Behind {
                copy: journal::NAME,
                writes: number - self.mark.number,
            });
        }
    }

    /// Reads all of it, and notes a fault unless it adds up.
    pub fn verify(&mut self) -> Result<(), StoreError> {
        if let Err(error) = self.visit(&mut |_, _| Ok(())) {
            self.note(error.into_fault()?);
        }
        Ok(())
    }

    /// The values that were last written by one of `batches`.
    pub fn written_in(&self, batches: RangeInclusive<u64>) -> Overlay {
        let mut writes = Overlay::new();
        for (key, (number, value)) in &self.changes {
            if batches.contains(number) {
                writes.insert(key.clone(), value.clone());
            }
        }
        writes
    }
}

/// Fails unless it is whole.
impl Content for Replay {
    fn visit(&self, visitor: Visitor) -> Result<(), StoreError> {
        let (Some(checkpoint), None) = (&self.checkpoint, &self.fault) else {
            let fault = self.fault.clone();
            return Err(fault.unwrap_or(DamageError::Missing(journal::NAME)).into());
        };
        let mut found = Mark::default();
        let mut pass_on = |key: &str, value: Option<&[u8]>| {
            let Some(value) = value else { return Ok(()) };
            found.toggle(key.as_bytes(), value);
            visitor(key, value)
        };
        let mut changes = self.changes.iter().peekable();
        checkpoint.visit(&mut |key, old| {
            while let Some((added, (_, value))) = changes.next_if(|(next, _)| next.as_str() < key) {
                pass_on(added, value.as_deref())?;
            }
            match changes.next_if(|(next, _)| *next == key) {
                Some((_, (_, new))) => pass_on(key, new.as_deref()),
                None => pass_on(key, Some(old)),
            }
        })?;
        for (added, (_, value)) in changes {
            pass_on(added, value.as_deref())?;
        }
        if found.digest == self.mark.digest {
            Ok(())
        } else {
            Err(DamageError::Broken(journal::NAME).into())
        }
    }
}
