//! The checksummed unit of all our own files.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use xxhash_rust::xxh3::xxh3_64;

use super::content::{Mark, Overlay};

const MAGIC: [u8; 4] = *b"\xC4ag2";
/// The magic, the body's length and its checksum.
type Header = ([u8; 4], u64, u64);
const HEADER_BYTES: usize = 20;

pub struct Frame {
    pub mark: Mark,
    pub writes: Vec<(String, Option<Vec<u8>>)>,
}

pub fn encode(mark: Mark, writes: &Overlay) -> io::Result<Vec<u8>> {
    let body = borsh::to_vec(&(mark.number, mark.digest, writes))?;
    let header: Header = (MAGIC, body.len() as u64, xxh3_64(&body));
    Ok([borsh::to_vec(&header)?, body].concat())
}

/// A file's whole frames. It passes over damage, which shows in their numbers or their digest.
pub struct Frames<'a> {
    reader: BufReader<&'a File>,
    length: u64,
    /// Where the last whole frame ended.
    pub end: u64,
}

impl<'a> Frames<'a> {
    pub fn new(mut file: &'a File) -> io::Result<Self> {
        file.rewind()?;
        Ok(Self {
            length: file.metadata()?.len(),
            reader: BufReader::new(file),
            end: 0,
        })
    }

    pub fn next(&mut self) -> io::Result<Option<Frame>> {
        let mut start = self.end;
        while start + HEADER_BYTES as u64 <= self.length {
            if let Some(frame) = self.read_at(start)? {
                return Ok(Some(frame));
            }
            self.reader.seek(SeekFrom::Start(start + 1))?;
            start += self.reader.skip_until(MAGIC[0])?.max(1) as u64;
            self.reader.seek_relative(-1)?;
        }
        Ok(None)
    }

    fn read_at(&mut self, start: u64) -> io::Result<Option<Frame>> {
        let (magic, length, checksum): Header = borsh::from_slice(&self.bytes(HEADER_BYTES)?)?;
        let body_start = start + HEADER_BYTES as u64;
        if magic != MAGIC || length > self.length - body_start {
            return Ok(None);
        }
        let body = self.bytes(length as usize)?;
        if xxh3_64(&body) != checksum {
            return Ok(None);
        }
        let (number, digest, writes) = borsh::from_slice(&body)?;
        self.end = body_start + length;
        Ok(Some(Frame {
            mark: Mark { number, digest },
            writes,
        }))
    }

    fn bytes(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; count];
        self.reader.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}
