use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::disk::Disk;
use super::error::StoreError;
use super::transaction::{Overlay, Transaction};

/// Opening is costly, so a store that keeps failing is not reopened for every request.
const REOPEN_AFTER: Duration = Duration::from_secs(1);
/// How many keys a walk reads between other transactions.
const WALK_BATCH: usize = 64;

pub struct Store {
    folder: PathBuf,
    state: Mutex<State>,
}

struct State {
    /// Or when it failed. After a failed write, sled fails until it is reopened.
    disk: Result<Arc<Disk>, Instant>,
    /// During a walk: the records that have changed since it began, as they were.
    snapshot: Option<Overlay>,
}

/// How many records were whole, and what is wrong with the others.
#[derive(Debug, Default)]
pub struct Tally {
    pub whole: usize,
    pub damaged: Vec<StoreError>,
}

/// A record's key, and its JSON if that can be read.
type Found = (String, Result<Vec<u8>, StoreError>);

impl Store {
    /// Opens or creates it, in whichever format it has.
    pub(super) fn open_as_it_is(folder: &Path) -> Result<Self, StoreError> {
        let state = State {
            disk: Ok(Arc::new(Disk::open(folder)?)),
            snapshot: None,
        };
        Ok(Self {
            folder: folder.to_owned(),
            state: Mutex::new(state),
        })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn disk(&self, state: &mut State) -> Result<Arc<Disk>, StoreError> {
        match &state.disk {
            Ok(disk) => Ok(disk.clone()),
            Err(failed) if failed.elapsed() < REOPEN_AFTER => Err(StoreError::Reopening),
            Err(_) => {
                let reopened = Disk::open(&self.folder).map(Arc::new);
                state.disk = reopened.as_ref().cloned().map_err(|_| Instant::now());
                reopened
            }
        }
    }

    /// Runs `work`, and keeps all its writes if it succeeds, or else none.
    pub fn transact<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut state = self.lock();
        let disk = self.disk(&mut state)?;
        let mut transaction = Transaction::new(&disk.db, Overlay::new());
        let result = work(&mut transaction);
        let writes = if result.is_ok() {
            transaction.into_overlay()
        } else {
            Overlay::new()
        };
        let ticket = disk.write(writes, state.snapshot.as_mut());
        drop(state);

        if let Err(error) = ticket.and_then(|ticket| disk.sync(ticket)) {
            let mut state = self.lock();
            if state
                .disk
                .as_ref()
                .is_ok_and(|current| Arc::ptr_eq(current, &disk))
            {
                state.disk = Err(Instant::now());
            }
            return Err(StoreError::from(error).into());
        }
        result
    }

    /// Visits every record's key and JSON as they were at one moment, while transactions go on.
    pub(super) fn walk(
        &self,
        visit: impl FnMut(&str, Vec<u8>) -> Result<(), StoreError>,
    ) -> Result<Tally, StoreError> {
        self.lock().snapshot = Some(Overlay::new());
        let tally = self.walk_snapshot(visit);
        self.lock().snapshot = None;
        tally
    }

    fn walk_snapshot(
        &self,
        mut visit: impl FnMut(&str, Vec<u8>) -> Result<(), StoreError>,
    ) -> Result<Tally, StoreError> {
        let mut tally = Tally::default();
        let mut next = Some("r/".to_owned());
        while let Some(from) = next {
            let records;
            (records, next) = self.read_snapshot(&from)?;
            for (key, json) in records {
                match json.and_then(|json| visit(&key, json)) {
                    Ok(()) => tally.whole += 1,
                    Err(error @ StoreError::Damaged { .. }) => tally.damaged.push(error),
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(tally)
    }

    /// Some records, and the key to go on from.
    fn read_snapshot(&self, from: &str) -> Result<(Vec<Found>, Option<String>), StoreError> {
        let mut state = self.lock();
        let disk = self.disk(&mut state)?;
        let snapshot = Transaction::new(&disk.db, state.snapshot.take().unwrap_or_default());
        let page = snapshot.records_from(from, WALK_BATCH)?;
        let mut records = Vec::new();
        for key in page.keys {
            let json = snapshot.json(&key).map(Option::unwrap_or_default);
            records.push((key, json));
        }
        state.snapshot = Some(snapshot.into_overlay());
        Ok((records, page.next))
    }
}
