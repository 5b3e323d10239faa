//! A table's message, and whom it pings.

use jiff::Timestamp;

use super::outgoing::nonce;
use crate::app::people::circumstances;
use crate::app::snapshot::Snapshot;
use crate::app::work::claims::Claim;
use crate::play::UserId;
use crate::play::delivery::{Delivery, HeldPing, News, Posted};
use crate::play::table::{By, Event, Motion, Table};
use crate::rules::Move;
use crate::store::{StoreError, TableRecord, Transaction};

/// The duty to tell all of a table's untold news, in one message.
pub struct PendingNews {
    pub snapshot: Snapshot,
    pub form: Form,
    /// Everybody whom it concerns, and those of them who are pinged in the channel.
    pub called: Vec<UserId>,
    pub pings: Vec<UserId>,
    /// Who is asleep or away.
    pub held: Vec<HeldPing>,
    /// Who would rather have a direct message.
    pub direct: Vec<UserId>,
    _claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It becomes the live message, and the one before it shrinks.
    New,
    /// It needs nobody's attention, so the live message is edited.
    InPlace,
    /// It waits to share a message with the computer's reply, and is dropped unreported.
    Later,
}

impl PendingNews {
    pub fn new(
        tx: &Transaction,
        record: TableRecord,
        claim: Claim,
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        let called = called(&record);
        let circumstances = circumstances(tx, called.iter().copied(), now)?;
        let mut pings = Vec::new();
        let mut held = Vec::new();
        let mut direct = Vec::new();
        for &who in &called {
            let profile = circumstances.profile(who);
            let bounced = record
                .delivery
                .outbox
                .items()
                .any(|news| *news == News::Bounced(who));
            let until = profile.reachable(now);
            if until > now && !record.table.settings.is_live() {
                held.push(HeldPing { who, until });
            } else if profile.direct && !bounced && record.delivery.place.server.is_some() {
                direct.push(who);
            } else {
                pings.push(who);
            }
        }
        let form = form(&record, &called);
        Ok(Self {
            snapshot: Snapshot::of(tx, record)?,
            form,
            called,
            pings,
            held,
            direct,
            _claim: claim,
        })
    }

    /// The live message, if this is to edit it.
    pub fn edits(&self) -> Option<&Posted> {
        self.snapshot
            .delivery
            .live
            .as_ref()
            .filter(|_| self.form == Form::InPlace)
    }

    /// Whether the message should make no sound at all.
    pub fn is_silent(&self) -> bool {
        self.pings.is_empty() && !self.held.is_empty()
    }

    pub fn nonce(&self) -> String {
        nonce(self.snapshot.table.id.0, self.snapshot.delivery.outbox.last)
    }
}

fn form(TableRecord { table, delivery }: &TableRecord, called: &[UserId]) -> Form {
    let can_wait = |news: &News| match (news, table.game()) {
        (News::Event(Event::Moved { index, .. }), Some(game)) => game
            .turns()
            .get(*index)
            .is_some_and(|turn| !matches!(turn.played, Move::Resign(_))),
        (News::Event(Event::Swapped { .. }), _) => true,
        (
            News::Event(
                Event::Finishing
                | Event::Voted {
                    motion: Motion::Finish,
                    ..
                },
            ),
            _,
        ) => true,
        _ => false,
    };
    let thinks = table
        .running()
        .is_ok_and(|running| running.computer_to_move().is_some());
    let has_live = delivery
        .live
        .as_ref()
        .is_some_and(|live| live.channel == delivery.place.channel);
    let has_ended = !table.is_open() && table.game().is_some();
    if thinks && delivery.outbox.items().all(can_wait) {
        Form::Later
    } else if has_live
        && called.is_empty()
        && !has_ended
        && !delivery.outbox.items().any(changes_turn)
    {
        Form::InPlace
    } else {
        Form::New
    }
}

/// Whether it changes the position or who plays it, or the board has to be shown anew.
fn changes_turn(news: &News) -> bool {
    use Event::*;
    match news {
        News::Event(event) => matches!(
            event,
            Started
                | Moved { .. }
                | Undone { .. }
                | Swapped { .. }
                | SwapUndone { .. }
                | Back { .. }
                | HandedOver { .. }
                | FellAsleep
                | Finishing
        ),
        _ => true,
    }
}

/// Those who are told of a game's end: all but whoever brought it about.
fn called_at_end(table: &Table, delivery: &Delivery) -> Vec<UserId> {
    let Some(game) = table.game().filter(|_| !table.is_open()) else {
        return Vec::new();
    };
    let mut has_ended = false;
    let mut author = None;
    for event in delivery.events() {
        match *event {
            Event::Moved { index, by } => {
                has_ended = true;
                author = game
                    .turns()
                    .get(index)
                    .filter(|_| by == By::Player)
                    .map(|turn| turn.seat);
            }
            Event::Voted { who, .. } => author = table.seats().seat_of(who).ok(),
            Event::Cancelled { by } | Event::Adjourned { by } => {
                has_ended = true;
                author = by.map_or(author, |by| table.seats().seat_of(by).ok());
            }
            Event::Expired | Event::FilledIn => has_ended = true,
            _ => {}
        }
    }
    let others = table
        .seats()
        .known()
        .filter(|&user| table.seats().seat_of(user).ok() != author);
    others.filter(|_| has_ended).collect()
}

/// A call that has been answered meanwhile pings nobody.
fn called(TableRecord { table, delivery }: &TableRecord) -> Vec<UserId> {
    let awaited = table.awaited();
    let mut called = called_at_end(table, delivery);
    for news in delivery.outbox.items() {
        match news {
            News::Event(Event::Called { who }) | News::Bounced(who) if awaited.contains(who) => {
                called.push(*who)
            }
            News::Bounced(who) if !table.is_open() => called.push(*who),
            News::Found(who) if table.is_open() => called.push(*who),
            News::Unparked | News::SetBack => called.extend(&awaited),
            News::InThread if table.is_open() => called.extend(table.seats().known()),
            _ => {}
        }
    }
    called.sort();
    called.dedup();
    called
}
