//! Keeping the data to its owner. Other systems than Unix give new files their folder's rights.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::config::Config;

/// Every file that the process makes from now on is its owner's alone, sled's too.
pub fn create_privately() {
    #[cfg(unix)]
    rustix::process::umask(rustix::fs::Mode::from_raw_mode(0o077));
}

/// Takes other users' rights to the data. Whatever else the host keeps in its folders is left as it
/// is, and then so is that folder.
pub fn tighten(config: &Config) {
    tighten_folder(&config.backups.folder, |name| {
        name.starts_with("chartagon-") && name.contains(".jsonl.gz")
    });
    tighten_folder(&config.data_dir, |name| {
        ["store", "console"].contains(&name) || name.starts_with("store.")
    });
}

fn tighten_folder(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    let is_ours = |path: &PathBuf| is_ours(&path.file_name().unwrap_or_default().to_string_lossy());
    let Ok(paths) = entries(folder) else { return };
    let (ours, others): (Vec<PathBuf>, Vec<PathBuf>) = paths.into_iter().partition(is_ours);
    let mut outcomes = Vec::from_iter(ours.iter().map(|path| (path.as_path(), close_tree(path))));
    if !others.iter().any(|path| is_open(path)) {
        outcomes.push((folder, close(folder)));
    }
    for (path, outcome) in outcomes {
        if let Err(error) = outcome {
            tracing::warn!(%error, "other users may be able to read {}", path.display());
        }
    }
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

fn close_tree(path: &Path) -> io::Result<()> {
    close(path)?;
    if path.is_dir() {
        for inner in entries(path)?.iter().filter(|inner| !inner.is_symlink()) {
            close_tree(inner)?;
        }
    }
    Ok(())
}

fn close(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if is_open(path) {
        use std::os::unix::fs::PermissionsExt;
        fs::set_permissions(path, fs::Permissions::from_mode(mode(path) & 0o700))?;
    }
    Ok(())
}

/// Whether other users than its owner have any right to it.
pub fn is_open(path: &Path) -> bool {
    mode(path) & 0o077 != 0
}

#[cfg(unix)]
fn mode(path: &Path) -> u32 {
    use std::os::unix::fs::PermissionsExt;
    fs::metadata(path).map_or(0, |file| file.permissions().mode())
}

#[cfg(not(unix))]
fn mode(_: &Path) -> u32 {
    0
}
