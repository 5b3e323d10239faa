//! Writing to both copies. The order of the locks is `renewal`, `synced`, `written`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::content::{Mark, Overlay};
use super::error::{StoreError, unusable};
use super::journal::{self, Segment};
use super::manifest::{self, Head};
use super::recent::Recent;
use super::recovery::{self, Recovered};
use super::replay::Replay;
use super::tree::Tree;
use super::{aside, checkpoint, files};

/// The journal may grow as large as the checkpoint, within these bounds. Reading it takes memory.
const SHORTEST_JOURNAL: u64 = 1 << 20;
const LONGEST_JOURNAL: u64 = 64 << 20;
/// So that forgotten names do not linger.
const RENEW_EVERY: Duration = Duration::from_secs(24 * 3600);
const RENEW_RETRY: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, PartialEq)]
pub enum Durability {
    /// Nobody hears of it before it is on disk.
    Synced,
    /// It outlasts a kill, but reaches the disk only with the next write that is synced.
    Lazy,
}

pub struct Disk {
    folder: PathBuf,
    pub tree: Tree,
    pub recent: Recent,
    has_snapshot: bool,
    written: Mutex<Progress>,
    /// `None` once the batches after it have been taken back.
    synced: Mutex<Option<Progress>>,
    renewal: Mutex<Due>,
    failed: AtomicBool,
}

#[derive(Clone)]
struct Progress {
    segment: Segment,
    mark: Mark,
    /// The last batch that is not lazy.
    urgent: u64,
}

/// The checkpoint is renewed at this time, or at this length of the journal.
struct Due {
    at: Instant,
    length: u64,
}

impl Due {
    fn of(folder: &Path) -> Self {
        let path = folder.join(checkpoint::FILE);
        let age = files::age(&path).unwrap_or_default();
        Self {
            at: Instant::now() + RENEW_EVERY.saturating_sub(age),
            length: files::length(&path).clamp(SHORTEST_JOURNAL, LONGEST_JOURNAL),
        }
    }
}

impl Disk {
    pub fn open(folder: &Path, backups: Option<&Path>) -> Result<Self, StoreError> {
        let Recovered {
            tree,
            segment,
            head,
        } = recovery::recover(folder, backups)?;
        let progress = Progress {
            segment,
            mark: head.mark,
            urgent: 0,
        };
        Ok(Self {
            folder: folder.to_owned(),
            tree,
            recent: Recent::default(),
            has_snapshot: head.has_snapshot,
            written: Mutex::new(progress.clone()),
            synced: Mutex::new(Some(progress)),
            renewal: Mutex::new(Due::of(folder)),
            failed: AtomicBool::new(false),
        })
    }

    /// Whether it has to be opened anew, which also mends it.
    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::SeqCst) || self.tree.has_failed()
    }

    pub fn fail(&self) {
        self.failed.store(true, Ordering::SeqCst);
    }

    /// Returns the number of the last batch that has to be waited for, with [`Self::sync`].
    pub fn write(&self, writes: Overlay, durability: Durability) -> Result<u64, StoreError> {
        let mut written = self.written.lock();
        if writes.is_empty() {
            return Ok(written.urgent);
        }
        if self.has_failed() {
            return Err(StoreError::Reopening);
        }
        let before = written.segment.clone();
        if let Err(error) = self.append(&mut written, writes) {
            self.fail();
            // Its caller is told that nothing was saved, so the next start must not replay it.
            let _ = before.cut();
            written.segment = before;
            return Err(error);
        }
        if durability == Durability::Synced {
            written.urgent = written.mark.number;
        }
        Ok(written.urgent)
    }

    fn append(&self, written: &mut Progress, writes: Overlay) -> Result<(), StoreError> {
        let unusable = unusable(&self.folder);
        let mark = Mark {
            number: written.mark.number + 1,
            digest: self.tree.digest_after(written.mark, &writes)?,
        };
        written.segment.append(mark, &writes).map_err(unusable)?;
        manifest::note_games(&self.folder, &writes).map_err(unusable)?;
        self.tree.apply(writes, mark)?;
        written.mark = mark;
        Ok(())
    }

    /// Returns once batch `number` is on disk in both copies.
    pub fn sync(&self, number: u64) -> Result<(), StoreError> {
        let mut guard = self.synced.lock();
        let synced = guard.as_mut().ok_or(StoreError::Reopening)?;
        if synced.mark.number >= number {
            return Ok(());
        }
        let written = self.written.lock().clone();
        if let Err(error) = self.sync_up_to(&written) {
            self.fail();
            let _no_more_writes = self.written.lock();
            let _ = synced.segment.cut();
            *guard = None;
            return Err(error);
        }
        *synced = written;
        Ok(())
    }

    fn sync_up_to(&self, written: &Progress) -> Result<(), StoreError> {
        written.segment.sync().map_err(unusable(&self.folder))?;
        self.tree.sync()?;
        let head = Head {
            mark: written.mark,
            has_snapshot: self.has_snapshot,
        };
        // The batch is safe by now, so it must not be called lost.
        if let Err(error) = head.write(&self.folder) {
            tracing::error!(%error, "cannot note how far the store has got");
            self.fail();
        }
        Ok(())
    }

    pub fn is_renewal_due(&self) -> bool {
        let Some(due) = self.renewal.try_lock() else {
            return false;
        };
        Instant::now() >= due.at || self.written.lock().segment.length >= due.length
    }

    /// Folds the journal into a new checkpoint, while writes go on into a new segment. Returns the
    /// store as it was when that began.
    pub fn renew(&self, once_begun: impl FnOnce()) -> Result<Replay, StoreError> {
        let folder = &*self.folder;
        let mut due = self.renewal.lock();
        *due = Due {
            at: Instant::now() + RENEW_RETRY,
            length: u64::MAX,
        };
        let mark = self.begin_segment()?;
        once_begun();
        let mut replay = Replay::read_up_to(folder, mark.number)?;
        replay.expect(mark.number);
        checkpoint::write(folder, &replay, mark).inspect_err(|error| {
            if matches!(error, StoreError::Damage(_)) {
                self.fail();
            }
        })?;
        journal::remove_segments(folder, |first| first <= mark.number).map_err(unusable(folder))?;
        aside::expire(folder);
        *due = Due::of(folder);
        Replay::read_up_to(folder, mark.number)
    }

    fn begin_segment(&self) -> Result<Mark, StoreError> {
        let mut synced = self.synced.lock();
        let mut written = self.written.lock();
        if self.has_failed() {
            return Err(StoreError::Reopening);
        }
        self.sync_up_to(&written).inspect_err(|_| self.fail())?;
        *synced = Some(written.clone());
        // If the new segment's file exists, no later batch may go into the old one.
        written.segment = Segment::open(&self.folder, written.mark.number + 1, 0)
            .map_err(unusable(&self.folder))
            .inspect_err(|_| self.fail())?;
        *synced = Some(written.clone());
        recovery::list_games(&self.folder, &self.tree)?;
        Ok(written.mark)
    }
}
