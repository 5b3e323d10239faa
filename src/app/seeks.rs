//! Finding somebody a game. People are seated in the transaction that ends their wait, so nobody is
//! seated twice.

use jiff::{SignedDuration, Timestamp};

use super::call::{Call, Error};
use super::delivery::{Undelivered, nonce};
use super::limits::Limits;
use super::snapshot::Snapshot;
use super::state::App;
use super::update::{apply, circumstances, isolated, readable, save};
use super::work::claims::Claim;
use super::{names, preferences};
use crate::play::seek::{Candidate, Party, Seek};
use crate::play::table::{Act, Action, Actor, Table};
use crate::play::{
    Locale, Names, Place, Rating, Refusal, SeekId, ServerId, ServerSettings, Settings, TableId,
    UserId,
};
use crate::store::{
    Delivery, Index, News, SeekRecord, StoreError, TableRecord, ThreadKind, Transaction,
};

/// The most lobbies, and the most waiting people, that one search weighs.
const WEIGHED: usize = 100;
/// For how long asking again leads to the game that was just found.
const DOUBLE_PRESS: SignedDuration = SignedDuration::from_mins(1);
const RETRY: SignedDuration = SignedDuration::from_mins(2);

pub enum Sought {
    Seated(Box<Snapshot>),
    Waiting(Waiting),
}

pub struct Waiting {
    pub own: SeekRecord,
    /// Whether they were not waiting before.
    pub is_new: bool,
    /// Who waits for another kind of game.
    pub others: Vec<Seek>,
    pub names: Names,
}

/// The duty to tell somebody that nobody came.
pub struct Lapse {
    pub record: SeekRecord,
    pub names: Names,
    pub locale: Option<Locale>,
    _claim: Claim,
}

pub fn load(tx: &Transaction, index: Index) -> Result<Vec<SeekRecord>, StoreError> {
    let ids = tx.newest(index, WEIGHED)?.into_iter();
    ids.filter_map(|id| readable(tx.get(SeekId(id))).transpose())
        .collect()
}

/// Those who can be given a seat.
fn waiting(
    tx: &Transaction,
    server: ServerId,
    limits: Limits,
    call: &Call,
) -> Result<Vec<SeekRecord>, StoreError> {
    let mut waiting = Vec::new();
    for record in load(tx, Index::Seeks(server))? {
        if record.is_waiting(call.now)
            && record.seek.user != call.who.id
            && !limits.is_busy(tx, record.seek.user)?
        {
            waiting.push(record);
        }
    }
    Ok(waiting)
}

/// On average, between `user` and each of `others`.
fn mismatch(
    tx: &Transaction,
    server: ServerId,
    user: UserId,
    others: &[UserId],
    now: Timestamp,
) -> Result<u32, StoreError> {
    let candidate = |user: UserId| -> Result<Candidate, StoreError> {
        let rating = readable(tx.get((server, user)))?.unwrap_or_else(|| Rating::new(server, user));
        Ok(Candidate::new(
            readable(tx.get(user))?.unwrap_or_default(),
            &rating,
            now,
        ))
    };
    let (own, mut sum) = (candidate(user)?, 0);
    for &other in others {
        sum += own.mismatch(candidate(other)?);
    }
    Ok(sum / others.len().max(1) as u32)
}

/// `None` if the table does not fit.
fn mismatch_at(
    tx: &Transaction,
    seek: &Seek,
    record: &TableRecord,
    server: &ServerSettings,
    now: Timestamp,
) -> Result<Option<u32>, StoreError> {
    let (seats, settings) = (record.table.seats(), &record.table.settings);
    let fits = record.is_offered()
        && seek.accepts(settings.players, settings.pace, server.pace)
        && record.table.is_standard()
        && seats.seat_of(seek.user).is_err();
    fits.then(|| {
        mismatch(
            tx,
            server.server,
            seek.user,
            &Vec::from_iter(seats.people()),
            now,
        )
    })
    .transpose()
}

fn end_wait(
    tx: &mut Transaction,
    record: SeekRecord,
    table: TableId,
    now: Timestamp,
) -> Result<(), StoreError> {
    tx.put(&SeekRecord {
        found: Some(table),
        due: now + DOUBLE_PRESS,
        ..record
    })
}

fn seat(
    tx: &mut Transaction,
    table: &mut TableRecord,
    seeker: SeekRecord,
    call: &Call,
) -> Result<(), Error> {
    let user = seeker.seek.user;
    if user != call.who.id {
        table.delivery.outbox.push(News::Found(user));
    }
    apply(
        tx,
        table,
        Action::By(
            Actor {
                user,
                manager: false,
            },
            Act::SitDown,
        ),
        call.now,
    )?;
    Ok(end_wait(tx, seeker, table.table.id, call.now)?)
}

/// Gives a lobby's free seats to those who wait for one like it.
pub fn fill(
    tx: &mut Transaction,
    table: &mut TableRecord,
    limits: Limits,
    call: &Call,
) -> Result<(), Error> {
    while let Some(server) = table.delivery.place.server.filter(|_| table.is_offered()) {
        let (settings, mut fitting) = (preferences::of_server(tx, Some(server))?, Vec::new());
        for seeker in waiting(tx, server, limits, call)? {
            fitting.extend(
                mismatch_at(tx, &seeker.seek, table, &settings, call.now)?
                    .map(|mismatch| (mismatch, seeker)),
            );
        }
        let Some((_, best)) = fitting
            .into_iter()
            .min_by_key(|(mismatch, seeker)| (*mismatch, seeker.seek.since))
        else {
            break;
        };
        seat(tx, table, best, call)?;
    }
    Ok(())
}

fn best_lobby(
    tx: &Transaction,
    seek: &Seek,
    server: &ServerSettings,
    now: Timestamp,
) -> Result<Option<TableRecord>, StoreError> {
    let mut fitting = Vec::new();
    for id in tx.newest(Index::FreeSeats(server.server), WEIGHED)? {
        if let Some(table) = readable(tx.get(TableId(id)))? {
            fitting.extend(
                mismatch_at(tx, seek, &table, server, now)?.map(|mismatch| (mismatch, table)),
            );
        }
    }
    Ok(fitting
        .into_iter()
        .min_by_key(|(mismatch, record)| (*mismatch, record.table.since))
        .map(|(_, table)| table))
}

/// Opens a table where the first of them who has room for it asked.
fn open_for(
    tx: &mut Transaction,
    own: SeekRecord,
    guests: Vec<SeekRecord>,
    settings: Settings,
    call: &Call,
) -> Result<TableRecord, Error> {
    let has_room = |seeker: &&SeekRecord| {
        seeker.thread.is_some()
            || tx
                .newest(Index::Open(seeker.channel), 1)
                .is_ok_and(|open| open.is_empty())
    };
    let host = [&own]
        .into_iter()
        .chain(&guests)
        .find(has_room)
        .unwrap_or(&own);
    let delivery = Delivery::new(
        Place {
            server: Some(host.server),
            channel: host.channel,
        },
        host.thread,
    );
    let seed = settings.seed_or(call.random);
    let (table, events) = Table::open(
        TableId(call.id),
        call.who.id,
        settings,
        seed,
        &circumstances(tx, [], call.now)?,
    )?;
    let mut record = TableRecord { table, delivery };
    record.delivery.tell(events);
    for guest in guests {
        seat(tx, &mut record, guest, call)?;
    }
    end_wait(tx, own, record.table.id, call.now)?;
    Ok(record)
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
            let earlier = load(tx, Index::SeeksOf(seek.user))?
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
            let own = SeekRecord {
                id,
                seek,
                server,
                channel: call.place.channel,
                thread,
                found: None,
                due: seek.end(),
            };
            let (settings, mut others) = (
                preferences::of_server(tx, Some(server))?,
                waiting(tx, server, self.limits, call)?,
            );
            let weigh = |other: &SeekRecord| {
                Ok((
                    other.seek,
                    mismatch(tx, server, seek.user, &[other.seek.user], now)?,
                ))
            };
            let weighed: Vec<(Seek, u32)> = others
                .iter()
                .map(weigh)
                .collect::<Result<_, StoreError>>()?;
            let mut table = if let Some(mut lobby) = best_lobby(tx, &seek, &settings, now)? {
                seat(tx, &mut lobby, own, call)?;
                lobby
            } else if let Some(Party { pace, guests }) = seek.best_party(&weighed, settings.pace) {
                self.limits.admit_table(tx, call)?;
                others.retain(|other| guests.contains(&other.seek.user));
                open_for(
                    tx,
                    own,
                    others,
                    Settings {
                        players: guests.len() + 1,
                        pace,
                        ..settings.usual_game()
                    },
                    call,
                )?
            } else {
                tx.put(&own)?;
                return Ok(Sought::Waiting(Waiting {
                    own,
                    is_new: earlier.is_none_or(|earlier| !earlier.is_waiting(now)),
                    names: names::load(
                        tx,
                        Some(server),
                        others.iter().map(|other| other.seek.user),
                    )?,
                    others: others.iter().map(|other| other.seek).collect(),
                }));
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
