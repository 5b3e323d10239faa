//! Two small files that tell what is missing when both copies are hurt.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::content::{Mark, Overlay};
use super::error::DamageError;
use super::files;
use super::frame::{self, Frames};

pub const HEAD: &str = "head";
/// The index entries of open games, which say in which channel each is played.
pub const GAMES: &str = "games";
pub const OPEN_GAME: &str = "i/open/";
const SNAPSHOT: &str = "snapshot";

/// The last batch that was acknowledged.
#[derive(Clone, Copy)]
pub struct Head {
    pub mark: Mark,
    /// Whether sled has a snapshot, which it would not miss.
    pub has_snapshot: bool,
}

impl Head {
    pub fn read(folder: &Path) -> Result<Self, DamageError> {
        let file = File::open(folder.join(HEAD)).map_err(|_| DamageError::Missing(HEAD))?;
        match Frames::new(&file).and_then(|mut frames| frames.next()) {
            Ok(Some(frame)) => Ok(Self {
                mark: frame.mark,
                has_snapshot: frame.writes == [(SNAPSHOT.to_owned(), Some(vec![1]))],
            }),
            _ => Err(DamageError::Broken(HEAD)),
        }
    }

    /// In place and without a sync: after a power cut it may lag, but it is never ahead.
    pub fn write(self, folder: &Path) -> io::Result<()> {
        let facts = Overlay::from([(SNAPSHOT.to_owned(), Some(vec![self.has_snapshot.into()]))]);
        File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(folder.join(HEAD))?
            .write_all(&frame::encode(self.mark, &facts)?)
    }
}

pub fn set_games(folder: &Path, entries: Vec<String>) -> io::Result<()> {
    let all = entries.into_iter().map(|entry| (entry, Some(Vec::new())));
    let bytes = frame::encode(Mark::default(), &all.collect())?;
    files::replace(&folder.join(GAMES), &bytes)
}

/// Notes the games that a batch opens or closes.
pub fn note_games(folder: &Path, writes: &Overlay) -> io::Result<()> {
    let mut changes = Overlay::new();
    for (key, value) in writes {
        if key.starts_with(OPEN_GAME) {
            changes.insert(key.clone(), value.clone());
        }
    }
    if changes.is_empty() {
        return Ok(());
    }
    let path = folder.join(GAMES);
    let mut file = File::options().append(true).create(true).open(path)?;
    file.write_all(&frame::encode(Mark::default(), &changes)?)
}

pub fn games(folder: &Path) -> Result<BTreeSet<String>, DamageError> {
    let broken = |_| DamageError::Broken(GAMES);
    let file = File::open(folder.join(GAMES)).map_err(|_| DamageError::Missing(GAMES))?;
    let mut frames = Frames::new(&file).map_err(broken)?;
    let mut games = BTreeSet::new();
    while let Some(frame) = frames.next().map_err(broken)? {
        for (entry, value) in frame.writes {
            match value {
                Some(_) => games.insert(entry),
                None => games.remove(&entry),
            };
        }
    }
    if frames.end == 0 {
        return Err(DamageError::Broken(GAMES));
    }
    Ok(games)
}
