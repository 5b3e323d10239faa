//! The authority: the one way to change state, the one tick, and the one way to speak unprompted.
//!
//! Everything here blocks, and takes the time as a value.

mod claims;
mod history;
mod leagues;
mod ledger;
mod limits;
mod outbox;
mod people;
mod servers;
mod tables;
mod thinking;
mod tick;

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use jiff::Timestamp;

use crate::play::{Person, Place, Refusal, TableId};
use crate::store::{Backups, Seen, Store, StoreError, Transaction};
use claims::Claims;
pub use history::{Career, Ladder};
pub use leagues::LeagueDuty;
pub use limits::Limits;
use limits::Spending;
pub use outbox::{Mail, Notice, Opening, Undelivered};
pub use servers::Happening;
pub use tables::Changed;
use thinking::Minds;
pub use thinking::Thought;
pub use tick::Job;

pub struct App {
    store: Store,
    claims: Claims,
    minds: Minds,
    limits: Limits,
    spending: Spending,
    /// And when the next is due.
    backups: Option<(Backups, Mutex<Timestamp>)>,
    /// Whether the last tick was, and worked.
    online: AtomicBool,
}

/// Who asks, where and when.
#[derive(Clone, Debug)]
pub struct Call {
    /// The same for a second delivery of the same request, and otherwise unique.
    pub id: u64,
    pub who: Person,
    /// Whether they can manage the server.
    pub manager: bool,
    pub place: Place,
    pub now: Timestamp,
    /// A random number, for whatever needs one.
    pub luck: u64,
    pub anchor: Anchor,
}

/// What a button was made for. A typed command has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    pub table: Option<TableId>,
    pub revision: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl App {
    pub fn new(store: Store, limits: Limits, backups: Option<Backups>) -> std::io::Result<Self> {
        let backups = backups.map(|backups| (backups.clone(), Mutex::new(backups.next())));
        Ok(Self {
            store,
            limits,
            backups,
            spending: Spending::default(),
            claims: Claims::default(),
            minds: Minds::new()?,
            online: AtomicBool::new(false),
        })
    }

    /// Carries out a change once, and lets the tick tell of it.
    fn request<T>(
        &self,
        call: &Call,
        work: impl FnOnce(&mut Transaction) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let result = self
            .store
            .transact(|tx| once(tx, call).and_then(|()| work(tx)));
        self.claims.stir();
        result
    }

    /// Resolves when a tick may find new work.
    pub async fn stirred(&self) {
        self.claims.stirred().await;
    }
}

/// Refuses a request that has been carried out before.
fn once(tx: &mut Transaction, call: &Call) -> Result<(), Error> {
    if tx.get::<Seen>(call.id).is_ok_and(|seen| seen.is_some()) {
        return Err(Refusal::Repeated.into());
    }
    servers::heard_from(tx, call.place.server)?;
    Ok(tx.put(&Seen {
        request: call.id,
        at: call.now,
    })?)
}
