//! Asking for a game, and waiting for one.

use jiff::{SignedDuration, Timestamp};

use super::call::{Call, Error};
use super::delivery::{Undelivered, nonce};
use super::snapshot::Snapshot;
use super::state::App;
use super::update::{circumstances, isolated, readable, save};
use super::work::claims::Claim;
use super::{matching, names, preferences};
use crate::play::access::{Inquiry, Membership};
use crate::play::delivery::ThreadKind;
use crate::play::seek::Seek;
use crate::play::{Locale, Names, Refusal, SeekId};
use crate::store::{Index, SeekRecord, StoreError, TableRecord, Transaction};

const RETRY: SignedDuration = SignedDuration::from_mins(2);

pub enum Sought {
    Seated(Box<Snapshot>),
    Waiting(Box<Waiting>),
}

pub struct Waiting {
    pub own: SeekRecord,
    /// Whether they were not waiting before.
    pub is_new: bool,
    /// Who waits for another kind of game.
    pub others: Vec<Seek>,
    pub names: Names,
}

impl Waiting {
    /// The most that are named.
    const OTHERS: usize = 4;
}

/// The duty to tell somebody that nobody came.
pub struct Lapse {
    pub record: SeekRecord,
    pub names: Names,
    pub locale: Option<Locale>,
    _claim: Claim,
}

impl App {
    /// Takes a free seat, or starts a game with those who wait, or else waits.
    pub fn seek(
        &self,
        call: &Call,
        seek: Seek,
        thread: Option<ThreadKind>,
    ) -> Result<Sought, Error> {
        let (server, now) = (call.server()?, call.now);
        self.request(call, |tx| {
            let earlier = matching::load(tx, Index::SeeksOf(seek.user))?
                .into_iter()
                .find(|record| record.server == server);
            if let Some(SeekRecord {
                found: Some(table),
                due,
                ..
            }) = earlier
                && now < due
                && let Some(record) =
                    readable(tx.get::<TableRecord>(table))?.filter(|record| record.table.is_open())
            {
                return Ok(Sought::Seated(Snapshot::of(tx, record)?.into()));
            }
            self.limits.admit_user(tx, call)?;
            names::remember(tx, call)?;
            preferences::remember_locale(tx, call)?;
            let id = earlier
                .as_ref()
                .map_or(SeekId(call.id), |earlier| earlier.id);
            let roles = match call.access.membership(Inquiry::Server(server, seek.user))? {
                Membership::Member(roles) => roles.clone(),
                Membership::Outsider | Membership::Unknown => Vec::new(),
            };
            let own = SeekRecord {
                id,
                seek,
                server,
                channel: call.place.channel,
                parent: call.parent,
                thread,
                roles,
                found: None,
                due: seek.end(),
            };
            let (settings, mut others) = (preferences::of_server(tx, Some(server))?, Vec::new());
            for other in matching::waiting(tx, server, self.limits, call)? {
                let mismatch = matching::mismatch(tx, server, seek.user, &[other.seek.user], now)?;
                others.extend(mismatch.map(|mismatch| (other, mismatch)));
            }

            let mut table = if let Some(lobby) = matching::join_lobby(tx, call, &own, &settings)? {
                lobby
            } else if let Some(table) = matching::gather(tx, call, &own, &others, &settings)? {
                self.limits.admit_table(tx, call)?;
                table
            } else {
                tx.put(&own)?;
                let shown = others
                    .iter()
                    .filter(|(other, _)| call.can_see(other.room()));
                let others =
                    Vec::from_iter(shown.map(|(other, _)| other.seek).take(Waiting::OTHERS));
                return Ok(Sought::Waiting(Box::new(Waiting {
                    own,
                    is_new: earlier.is_none_or(|earlier| !earlier.is_waiting(now)),
                    names: names::load(tx, Some(server), others.iter().map(|other| other.user))?,
                    others,
                })));
            };
            save(tx, &mut table, now)?;
            Ok(Sought::Seated(Snapshot::of(tx, table)?.into()))
        })
    }

    pub fn stop_waiting(&self, call: &Call, id: SeekId) -> Result<(), Error> {
        self.request(call, |tx| {
            let own = tx
                .get::<SeekRecord>(id)?
                .filter(|record| record.seek.user == call.who.id && record.found.is_none());
            Ok(tx.remove::<SeekRecord>(own.ok_or(Refusal::NotWaiting)?.id)?)
        })
    }

    pub fn lapse_told(
        &self,
        lapse: Lapse,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let note = |tx: &mut Transaction, record: SeekRecord| {
            Ok(match outcome {
                // They have asked again meanwhile.
                _ if record != lapse.record => Ok(()),
                Err(Undelivered::Failed | Undelivered::RateLimited(_)) => tx.put(&SeekRecord {
                    due: now + RETRY,
                    ..record
                }),
                _ => tx.remove::<SeekRecord>(record.id),
            }?)
        };
        self.store
            .transact(|tx| isolated(tx, lapse.record.id, note).map(drop))
    }
}

impl Lapse {
    /// `None` if there is nothing to tell, or not yet.
    pub(super) fn new(
        tx: &mut Transaction,
        record: SeekRecord,
        claim: Claim,
        now: Timestamp,
    ) -> Result<Option<Self>, Error> {
        let user = record.seek.user;
        let due = circumstances(tx, [user], now)?.profile(user).reachable(now);
        if record.found.is_some() {
            tx.remove::<SeekRecord>(record.id)?;
        } else if due > now {
            tx.put(&SeekRecord { due, ..record })?;
        } else {
            let server = Some(record.server);
            let locale = preferences::of_server(tx, server)?.reads().cloned();
            return Ok(Some(Self {
                names: names::load(tx, server, [user])?,
                locale,
                record,
                _claim: claim,
            }));
        }
        Ok(None)
    }

    pub fn nonce(&self) -> String {
        nonce(
            !self.record.id.0,
            self.record.seek.since.as_second().unsigned_abs(),
        )
    }
}
