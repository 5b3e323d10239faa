//! Copies that are kept for a while, for whoever wants to get something out of them by hand. They
//! hold names too, so they stay no longer than backups do by default.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;

use super::files;

const KEPT: Duration = Duration::from_secs(7 * 24 * 3600);
const DAMAGED: &str = "damaged-";
const REPLACED: &str = "before-";
/// How the extensions begin of what can lie beside a store, also after a kill.
const BESIDE: [&str; 4] = [REPLACED, "checking-", "restoring", "format-"];

/// Makes a folder in the store for damaged files.
pub fn for_damage(folder: &Path) -> io::Result<PathBuf> {
    let path = folder.join(format!("{DAMAGED}{}", Timestamp::now().as_microsecond()));
    fs::create_dir(&path)?;
    Ok(path)
}

/// Moves a whole store out of the way.
pub fn store(folder: &Path) -> io::Result<PathBuf> {
    let path =
        folder.with_added_extension(format!("{REPLACED}{}", Timestamp::now().as_millisecond()));
    // Its week begins now. Only Unix can open a folder.
    if cfg!(unix) {
        File::open(folder)?.set_modified(SystemTime::now())?;
    }
    match files::rename(folder, &path) {
        Err(error) if files::is_mount_point(&error) => files::copy(folder, &path)?,
        moved => moved?,
    }
    Ok(path)
}

/// Removes the old ones in and beside the store in `folder`. A failure is logged, and stops nothing.
pub fn expire(folder: &Path) {
    let own = folder.file_name().unwrap_or_default().to_string_lossy();
    let beside = BESIDE.map(|extension| (files::parent(folder), format!("{own}.{extension}")));
    for (parent, prefix) in beside.into_iter().chain([(folder, DAMAGED.to_owned())]) {
        for name in files::names(parent).unwrap_or_default() {
            let path = parent.join(&name);
            if name.starts_with(&prefix)
                && files::age(&path).is_some_and(|age| age > KEPT)
                && let Err(error) = files::remove(&path)
            {
                tracing::error!(%error, "cannot remove {}", path.display());
            }
        }
    }
}
