//! What kind of store a folder holds. This is known before sled touches it.

use std::fs;
use std::path::Path;

use super::error::{DamageError, FORMAT, StoreError, unusable};
use super::{checkpoint, files, journal, manifest};

pub const FILE: &str = "FORMAT";
/// Is there until a new store is complete, which tells it from one that has lost files.
pub const CREATING: &str = "creating";

#[derive(Debug, PartialEq)]
pub enum Format {
    Empty,
    One,
    /// The files and records of these two can be read as they are. Raising the number keeps out a
    /// release that would drop what is new.
    Two,
    Three,
    /// With what is wrong with the file that says so.
    Current(Option<DamageError>),
}

/// The number is there twice, so that damage cannot pass for a newer format.
fn current() -> String {
    format!("{FORMAT}\n{FORMAT}\n")
}

/// A format from the future is an error.
pub fn read(folder: &Path) -> Result<Format, StoreError> {
    let Some(names) = files::optional(files::names(folder)).map_err(unusable(folder))? else {
        return Ok(Format::Empty);
    };
    let bytes = files::optional(fs::read(folder.join(FILE))).map_err(unusable(folder))?;
    let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
    let mut lines: Vec<&str> = text.trim().lines().collect();
    lines.dedup();
    if let [line] = lines[..] {
        match line.parse::<u64>() {
            Ok(1) => return Ok(Format::One),
            Ok(newer) if newer > FORMAT => {
                return Err(StoreError::Newer(folder.to_owned(), line.to_owned()));
            }
            _ => {}
        }
    }
    let is_ours = |name: &String| {
        [checkpoint::FILE, manifest::HEAD, manifest::GAMES].contains(&name.as_str())
            || journal::is_segment(name)
    };
    if folder.join(CREATING).exists() {
        Ok(Format::Empty)
    } else if text == "2\n2\n" {
        Ok(Format::Two)
    } else if text == "3\n3\n" {
        Ok(Format::Three)
    } else if text == current() {
        Ok(Format::Current(None))
    } else if lines == [FORMAT.to_string()] || names.iter().any(is_ours) {
        Ok(Format::Current(Some(match bytes {
            Some(_) => DamageError::Broken(FILE),
            None => DamageError::Missing(FILE),
        })))
    } else if bytes.is_none() && files::length(&folder.join("db")) == 0 {
        Ok(Format::Empty)
    } else {
        Err(StoreError::NoFormat(folder.to_owned()))
    }
}

pub fn write(folder: &Path) -> Result<(), StoreError> {
    files::replace(&folder.join(FILE), current().as_bytes()).map_err(unusable(folder))
}
