//! The one way in which a request changes a table: load it, act on it, commit it.

use super::view::{self, summary};
use super::{admission, fair_play, practice};
use crate::app::{
    Answer, Audience, Body, Context, Error, Need, Notice, Reply, Snapshot, Stakes, apply, lookup,
    preferences, rate_limit, readable, results, save,
};
use crate::features::seek::matching;
use crate::play::TableId;
use crate::play::delivery::{Delivery, ThreadKind};
use crate::play::table::{Act, Action, Event, Seats, Table};
use crate::rules::Seat;
use crate::store::{Index, Queue, StoreError, TableRecord};
use crate::view::{Block, Message, Text, say};

/// A changed table that is not saved yet.
pub struct Draft {
    pub record: TableRecord,
    pub events: Vec<Event>,
    /// The number of the last news from before the change.
    told: u64,
}

/// Lets the caller do one thing at the request's table, and tells the news.
pub fn act(cx: &mut Context, act: Act) -> Answer {
    Draft::load(cx)?.act(cx, act)?.commit(cx)
}

impl Draft {
    pub fn load(cx: &Context) -> Result<Self, Error> {
        Ok(Self::of(lookup::table(cx.tx, &cx.call)?))
    }

    pub fn of(record: TableRecord) -> Self {
        Self {
            told: record.delivery.outbox.last(),
            record,
            events: Vec::new(),
        }
    }

    /// For a table that is opened here, or in a `thread` of its own.
    pub fn new(
        cx: &Context,
        (table, events): (Table, Vec<Event>),
        thread: Option<ThreadKind>,
    ) -> Result<Self, Error> {
        let mut record = TableRecord {
            table,
            delivery: Delivery::new(cx.call.room(), thread),
        };
        record.delivery.tell(events.clone());
        apply(cx.tx, &mut record, Action::Refresh, cx.call.now)?;
        admission::check(cx.tx, &cx.call, &Seats::default(), &record)?;
        Ok(Self {
            record,
            events,
            told: 0,
        })
    }

    pub fn table(&self) -> &Table {
        &self.record.table
    }

    pub fn act(mut self, cx: &Context, act: Act) -> Result<Self, Error> {
        let (before, action) = (
            self.table().seats().clone(),
            Action::By(cx.call.actor(), act.clone()),
        );
        self.events
            .extend(apply(cx.tx, &mut self.record, action, cx.call.now)?);
        admission::check(cx.tx, &cx.call, &before, &self.record)?;
        fair_play::check_act(cx.tx, cx.user(), &act, self.table())?;
        if before.seat_of(cx.user()).is_err() && self.table().seats().seat_of(cx.user()).is_ok() {
            cx.app.limits.admit_user(cx.tx, &cx.call)?;
        }
        Ok(self)
    }

    /// The table as it would be after `act`, so that nobody is asked about what would be refused.
    pub fn rehearse(&self, cx: &Context, act: Act) -> Result<Table, Error> {
        Ok(Self::of(self.record.clone()).act(cx, act)?.record.table)
    }

    /// What it would do to the ratings if `seat` were given up now.
    pub fn stakes(&self, cx: &Context, seat: Seat) -> Result<Stakes, StoreError> {
        results::stakes(cx.tx, self.table(), self.record.delivery.place.server, seat)
    }

    /// Saves it, and leaves its news to the outbox.
    pub fn save(mut self, cx: &mut Context) -> Result<(), Error> {
        matching::fill(cx.tx, &mut self.record, cx.app.limits, &cx.call)?;
        cx.charge_noise(rate_limit::noise(&self.events, self.table(), cx.user()))?;
        cx.remember_names()?;
        save(cx.tx, &mut self.record, cx.call.now)
    }

    /// Saves it. The reply tells the news, unless the outbox has to.
    pub fn commit(self, cx: &mut Context) -> Answer {
        let Self {
            mut record,
            events,
            told,
        } = self;
        let (id, now) = (record.table.id, cx.call.now);
        if record.table.origin.is_practice() {
            save(cx.tx, &mut record, now)?;
            return practice::show(cx, record, None);
        }
        matching::fill(cx.tx, &mut record, cx.app.limits, &cx.call)?;
        let is_here = record.delivery.place == cx.call.place;
        let has_news =
            is_here && record.delivery.outbox.last() > told && !record.delivery.wants_thread();
        let claim = has_news
            .then(|| cx.app.claims.take(Queue::Post, id.0))
            .flatten();
        if has_news && claim.is_none() && !cx.call.has_waited {
            return Err(Error::Needs(Need::Delivery(id)));
        }
        cx.charge_noise(rate_limit::noise(&events, &record.table, cx.user()))?;
        if cx.call.place.server == record.delivery.place.server {
            cx.remember_names()?;
        }
        preferences::remember_locale(cx.tx, &cx.call)?;
        if claim.is_some() {
            record.note_attempt();
        }
        save(cx.tx, &mut record, now)?;

        let has_moved = events
            .iter()
            .any(|event| matches!(event, Event::Moved { .. }));
        let next = if has_moved { next_game(cx, id)? } else { None };
        if let Some(claim) = claim {
            let notice = Notice::new(cx.tx, record, claim, now)?;
            let message = view::announcement(&notice);
            return Ok(Reply {
                aside: next.map(Message::from),
                ..Reply::new(Audience::Public, Body::News(notice.into(), message))
            });
        }
        let receipt = if is_here {
            say!(cx.language, done).into()
        } else {
            view::letters::receipt(cx.language, &Snapshot::of(cx.tx, record)?, cx.user())
        };
        let audience = if is_here || cx.call.place.server.is_some() {
            Audience::Replacing
        } else {
            Audience::ReplacingDirect
        };
        Ok(Reply::new(
            audience,
            Body::Message(receipt.with(next.map(Block::Line))),
        ))
    }
}

/// A word on another game in which it is the caller's turn.
fn next_game(cx: &Context, done: TableId) -> Result<Option<Text>, StoreError> {
    let waiting = cx.tx.newest(Index::ToMove(cx.user()), usize::MAX)?;
    let Some(oldest) = waiting.into_iter().map(TableId).rfind(|&id| id != done) else {
        return Ok(None);
    };
    let Some(record) = readable(cx.tx.get(oldest))? else {
        return Ok(None);
    };
    let title = summary::title(cx.language, &Snapshot::of(cx.tx, record)?);
    Ok(Some(say!(cx.language, next_game, title)))
}
