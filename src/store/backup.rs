//! Backups: gzipped lines of JSON, which depend neither on sled nor on the store's keys.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder, GzHeader};
use serde::Serialize;
use serde_json::value::RawValue;

use super::any_record::AnyRecord;
use super::content::Content;
use super::error::{FORMAT, StoreError, damaged, unusable};
use super::files::{self, Temporary};
use super::walk::{self, Census};

/// Each line is an object with one key: one of these two, or a record's kind.
const HEADER: &str = "chartagon_backup";
const END: &str = "end";
/// Far more than the largest record.
const LINE_LIMIT: u64 = 8 << 20;

/// Where the store in `folder` is backed up before it is migrated.
pub fn migration_path(folder: &Path) -> PathBuf {
    folder.with_added_extension("format-1.jsonl.gz")
}

fn write_line(mut out: impl Write, tag: &str, value: impl Serialize) -> io::Result<()> {
    let line = serde_json::to_string(&BTreeMap::from([(tag, value)]))?;
    writeln!(out, "{line}")
}

/// The file appears only once it is whole. Damaged records are left out. The number of the last
/// `batch` goes into gzip's comment, to rank the backup among the remains of a damaged store.
pub fn write(
    content: &dyn Content,
    format: u64,
    batch: u64,
    path: &Path,
) -> Result<Census, StoreError> {
    let partial = Temporary(path.with_added_extension("partial"));
    let unwritable = unusable(path);
    let file = BufWriter::new(File::create(&partial.0).map_err(unwritable)?);
    // Twice, because no checksum covers the comment.
    let gzip = GzBuilder::new().comment(format!("{batch:020} {batch:020}"));
    let mut out = gzip.write(file, Compression::new(2));
    write_line(&mut out, HEADER, format).map_err(unwritable)?;
    let tally = walk::records(content, |key, json| {
        let kind = walk::kind_of(key)?;
        // One record that cannot be read would get the whole backup refused.
        walk::decode(format, kind, &json).map_err(|error| damaged(key, error))?;
        let record: &RawValue =
            serde_json::from_slice(&json).map_err(|error| damaged(key, error))?;
        write_line(&mut out, &kind.to_string(), record).map_err(unwritable)
    })?;
    write_line(&mut out, END, tally.whole).map_err(unwritable)?;
    let file = out.finish().and_then(|file| Ok(file.into_inner()?));
    file.and_then(|file| file.sync_all()).map_err(unwritable)?;
    files::rename(&partial.0, path).map_err(unwritable)?;
    Ok(tally)
}

pub struct Reader<'a> {
    path: &'a Path,
    lines: BufReader<GzDecoder<File>>,
    format: u64,
    records: usize,
}

impl<'a> Reader<'a> {
    pub fn open(path: &'a Path) -> Result<Self, StoreError> {
        let file = File::open(path)
            .map_err(|error| StoreError::BadBackup(path.to_owned(), error.to_string()))?;
        let mut reader = Self {
            path,
            lines: BufReader::new(GzDecoder::new(file)),
            format: 0,
            records: 0,
        };
        let header = reader.line()?.filter(|(tag, _)| tag == HEADER);
        reader.format = match header.and_then(|(_, format)| format.get().parse().ok()) {
            Some(known @ 1..=FORMAT) => known,
            Some(other) => {
                return Err(reader.bad(format!("backup format {other}, and this release reads up to {FORMAT}; upgrade chartagon")));
            }
            None => return Err(reader.bad("not a chartagon backup")),
        };
        Ok(reader)
    }

    /// The last batch that it holds, or 0 if it does not say.
    pub fn batch(&self) -> u64 {
        let comment = self.lines.get_ref().header().and_then(GzHeader::comment);
        let comment = String::from_utf8_lossy(comment.unwrap_or_default());
        match comment.split_once(' ') {
            Some((batch, again)) if batch == again => batch.parse().unwrap_or(0),
            _ => 0,
        }
    }

    fn bad(&self, cause: impl ToString) -> StoreError {
        StoreError::BadBackup(self.path.to_owned(), cause.to_string())
    }

    /// Its tag and value, or `None` at the end and for a line that has none.
    fn line(&mut self) -> Result<Option<(String, Box<RawValue>)>, StoreError> {
        let mut line = Vec::new();
        let read = self
            .lines
            .by_ref()
            .take(LINE_LIMIT)
            .read_until(b'\n', &mut line);
        read.map_err(|error| self.bad(format!("not a whole backup ({error})")))?;
        let object: Option<BTreeMap<String, Box<RawValue>>> = serde_json::from_slice(&line).ok();
        Ok(object.and_then(|mut object| object.pop_first()))
    }

    /// What the next line stands for, or `None` after the last of a whole backup.
    pub fn next(&mut self) -> Result<Option<Vec<AnyRecord>>, StoreError> {
        let Some((tag, value)) = self.line()? else {
            return Err(self.bad(format!(
                "not a whole backup (after record {})",
                self.records
            )));
        };
        if tag == END {
            // Reading on to the end makes gzip verify its checksum.
            let at_end = self.lines.fill_buf().is_ok_and(<[u8]>::is_empty);
            let whole = at_end && value.get().parse() == Ok(self.records);
            return if whole {
                Ok(None)
            } else {
                Err(self.bad("not a whole backup"))
            };
        }
        self.records += 1;
        let bad = |cause: String| self.bad(format!("record {}: {cause}", self.records));
        let kind = tag
            .parse()
            .map_err(|_| bad(format!("{tag:?} is no kind of record")))?;
        walk::decode(self.format, kind, value.get().as_bytes())
            .map(Some)
            .map_err(|error| bad(error.to_string()))
    }
}

/// The backups in `folder`, each with its last batch, oldest first.
pub fn in_folder(folder: &Path) -> Vec<(u64, PathBuf)> {
    let paths = files::names(folder)
        .unwrap_or_default()
        .into_iter()
        .map(|name| folder.join(name));
    let mut found =
        Vec::from_iter(paths.filter_map(|path| Some((Reader::open(&path).ok()?.batch(), path))));
    found.sort();
    found
}

/// Reads a backup to its end, and returns how many records it has.
pub fn verify_backup(path: &Path) -> Result<usize, StoreError> {
    let mut backup = Reader::open(path)?;
    while backup.next()?.is_some() {}
    Ok(backup.records)
}
