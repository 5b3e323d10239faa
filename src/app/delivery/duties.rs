use crate::app::names::{LeagueSnapshot, Snapshot};
use crate::app::work::claims::Claim;
use crate::play::Place;
use crate::play::league::LeagueEvent;
use crate::store::{Barrier, Letter, Outbox};

/// Why a message or a thread did not come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    /// It may well work next time.
    Failed,
    Denied(Barrier),
}

/// The duty to send the first of a table's direct messages.
pub struct Mail {
    pub snapshot: Snapshot,
    pub letter: Letter,
    pub(in crate::app) number: u64,
    pub(in crate::app) _claim: Claim,
}

/// The duty to open a table's thread.
pub struct Opening {
    pub snapshot: Snapshot,
    pub(in crate::app) _claim: Claim,
}

/// The duty to tell a league's news.
pub struct Bulletin {
    pub snapshot: LeagueSnapshot,
    pub place: Place,
    pub outbox: Outbox<LeagueEvent>,
    pub(in crate::app) _claim: Claim,
}

impl Mail {
    pub fn nonce(&self) -> String {
        nonce(!self.snapshot.table.id.0, self.number)
    }
}

impl Bulletin {
    pub fn nonce(&self) -> String {
        nonce(self.snapshot.league.id.0, self.outbox.last())
    }
}

/// The same for every attempt at the same message, so that Discord can drop repeats.
pub fn nonce(source: u64, number: u64) -> String {
    format!("{source:x}-{:x}", number as u32)
}
