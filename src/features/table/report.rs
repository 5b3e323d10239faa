//! What came of telling a table's news.

use jiff::Timestamp;

use super::parking::park;
use crate::app::{DeliveryError, Error, Patience, PendingNews, Save, apply};
use crate::features::gate::update;
use crate::play::delivery::{Barrier, Letter, News, ToldNews};
use crate::play::table::{Action, Event};
use crate::store::{Durability, TableRecord, Transaction};

impl PendingNews {
    /// Leaves the news to the outbox. Nothing was sent, so there is no spare board to look for.
    pub fn hand_back(self) -> Save {
        Box::new(move |app, now| {
            let pending = self;
            app.store.transact_as(Durability::Lazy, |tx| {
                update(tx, pending.snapshot.table.id, now, |_, record| {
                    record.delivery.attempts = record.delivery.attempts.saturating_sub(1);
                    Ok(())
                })
            })
        })
    }

    pub fn report(self, outcome: Result<ToldNews, DeliveryError>) -> Save {
        Box::new(move |app, now| {
            let note = |tx: &Transaction, record: &mut TableRecord| match outcome {
                // It has moved to another channel meanwhile.
                _ if record.delivery.place != self.snapshot.delivery.place => Ok(()),
                Err(DeliveryError::Denied(barrier)) if record.table.is_open() => {
                    park(tx, record, barrier, now)
                }
                Err(error)
                    if Patience::Endless.retries(error, &mut record.delivery.outbox, now) =>
                {
                    apply(tx, record, Action::Unreachable, now).map(drop)
                }
                Err(_) if record.table.is_open() => park(tx, record, Barrier::Rejected, now),
                Err(_) => clear(tx, record, &self, now),
                Ok(told_news) => {
                    let last = self.snapshot.delivery.outbox.last;
                    record
                        .delivery
                        .note_message(last, told_news, self.pings.clone());
                    clear(tx, record, &self, now)
                }
            };
            // If a power cut loses it, the message is only sent again.
            app.store.transact_as(Durability::Lazy, |tx| {
                update(tx, self.snapshot.table.id, now, note)
            })
        })
    }
}

/// The news is out. The pings that it left for later are owed now, and the clock may run.
fn clear(
    tx: &Transaction,
    record: &mut TableRecord,
    pending: &PendingNews,
    now: Timestamp,
) -> Result<(), Error> {
    let delivery = &mut record.delivery;
    let awaited = record.table.awaited();
    delivery
        .outbox
        .delivered(pending.snapshot.delivery.outbox.last);
    // It can have been parked while the message was on its way.
    if !delivery.outbox.items().any(|news| *news == News::Unparked) {
        delivery.unpark();
    }
    delivery
        .held_pings
        .retain(|ping| !pending.called.contains(&ping.who));
    delivery.held_pings.extend(&pending.held);

    delivery.retire_pings(|user| !awaited.contains(&user) || pending.called.contains(&user));
    let is_present = |user| awaited.contains(user) || record.table.seats().seat_of(*user).is_ok();
    for &user in pending.direct.iter().filter(|user| is_present(user)) {
        delivery.letters.push(Letter::Ping(user));
        delivery.letters.reset_back_off();
    }
    let pinged = if pending.edits().is_some() {
        &[][..]
    } else {
        &pending.pings
    };
    delivery.invite_to_thread(&record.table, pinged);
    let owes_call = delivery
        .events()
        .any(|event| matches!(event, Event::Called { .. }));
    let action = if owes_call || delivery.parked.is_some() {
        Action::Refresh
    } else {
        Action::Told
    };
    apply(tx, record, action, now).map(drop)
}
