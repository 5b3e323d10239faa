//! What could not be brought back. The report stays in the store until the host deletes it.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::error::{StoreError, unusable};
use super::files;
use crate::play::{ChannelId, TableId};

const FILE: &str = "LOSSES.txt";

#[derive(Default)]
pub struct Loss {
    /// Open games that may have lost their last changes.
    pub set_back: Vec<(TableId, ChannelId)>,
    pub gone: Vec<(TableId, ChannelId)>,
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "no copy of the store could be shown to be whole, and writes may be lost, also to finished games, leagues, ratings and settings"
        )?;
        for (table, channel) in &self.set_back {
            writeln!(out, "game {table} in channel {channel} may have lost moves")?;
        }
        for (table, channel) in &self.gone {
            writeln!(out, "game {table} in channel {channel} is gone")?;
        }
        Ok(())
    }
}

pub fn record_newer_backup(folder: &Path, backup: &Path) -> Result<(), StoreError> {
    record(
        folder,
        format_args!(
            "the store was missing, or is older than the backup {}; `chartagon restore --force` brings that back\n",
            backup.display()
        ),
    )
}

pub fn record(folder: &Path, lines: impl fmt::Display) -> Result<(), StoreError> {
    let earlier = fs::read_to_string(folder.join(FILE)).unwrap_or_default();
    let text = format!("{earlier}{:.0}: {lines}", Timestamp::now());
    files::replace(&folder.join(FILE), text.as_bytes()).map_err(unusable(folder))
}

pub fn path(folder: &Path) -> PathBuf {
    folder.join(FILE)
}

/// The lines of the report, if there is one.
pub fn recorded(folder: &Path) -> Vec<String> {
    let path = path(folder);
    let Ok(bytes) = fs::read(&path) else {
        return Vec::new();
    };
    let text = String::from_utf8_lossy(&bytes);
    let advice = format!("delete {} once you have taken note", path.display());
    text.lines().map(str::to_owned).chain([advice]).collect()
}
