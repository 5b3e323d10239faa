//! Looking at and changing the table that a call is about.

use std::time::Duration;

use super::call::{Anchor, Call, Error};
use super::delivery::Notice;
use super::results::{self, Stakes};
use super::snapshot::Snapshot;
use super::state::{App, admit};
use super::update::{apply, circumstances, ratings, readable, save, update};
use super::{admission, fair_play, lookup, matching, names, preferences, rate_limit};
use crate::play::delivery::{Delivery, News, ThreadKind};
use crate::play::table::{Act, Action, Event, Origin, Phase, Seats, Table};
use crate::play::{Circumstances, Profile, Refusal, Settings, TableId};
use crate::rules::Seat;
use crate::store::{Index, Queue, StoreError, TableRecord, Transaction};

/// How long a change waits for the table's previous message, so that they arrive in order.
const WAIT_FOR_MESSAGE: Duration = Duration::from_secs(1);

pub struct Changed {
    pub table: Table,
    /// The news of the change, if there is any and the outbox is not telling it.
    pub notice: Option<Notice>,
    /// After a move: another game in which it is the caller's turn.
    pub next: Option<Snapshot>,
    /// For a table in another place than the call, whose outbox tells the news there.
    pub elsewhere: Option<Snapshot>,
}

/// A changed table that is not saved yet.
struct Draft {
    record: TableRecord,
    /// The number of the last news from before the change.
    told: u64,
    events: Vec<Event>,
}

impl Draft {
    fn of(record: TableRecord) -> Self {
        Self {
            told: record.delivery.outbox.last(),
            record,
            events: Vec::new(),
        }
    }

    fn new(
        tx: &Transaction,
        call: &Call,
        (table, events): (Table, Vec<Event>),
        thread: Option<ThreadKind>,
    ) -> Result<Self, Error> {
        let mut record = TableRecord {
            table,
            delivery: Delivery::new(call.room(), thread),
        };
        record.delivery.tell(events.clone());
        apply(tx, &mut record, Action::Refresh, call.now)?;
        admission::check(tx, call, &Seats::default(), &record)?;
        Ok(Self {
            record,
            told: 0,
            events,
        })
    }

    fn act(&mut self, tx: &Transaction, call: &Call, act: Act) -> Result<(), Error> {
        let before = self.record.table.seats().clone();
        self.events.extend(apply(
            tx,
            &mut self.record,
            Action::By(call.actor(), act.clone()),
            call.now,
        )?);
        admission::check(tx, call, &before, &self.record)?;
        fair_play::check_act(tx, call.who.id, &act, &self.record.table)
    }
}

/// Why a transaction was given up.
enum Abort<E> {
    Failed(E),
    /// The table's previous message is still on its way.
    Busy(TableId),
}

impl<E: From<Error>> From<StoreError> for Abort<E> {
    fn from(error: StoreError) -> Self {
        Error::from(error).into()
    }
}

impl<E: From<Error>> From<Error> for Abort<E> {
    fn from(error: Error) -> Self {
        Self::Failed(error.into())
    }
}

/// With its clock as it stands at the time of the call.
pub fn snapshot(tx: &Transaction, call: &Call, mut record: TableRecord) -> Result<Snapshot, Error> {
    apply(tx, &mut record, Action::Refresh, call.now)?;
    Ok(Snapshot::of(tx, record)?)
}

fn next_game(tx: &Transaction, call: &Call, done: TableId) -> Result<Option<Snapshot>, StoreError> {
    let waiting = tx.newest(Index::ToMove(call.who.id), usize::MAX)?;
    let Some(oldest) = waiting.into_iter().map(TableId).rfind(|&id| id != done) else {
        return Ok(None);
    };
    readable(tx.get(oldest))?
        .map(|record| Snapshot::of(tx, record))
        .transpose()
}

impl App {
    /// The table that a button was made for, or else the channel's open or last one.
    pub fn table(&self, call: &Call) -> Result<Snapshot, Error> {
        self.read(call, |tx| snapshot(tx, call, lookup::table(tx, call)?))
    }

    /// Like [`Self::table`], but one whose game has started.
    pub fn game(&self, call: &Call) -> Result<Snapshot, Error> {
        self.read(call, |tx| snapshot(tx, call, lookup::game(tx, call)?))
    }

    pub fn stakes(&self, call: &Call, table: &Table, seat: Seat) -> Result<Stakes, Error> {
        self.read(call, |tx| {
            let server = tx
                .get::<TableRecord>(table.id)?
                .and_then(|record| record.delivery.place.server);
            Ok(results::stakes(tx, table, server, seat)?)
        })
    }

    /// Opens a lobby, in which the caller does `acts` at once.
    pub fn open(
        &self,
        call: &Call,
        settings: &Settings,
        thread: Option<ThreadKind>,
        acts: &[Act],
    ) -> Result<Changed, Error> {
        let mut settings = settings.clone();
        // Ratings belong to a server.
        if call.place.server.is_none() {
            settings.rated = Some(false);
        }
        self.commit(call, |tx| {
            let (id, seed) = (TableId(call.id), settings.seed_or(call.random));
            let opened = Table::open(
                id,
                call.who.id,
                settings.clone(),
                seed,
                &circumstances(tx, [], call.now)?,
            )?;
            let mut draft = Draft::new(tx, call, opened, thread)?;

            for act in acts {
                draft.act(tx, call, act.clone())?;
            }
            match lookup::open_table(tx, call) {
                _ if thread.is_some() => {}
                Ok(None) => {}
                Ok(Some(_)) => return Err(Refusal::ChannelTaken.into()),
                Err(StoreError::Damaged { key, .. }) => tx.set_aside(&key, true)?,
                Err(error) => return Err(error.into()),
            }
            self.limits.admit_table(tx, call)?;
            Ok(draft)
        })
    }

    /// Asks for a rematch of the call's game, or accepts the one that is asked for already.
    pub fn rematch(&self, call: &Call, same_island: Option<bool>) -> Result<Changed, Error> {
        self.commit(call, |tx| {
            let TableRecord {
                table: old,
                delivery,
            } = lookup::game(tx, call)?;
            if delivery.place.server != call.place.server {
                return Err(Refusal::NotInServer.into());
            }
            let circumstances = Circumstances {
                ratings: ratings(tx, call.place.server, old.seats().people())?,
                ..circumstances(tx, [], call.now)?
            };
            let new = old.rematch(
                TableId(call.id),
                call.who.id,
                same_island,
                call.random,
                &circumstances,
            )?;
            let Some(open) = lookup::open_table(tx, call)? else {
                self.limits.admit_table(tx, call)?;
                fair_play::check_act(tx, call.who.id, &Act::SitDown, &new.0)?;
                return Draft::new(tx, call, new, None);
            };
            if open.table.origin != Origin::Rematch(old.id)
                || !matches!(open.table.phase, Phase::Lobby(_))
            {
                return Err(Refusal::ChannelTaken.into());
            }
            let mut draft = Draft::of(open);
            draft.act(tx, call, Act::SitDown)?;
            Ok(draft)
        })
    }

    /// Lets the caller do what `choose` makes of their table and profile. They get to tell the news, unless the
    /// outbox is at it.
    pub fn act<E: From<Error>>(
        &self,
        call: &Call,
        choose: impl Fn(&Table, &Profile) -> Result<Act, E>,
    ) -> Result<Changed, E> {
        self.commit(call, |tx| {
            let mut draft = Draft::of(lookup::table(tx, call)?);
            let is_seated = |draft: &Draft| draft.record.table.seats().seat_of(call.who.id).is_ok();
            let profile = circumstances(tx, [call.who.id], call.now)
                .map_err(Error::from)?
                .profile(call.who.id);
            let (act, was_seated) = (choose(&draft.record.table, &profile)?, is_seated(&draft));
            draft.act(tx, call, act)?;
            if !was_seated && is_seated(&draft) {
                self.limits.admit_user(tx, call)?;
            }
            Ok(draft)
        })
    }

    /// Moves one of the caller's parked games in this server here.
    pub fn rescue(&self, call: &Call) -> Result<Changed, Error> {
        self.commit(call, |tx| {
            let own = tx.newest(Index::Playing(call.who.id), usize::MAX)?;
            let parked = tx.newest(
                Index::Parked(call.place.server.ok_or(Refusal::NoGame)?),
                usize::MAX,
            )?;
            let id = parked
                .into_iter()
                .find(|id| own.contains(id))
                .ok_or(Refusal::NoGame)?;
            let mut draft = Draft::of(tx.get(TableId(id))?.ok_or(Refusal::NoGame)?);
            admission::check_move(call, draft.record.table.seats())?;
            draft.record.delivery.relocate(call.room());
            draft.record.delivery.outbox.push(News::Unparked);
            apply(tx, &mut draft.record, Action::Refresh, call.now)?;
            Ok(draft)
        })
    }

    /// Posts the board again, for a caller whom Discord would not let the bot answer.
    pub fn reopen(&self, call: &Call) -> Result<(), Error> {
        let call = call.anchored(call.anchor.table().map_or(Anchor::Channel, Anchor::Table));
        self.store.transact(|tx| {
            update(
                tx,
                lookup::table(tx, &call)?.table.id,
                call.now,
                |_, record| {
                    record.delivery.outbox.push(News::Reopened);
                    Ok(())
                },
            )?;
            Ok(())
        })
    }

    fn commit<E: From<Error>>(
        &self,
        call: &Call,
        make: impl Fn(&mut Transaction) -> Result<Draft, E>,
    ) -> Result<Changed, E> {
        let mut may_wait = true;
        loop {
            let outcome = self.store.transact(|tx| {
                admit(tx, call)?;
                let draft = make(tx).map_err(Abort::Failed)?;
                self.finish(tx, call, draft, may_wait)
            });
            match outcome {
                Ok(changed) => {
                    self.claims.wake_tick();
                    return Ok(changed);
                }
                Err(Abort::Failed(error)) => return Err(error),
                Err(Abort::Busy(id)) => self.claims.wait_for(Queue::Post, id.0, WAIT_FOR_MESSAGE),
            }
            may_wait = false;
        }
    }

    fn finish<E: From<Error>>(
        &self,
        tx: &mut Transaction,
        call: &Call,
        draft: Draft,
        may_wait: bool,
    ) -> Result<Changed, Abort<E>> {
        let Draft {
            mut record,
            told,
            events,
        } = draft;
        matching::fill(tx, &mut record, self.limits, call)?;
        let is_here = record.delivery.place == call.place;
        let has_news =
            is_here && record.delivery.outbox.last() > told && !record.delivery.wants_thread();
        let claim = has_news
            .then(|| self.claims.take(Queue::Post, record.table.id.0))
            .flatten();
        if has_news && claim.is_none() && may_wait {
            return Err(Abort::Busy(record.table.id));
        }
        let noise = rate_limit::noise(&events, &record.table, call.who.id);
        let speaker = (call.who.id, call.place.channel);
        self.rate_limits
            .noise
            .spend(speaker, noise, call.now)
            .map_err(Error::from)?;
        if call.place.server == record.delivery.place.server {
            names::remember(tx, call)?;
        }
        preferences::remember_locale(tx, call)?;
        save(tx, &mut record, call.now)?;
        let table = record.table.clone();
        let elsewhere = (!is_here)
            .then(|| Snapshot::of(tx, record.clone()))
            .transpose()?;
        let notice = claim
            .map(|claim| Notice::new(tx, record, claim, call.now))
            .transpose()?;
        let has_moved = events
            .iter()
            .any(|event| matches!(event, Event::Moved { .. }));
        let next = if has_moved {
            next_game(tx, call, table.id)?
        } else {
            None
        };
        Ok(Changed {
            table,
            notice,
            next,
            elsewhere,
        })
    }
}
