use jiff::SignedDuration;

use crate::app::snapshot::{LeagueSnapshot, Snapshot};
use crate::app::update::readable;
use crate::app::work::claims::Claim;
use crate::play::delivery::{Barrier, Letter, Posted, Thread, ThreadKind};
use crate::play::league::LeagueEvent;
use crate::play::{ChannelId, Locale, MessageId, Place, Profile, UserId};
use crate::play::{Numbered, Outbox};
use crate::store::{StoreError, TableRecord, Transaction};

/// Why a message or a thread did not come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    /// It may well work next time.
    Failed,
    /// It will, after so long.
    RateLimited(SignedDuration),
    Denied(Barrier),
}

/// A table's message that has arrived.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sent {
    /// The live one's, if that was edited. `None` if Discord did not say.
    pub message: Option<MessageId>,
    /// Whether the one before it has been shrunk on the way.
    pub tidied: bool,
}

/// The duty to shrink the oldest of a table's spent messages.
pub struct Tidying {
    pub snapshot: Snapshot,
    pub posted: Posted,
    pub(super) number: u64,
    _claim: Claim,
}

impl Tidying {
    pub(in crate::app) fn new(
        tx: &Transaction,
        record: TableRecord,
        claim: Claim,
    ) -> Result<Option<Self>, StoreError> {
        let Some(Numbered {
            number,
            item: posted,
        }) = record.delivery.spent.first().cloned()
        else {
            return Ok(None);
        };
        Ok(Some(Self {
            snapshot: Snapshot::of(tx, record)?,
            posted,
            number,
            _claim: claim,
        }))
    }
}

/// The duty to send the first of a table's letters.
pub struct Mail {
    pub snapshot: Snapshot,
    pub letter: Letter,
    /// For a direct message: its channel, if that is known. Whoever opens one notes it here.
    pub channel: Option<ChannelId>,
    /// Of whoever reads it.
    pub locale: Option<Locale>,
    pub(super) number: u64,
    _claim: Claim,
}

/// The duty to open a table's thread.
pub struct Opening {
    pub snapshot: Snapshot,
    pub kind: ThreadKind,
    /// Whether an earlier attempt may have made it without hearing so.
    pub may_exist: bool,
    _claim: Claim,
}

/// The duty to tell a league's news.
pub struct Bulletin {
    pub snapshot: LeagueSnapshot,
    pub place: Place,
    pub outbox: Outbox<LeagueEvent>,
    /// It is edited while sign-up is open, and closed afterwards.
    pub sign_up: Option<MessageId>,
    pub(in crate::app) _claim: Claim,
}

impl Mail {
    pub(in crate::app) fn new(
        tx: &Transaction,
        record: TableRecord,
        claim: Claim,
    ) -> Result<Option<Self>, StoreError> {
        let Some(&Numbered {
            number,
            item: letter,
        }) = record.delivery.letters.first()
        else {
            return Ok(None);
        };
        let profile = letter
            .to()
            .map_or(Ok(None), |user| readable(tx.get::<Profile>(user)))?;
        let (channel, snapshot) = (
            profile.as_ref().and_then(|profile| profile.direct_channel),
            Snapshot::of(tx, record)?,
        );
        Ok(Some(Self {
            locale: profile
                .as_ref()
                .and_then(Profile::reads)
                .or(snapshot.locale.as_ref())
                .cloned(),
            snapshot,
            letter,
            channel,
            number,
            _claim: claim,
        }))
    }

    /// Whom it would show the game, who is only invited to it, and so has to be able to see it.
    pub fn guest(&self) -> Option<UserId> {
        match self.letter {
            Letter::Ping(user) | Letter::Parked(user) => {
                self.snapshot.table.seats().is_guest(user).then_some(user)
            }
            Letter::AddToThread(_) | Letter::ThreadLink(_) => None,
        }
    }

    pub fn nonce(&self) -> String {
        nonce(!self.snapshot.table.id.0, self.number)
    }
}

impl Opening {
    /// The attempt is on disk before it is made.
    pub(in crate::app) fn new(
        tx: &mut Transaction,
        mut record: TableRecord,
        claim: Claim,
    ) -> Result<Option<Self>, StoreError> {
        let Thread::Wanted { kind, attempted } = record.delivery.thread else {
            return Ok(None);
        };
        record.delivery.thread = Thread::Wanted {
            kind,
            attempted: true,
        };
        tx.put(&record)?;
        Ok(Some(Self {
            snapshot: Snapshot::of(tx, record)?,
            kind,
            may_exist: attempted,
            _claim: claim,
        }))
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
