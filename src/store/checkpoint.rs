//! All keys and values at one mark, in order, in frames. The journal starts from it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::content::{Content, Mark, Overlay, Visitor};
use super::error::{DamageError, StoreError, shows_damage, unusable};
use super::files::{self, Temporary};
use super::frame::{self, Frames};

pub const FILE: &str = "checkpoint";
/// As much as one damaged byte takes with it.
const FRAME_BYTES: usize = 16 << 10;

pub struct Checkpoint {
    file: File,
    pub mark: Mark,
}

impl Checkpoint {
    /// Fails with a fault if not one frame is whole.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let file = files::optional(File::open(folder.join(FILE))).map_err(unusable(folder))?;
        let file = file.ok_or(DamageError::Missing(FILE))?;
        let first = Frames::new(&file).and_then(|mut frames| frames.next());
        let mark = first
            .map_err(unreadable)?
            .ok_or(DamageError::Broken(FILE))?
            .mark;
        Ok(Self { file, mark })
    }
}

/// Visits what is left of a damaged one, and then fails.
impl Content for Checkpoint {
    fn visit(&self, visitor: Visitor) -> Result<(), StoreError> {
        let mut frames = Frames::new(&self.file).map_err(unreadable)?;
        let mut found = Mark::default();
        while let Some(frame) = frames.next().map_err(unreadable)? {
            for (key, value) in frame.writes {
                let value = value.unwrap_or_default();
                found.toggle(key.as_bytes(), &value);
                visitor(&key, &value)?;
            }
        }
        if found.digest == self.mark.digest {
            Ok(())
        } else {
            Err(DamageError::Broken(FILE).into())
        }
    }
}

fn unreadable(error: io::Error) -> StoreError {
    if shows_damage(&error) {
        DamageError::Broken(FILE).into()
    } else {
        StoreError::Folder(FILE.into(), error)
    }
}

/// Replaces the old one only if `content` is what `mark` says.
pub fn write(folder: &Path, content: &dyn Content, mark: Mark) -> Result<(), StoreError> {
    let unusable = unusable(folder);
    let new = Temporary(folder.join(FILE).with_added_extension("new"));
    let file = File::create(&new.0).map_err(unusable)?;
    let put = |entries: Overlay| (&file).write_all(&frame::encode(mark, &entries)?);
    let mut entries = Overlay::new();
    let mut bytes = 0;
    let mut found = Mark::default();
    content.visit(&mut |key, value| {
        found.toggle(key.as_bytes(), value);
        if bytes >= FRAME_BYTES {
            put(std::mem::take(&mut entries)).map_err(unusable)?;
            bytes = 0;
        }
        entries.insert(key.to_owned(), Some(value.to_vec()));
        bytes += key.len() + value.len();
        Ok(())
    })?;
    if found.digest != mark.digest {
        return Err(DamageError::Altered.into());
    }
    put(entries).map_err(unusable)?;
    file.sync_all().map_err(unusable)?;
    files::rename(&new.0, &folder.join(FILE)).map_err(unusable)
}
