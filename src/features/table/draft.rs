//! How a request changes a table: load it, act on it, commit it.

use super::fair_play;
use super::view::{self, summary};
use crate::app::{
    Audience, Body, Claim, Context, Error, Need, PendingNews, Reply, ReplyResult, Snapshot, Stakes,
    apply, lookup, preferences, rate_limit, readable, results,
};
use crate::features::gate::{self, Asker};
use crate::play::TableId;
use crate::play::access::Room;
use crate::play::delivery::ThreadKind;
use crate::play::table::{Act, Action, Event, Table};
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

impl Draft {
    pub fn load(cx: &Context) -> Result<Self, Error> {
        Ok(Self::of(lookup::table(cx.tx, &cx.call)?))
    }

    pub fn of(record: TableRecord) -> Self {
        Self {
            told: record.delivery.outbox.last,
            record,
            events: Vec::new(),
        }
    }

    /// For a table that is opened in `room`, or in a `thread` of its own there.
    pub fn new(
        cx: &Context,
        opened: (Table, Vec<Event>),
        room: Room,
        thread: Option<ThreadKind>,
    ) -> Result<Self, Error> {
        let events = opened.1.clone();
        let mut record = TableRecord::new(opened, room, thread);
        apply(cx.tx, &mut record, Action::Refresh, cx.call.now)?;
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
        let action = Action::By(cx.call.actor(), act.clone());
        self.events
            .extend(apply(cx.tx, &mut self.record, action, cx.call.now)?);
        fair_play::check_act(cx.tx, cx.user(), &act, self.table())?;
        Ok(self)
    }

    /// Whether the gate would let it through.
    pub fn check(&self, cx: &Context) -> Result<(), Error> {
        gate::check(cx.tx, &self.record, Asker::Person(&cx.call, cx.app.limits))
    }

    /// The table as it would be after `act`, so that nobody is asked about what would be refused.
    pub fn rehearse(&self, cx: &Context, act: Act) -> Result<Table, Error> {
        let after = Self::of(self.record.clone()).act(cx, act)?;
        after.check(cx)?;
        Ok(after.record.table)
    }

    /// What it would do to the ratings if `seat` were given up now.
    pub fn stakes(&self, cx: &Context, seat: Seat) -> Result<Stakes, StoreError> {
        results::stakes(cx.tx, self.table(), self.record.delivery.place.server, seat)
    }

    /// Takes it through the gate, and leaves its news to the outbox.
    pub fn save(mut self, cx: &mut Context) -> Result<TableRecord, Error> {
        gate::commit(
            cx.tx,
            &mut self.record,
            Asker::Person(&cx.call, cx.app.limits),
        )?;
        if !self.table().origin.is_practice() {
            cx.charge_noise(rate_limit::noise(&self.events, self.table(), cx.user()))?;
            if cx.call.place.server == self.record.delivery.place.server {
                cx.remember_names()?;
            }
            preferences::remember_locale(cx.tx, &cx.call)?;
        }
        Ok(self.record)
    }

    /// Saves it. The reply tells the news, unless the outbox has to.
    pub fn tell(mut self, cx: &mut Context) -> ReplyResult {
        let has_moved = (self.events.iter()).any(|event| matches!(event, Event::Moved { .. }));
        let claim = self.claim_news(cx)?;
        let record = self.save(cx)?;
        let next = if has_moved {
            next_game(cx, record.table.id)?
        } else {
            None
        };
        let Some(claim) = claim else {
            return receipt(cx, record, next);
        };
        let pending = PendingNews::new(cx.tx, record, claim, cx.call.now)?;
        let message = view::announcement(&pending);
        Ok(Reply {
            aside: next.map(Message::from),
            ..Reply::new(Audience::Public, Body::News(pending.into(), message))
        })
    }

    /// The right to tell its news, if that belongs here. It waits once for the message before.
    fn claim_news(&mut self, cx: &Context) -> Result<Option<Claim>, Error> {
        let TableRecord { table, delivery } = &self.record;
        if delivery.place != cx.call.place
            || delivery.outbox.last == self.told
            || delivery.wants_thread()
        {
            return Ok(None);
        }
        let claim = cx.app.claims.take(Queue::Post, table.id.0);
        match claim {
            Some(_) => self.record.note_attempt(),
            None if cx.call.has_waited => {}
            None => return Err(Error::Needs(Need::Delivery(table.id))),
        }
        Ok(claim)
    }
}

fn receipt(cx: &Context, record: TableRecord, next: Option<Text>) -> ReplyResult {
    let is_here = record.delivery.place == cx.call.place;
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

/// A word on another game in which it is the caller's turn.
fn next_game(cx: &Context, done: TableId) -> Result<Option<Text>, StoreError> {
    let waiting = cx.tx.all(Index::ToMove(cx.user()))?;
    let Some(oldest) = waiting.into_iter().map(TableId).rfind(|&id| id != done) else {
        return Ok(None);
    };
    let Some(record) = readable(cx.tx.get(oldest))? else {
        return Ok(None);
    };
    let title = summary::title(cx.language, &Snapshot::of(cx.tx, record)?);
    Ok(Some(say!(cx.language, next_game, title)))
}
