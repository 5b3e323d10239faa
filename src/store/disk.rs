use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{Overlay, StoreError};

pub const FORMAT: &str = "1";
/// Beside sled's files, so that a newer store is recognised before sled touches it.
const FORMAT_FILE: &str = "FORMAT";
const CACHE_BYTES: u64 = 16 << 20;

pub struct Disk {
    pub db: sled::Db,
    file: File,
    /// How many batches have been written, and how many of those are on disk.
    written: AtomicU64,
    synced: Mutex<u64>,
}

impl Disk {
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let unusable = |error: io::Error| StoreError::Folder(folder.to_owned(), error);
        fs::create_dir_all(folder).map_err(unusable)?;
        match fs::read_to_string(folder.join(FORMAT_FILE)) {
            Ok(format) if format.trim() == FORMAT => {}
            Ok(format) if !format.is_empty() => {
                return Err(StoreError::Newer(
                    folder.to_owned(),
                    format.trim().to_owned(),
                ));
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(unusable(error)),
            _ => {
                let mut file = File::create(folder.join(FORMAT_FILE)).map_err(unusable)?;
                file.write_all(FORMAT.as_bytes())
                    .and_then(|()| file.sync_all())
                    .map_err(unusable)?;
            }
        }
        sweep(folder).map_err(unusable)?;
        let db = sled::Config::new()
            .path(folder)
            .cache_capacity(CACHE_BYTES)
            .open()
            .map_err(|error| match error {
                sled::Error::Io(error) if error.to_string().contains("could not acquire lock") => {
                    StoreError::Locked(folder.to_owned())
                }
                sled::Error::Io(error) => unusable(error),
                error => error.into(),
            })?;
        let file = File::options()
            .append(true)
            .open(folder.join("db"))
            .map_err(unusable)?;
        Ok(Self {
            db,
            file,
            written: AtomicU64::new(0),
            synced: Mutex::new(0),
        })
    }

    /// Returns a ticket for [`Self::sync`]. Keeps in `snapshot` what the writes replace.
    pub fn write(&self, writes: Overlay, mut snapshot: Option<&mut Overlay>) -> sled::Result<u64> {
        if !writes.is_empty() {
            let mut batch = sled::Batch::default();
            for (key, value) in writes {
                if let Some(snapshot) = snapshot
                    .as_mut()
                    .filter(|snapshot| key.starts_with("r/") && !snapshot.contains_key(&key))
                {
                    snapshot.insert(key.clone(), self.db.get(&key)?.map(|old| old.to_vec()));
                }
                match value {
                    Some(value) => batch.insert(key.as_bytes(), value),
                    None => batch.remove(key.as_bytes()),
                }
            }
            self.db.apply_batch(batch)?;
            self.written.fetch_add(1, Ordering::SeqCst);
        }
        Ok(self.written.load(Ordering::SeqCst))
    }

    /// sled's `flush` is no fsync on Linux, and its `flush_async` can deadlock.
    pub fn sync(&self, ticket: u64) -> sled::Result<()> {
        let mut synced = self.synced.lock().unwrap_or_else(PoisonError::into_inner);
        if *synced < ticket {
            let written = self.written.load(Ordering::SeqCst);
            self.db.flush()?;
            self.file.sync_data()?;
            *synced = written;
        }
        Ok(())
    }
}

/// Removes what a kill can leave half written while sled starts, and sled then takes for corruption.
/// Neither file holds data: a snapshot is rebuilt from the last one and the log.
fn sweep(folder: &Path) -> io::Result<()> {
    let db = File::options()
        .append(true)
        .create(true)
        .open(folder.join("db"))?;
    // They are not leftovers if another process is at work here. sled will say so.
    if db.try_lock().is_err() {
        return Ok(());
    }
    let is_new = db.metadata()?.len() == 0;
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|kind| kind == "generating")
            || (is_new && path.ends_with("conf"))
        {
            fs::remove_file(path)?;
        }
    }
    db.unlock()
}
