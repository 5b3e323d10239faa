//! Opening a database that may be damaged. sled can then fail, panic or hang, so it gets a thread.

use std::path::Path;
use std::sync::Once;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use super::content::Mark;
use super::error::{DamageError, StoreError, unusable};
use super::files;
use super::tree::Tree;

const THREAD: &str = "probe";
const PATIENCE: Duration = Duration::from_secs(30);
/// Larger databases get longer.
const SLOWEST_BYTES_A_SECOND: u64 = 1 << 20;

/// A database that opens, and from which every value has been read.
pub struct Probed {
    pub tree: Tree,
    /// How far it claims to have got. One of format 1 does not say.
    pub mark: Option<Mark>,
    /// Whether it holds what its mark says.
    pub is_consistent: bool,
}

pub struct Probe {
    result: Receiver<Result<Probed, StoreError>>,
    patience: Duration,
}

impl Probe {
    pub fn start(folder: &Path) -> Result<Self, StoreError> {
        log_panics();
        let (sender, result) = mpsc::channel();
        let path = folder.to_owned();
        let bytes = files::length(&folder.join("db"));
        thread::Builder::new()
            .name(THREAD.to_owned())
            .spawn(move || drop(sender.send(read(&path))))
            .map_err(unusable(folder))?;
        Ok(Self {
            result,
            patience: PATIENCE + Duration::from_secs(bytes / SLOWEST_BYTES_A_SECOND),
        })
    }

    /// The outer error is not the database's fault.
    pub fn finish(self) -> Result<Result<Probed, DamageError>, StoreError> {
        match self.result.recv_timeout(self.patience) {
            Ok(Ok(probed)) => Ok(Ok(probed)),
            Ok(Err(error)) => error.into_fault().map(Err),
            Err(RecvTimeoutError::Disconnected) => Ok(Err(DamageError::Crashes)),
            Err(RecvTimeoutError::Timeout) => Ok(Err(DamageError::Hangs)),
        }
    }
}

fn read(folder: &Path) -> Result<Probed, StoreError> {
    // sled would make a new one.
    if files::length(&folder.join("db")) == 0 {
        return Err(DamageError::Missing("db").into());
    }
    let tree = Tree::open(folder)?;
    let mark = tree.mark()?;
    let found = Mark::first(&tree)?;
    Ok(Probed {
        tree,
        mark,
        is_consistent: mark.is_some_and(|mark| mark.digest == found.digest),
    })
}

/// A panic in a probe is a finding, and must not look like a crash of the bot.
fn log_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() == Some(THREAD) {
                tracing::warn!(cause = panic.payload_as_str(), "sled gave up");
            } else {
                usual(panic);
            }
        }));
    });
}
