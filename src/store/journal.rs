//! Every batch since the checkpoint, a frame each. A segment is named after its first batch, and
//! there is more than one only while a checkpoint is being written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::content::{Mark, Overlay};
use super::{files, frame};

pub const NAME: &str = "journal";

/// The segment that is being written.
#[derive(Clone)]
pub struct Segment {
    file: Arc<File>,
    pub length: u64,
}

impl Segment {
    /// Opens or creates it, and cuts off what a kill left after the first `length` bytes.
    pub fn open(folder: &Path, first: u64, length: u64) -> io::Result<Self> {
        let path = path(folder, first);
        File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path)?
            .set_len(length)?;
        let file = File::options().append(true).open(path)?;
        file.sync_all()?;
        files::sync_folder(folder)?;
        Ok(Self {
            file: Arc::new(file),
            length,
        })
    }

    pub fn append(&mut self, mark: Mark, writes: &Overlay) -> io::Result<()> {
        let bytes = frame::encode(mark, writes)?;
        self.file.write_all(&bytes)?;
        self.length += bytes.len() as u64;
        Ok(())
    }

    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    /// Takes back what other clones of it have appended.
    pub fn cut(&self) -> io::Result<()> {
        self.file.set_len(self.length)?;
        self.file.sync_all()
    }
}

pub fn path(folder: &Path, first: u64) -> PathBuf {
    folder.join(format!("{NAME}-{first:020}"))
}

fn first_batch(name: &str) -> Option<u64> {
    name.strip_prefix(NAME)?.strip_prefix('-')?.parse().ok()
}

pub fn is_segment(name: &str) -> bool {
    first_batch(name).is_some()
}

/// The number of each one's first batch, in order.
pub fn segments(folder: &Path) -> io::Result<Vec<u64>> {
    let names = files::names(folder)?;
    Ok(names.iter().filter_map(|name| first_batch(name)).collect())
}

pub fn remove_segments(folder: &Path, unwanted: impl Fn(u64) -> bool) -> io::Result<()> {
    for first in segments(folder)? {
        if unwanted(first) {
            fs::remove_file(path(folder, first))?;
        }
    }
    files::sync_folder(folder)
}
