use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::error::{FORMAT, StoreError};
use super::transaction::Overlay;

/// Beside sled's files, so that a newer store is recognised before sled touches it.
const FORMAT_FILE: &str = "FORMAT";
const LOCK_WAIT: Duration = Duration::from_secs(1);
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
        if format(folder)?.is_none() {
            set_format(folder, FORMAT)?;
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

/// `None` for a new store. A format from the future is an error.
pub fn format(folder: &Path) -> Result<Option<u64>, StoreError> {
    let text = match fs::read_to_string(folder.join(FORMAT_FILE)) {
        Ok(text) if text.is_empty() => return Ok(None),
        Ok(text) => text,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(StoreError::Folder(folder.to_owned(), error)),
    };
    match text.trim().parse() {
        Ok(known @ 1..=FORMAT) => Ok(Some(known)),
        _ => Err(StoreError::Newer(folder.to_owned(), text.trim().to_owned())),
    }
}

pub fn set_format(folder: &Path, format: u64) -> Result<(), StoreError> {
    let (path, new) = (folder.join(FORMAT_FILE), folder.join("FORMAT.new"));
    let write = || {
        let mut file = File::create(&new)?;
        write!(file, "{format}")?;
        file.sync_all()?;
        fs::rename(&new, &path)?;
        // Only Unix can sync a folder, and with it the rename.
        if cfg!(unix) {
            File::open(folder)?.sync_all()
        } else {
            Ok(())
        }
    };
    write().map_err(|error| StoreError::Folder(folder.to_owned(), error))
}

/// Removes what a kill can leave half written while sled starts, and sled then takes for corruption.
/// Neither file holds data: a snapshot is rebuilt from the last one and the log.
fn sweep(folder: &Path) -> io::Result<()> {
    let db = File::options()
        .append(true)
        .create(true)
        .open(folder.join("db"))?;
    // sled's threads let go of a store a moment after it is closed.
    let deadline = Instant::now() + LOCK_WAIT;
    while db.try_lock().is_err() {
        if Instant::now() > deadline {
            // They are not leftovers if another process is at work here. sled will say so.
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(10));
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
