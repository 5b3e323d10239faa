//! The authority: the one way to change state, the one tick, and the one way to speak unprompted.
//!
//! Everything here blocks, and takes the time as a value.

mod claims;
mod outbox;
mod tables;
mod tick;

use jiff::Timestamp;

use crate::play::{IslandOrder, Person, Place, Refusal, TableId};
use crate::store::{Store, StoreError};
use claims::Claims;
pub use outbox::{Delivery, Notice};
pub use tick::Job;

pub struct App {
    store: Store,
    claims: Claims,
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

#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    Store(StoreError),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl App {
    pub fn new(store: Store) -> Self {
        Self { store, claims: Claims::default() }
    }

    /// Resolves when a tick may find new work.
    pub async fn stirred(&self) {
        self.claims.stirred().await;
    }
}

fn chart(order: IslandOrder) -> crate::rules::Map {
    crate::island::generate(order.size, order.players, order.seed)
}
