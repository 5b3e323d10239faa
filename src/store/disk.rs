use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::StoreError;

pub const FORMAT: &str = "1";
/// Beside sled's files, so that a newer store is recognised before sled touches it.
const FORMAT_FILE: &str = "FORMAT";
const CACHE_BYTES: u64 = 16 << 20;

pub struct Disk {
    pub db: sled::Db,
    file: File,
}

impl Disk {
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let unusable = |error: io::Error| StoreError::Folder(folder.to_owned(), error);
        fs::create_dir_all(folder).map_err(unusable)?;
        match fs::read_to_string(folder.join(FORMAT_FILE)) {
            Ok(format) if format.trim() == FORMAT => {}
            Ok(format) if !format.is_empty() => {
                return Err(StoreError::Newer(folder.to_owned(), format.trim().to_owned()));
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(unusable(error)),
            _ => {
                let mut file = File::create(folder.join(FORMAT_FILE)).map_err(unusable)?;
                file.write_all(FORMAT.as_bytes()).and_then(|()| file.sync_all()).map_err(unusable)?;
            }
        }
        let db = sled::Config::new().path(folder).cache_capacity(CACHE_BYTES).open().map_err(|error| match error {
            sled::Error::Io(error) if error.to_string().contains("could not acquire lock") => {
                StoreError::Locked(folder.to_owned())
            }
            sled::Error::Io(error) => unusable(error),
            error => error.into(),
        })?;
        let file = File::options().append(true).open(folder.join("db")).map_err(unusable)?;
        Ok(Self { db, file })
    }

    /// sled's `flush` is no fsync on Linux, and its `flush_async` can deadlock.
    pub fn sync(&self) -> Result<(), StoreError> {
        self.db.flush()?;
        Ok(self.file.sync_data().map_err(sled::Error::Io)?)
    }
}
