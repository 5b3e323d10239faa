//! Map files and game records, read as people save them.

mod code;
mod lenient;
mod map_file;
mod record_file;
mod scalars;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rules::{Illegal, MapError, Move, NotationError, SetupError};

pub(crate) use lenient::{Lenient, Spelled, spelled};
pub use map_file::MapFile;
pub use record_file::RecordFile;

/// The largest map, record or config file, in bytes.
pub const FILE_LIMIT: usize = 512 * 1024;
const RECORD_VERSION: usize = 1;
/// More than four players can play with the largest supply.
const MOVE_LIMIT: usize = 20_000;

const NAME_LIMIT: usize = 60;

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FileError {
    #[error("the file is larger than the limit of {} KiB", FILE_LIMIT / 1024)]
    TooLarge,
    #[error("it is not UTF-8 text; save it with the encoding UTF-8")]
    Encoding,
    #[error("the file is empty")]
    Empty,
    #[error(
        "it is no map file, game record or island code; `chartagon editor` helps to draw or trace a map"
    )]
    NotAMap,
    #[error("the island code is cut short or has been changed; copy the whole of it again")]
    BadCode,
    #[error("there are several island codes in it; give one at a time")]
    SeveralCodes,
    #[error("{0}")]
    Json(String),
    #[error("line {0}: a code fence (```) is not JSON; keep only what is between the fences")]
    Fence(usize),
    #[error("line {0}: JSON has no comments; remove this one")]
    Comment(usize),
    #[error("posts: the id {0} is used twice")]
    RepeatedId(usize),
    #[error("posts: there is no post {0}; ids run from 1 with no gap")]
    MissingId(usize),
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the record has version {0}, and this release reads version {RECORD_VERSION}")]
    Version(usize),
    #[error("a record may have {MOVE_LIMIT} moves, and this one has {0}")]
    MoveCount(usize),
    #[error("head_start: {players} players need a number each, and it has {given}")]
    HeadStart { given: usize, players: usize },
    #[error("given_up: the game has no seat {0}")]
    GivenUp(usize),
    #[error("move {0}: {1}")]
    Notation(usize, NotationError),
    #[error("move {0} (\"{1}\"): {2}")]
    Illegal(usize, Move, Illegal),
}

/// Decodes UTF-8, or what a byte order mark says.
pub(crate) fn text(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > FILE_LIMIT {
        return Err(FileError::TooLarge);
    }
    match encoding_rs::UTF_8.decode(bytes) {
        // UTF-16 without its mark is well-formed UTF-8, full of zeros.
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(FileError::Encoding),
    }
}

fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    let text = text(bytes)?;
    if text.trim().is_empty() {
        return Err(FileError::Empty);
    }
    let mut reader = serde_json::Deserializer::from_str(&text);

    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        // serde quotes the offending value, however long it is.
        let message: String = error.to_string().chars().take(300).collect();
        if error.inner().is_data() {
            FileError::Json(message)
        } else {
            not_json(&text, error.inner())
        }
    })?;
    reader.end().map_err(|error| not_json(&text, &error))?;
    Ok(value)
}

/// JSON that is copied from a chat or an example often has something around it.
fn not_json(text: &str, error: &serde_json::Error) -> FileError {
    let line = text
        .lines()
        .nth(error.line().saturating_sub(1))
        .unwrap_or_default();
    let rest = line
        .get(error.column().saturating_sub(1)..)
        .unwrap_or_default();
    if let Some(fence) = text.lines().position(|line| line.trim().starts_with("```")) {
        FileError::Fence(fence + 1)
    } else if ["//", "/*", "#", "<!--"]
        .iter()
        .any(|mark| rest.starts_with(mark))
    {
        FileError::Comment(error.line())
    } else {
        FileError::Json(format!("not valid JSON: {error}"))
    }
}

fn island_name(given: &str) -> String {
    match given.trim() {
        "" => "Nameless Isle".to_owned(),
        name => name.chars().take(NAME_LIMIT).collect(),
    }
}

fn pretty(file: &impl Serialize) -> String {
    serde_json::to_string_pretty(file).expect("a file's keys are all strings")
}

/// Reads no more of a file than it takes to see that it is too large.
pub(crate) fn read(path: &std::path::Path) -> std::io::Result<Vec<u8>> {
    use std::io::Read;
    let mut bytes = Vec::new();
    std::fs::File::open(path)?
        .take(FILE_LIMIT as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Like [`read`], but an island code can stand in place of the path.
pub(crate) fn read_or_code(path: &std::path::Path) -> std::io::Result<Vec<u8>> {
    read(path).or_else(|error| {
        let text = path
            .to_str()
            .filter(|text| code::find(text).is_some() && !text.ends_with(".json"));
        text.map(|text| text.as_bytes().to_vec()).ok_or(error)
    })
}
