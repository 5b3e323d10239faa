//! What came of a duty.

use jiff::Timestamp;

use super::duties::{Bulletin, Mail, Opening, Undelivered};
use super::notice::Notice;
use super::parking::park;
use crate::app::call::Error;
use crate::app::state::App;
use crate::app::update::{apply, isolated, update};
use crate::play::table::{Action, Event};
use crate::play::{ChannelId, TableId};
use crate::store::{LeagueRecord, Letter, News, StoreError, TableRecord, Transaction};

impl App {
    pub fn posted(
        &self,
        notice: Notice,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.report(notice.snapshot.table.id, now, |tx, record| match outcome {
            // It has moved to another channel meanwhile.
            _ if record.delivery.place != notice.snapshot.delivery.place => Ok(()),
            Err(Undelivered::Failed) => {
                record.delivery.outbox.failed(now);
                apply(tx, record, Action::Unreachable, now).map(drop)
            }
            Err(Undelivered::Denied(barrier))
                if record.table.is_open() || !record.delivery.outbox.is_hopeless() =>
            {
                park(tx, record, barrier, now)
            }
            Ok(()) | Err(Undelivered::Denied(_)) => clear(tx, record, &notice, now),
        })
    }

    pub fn mailed(
        &self,
        mail: Mail,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.report(
            mail.snapshot.table.id,
            now,
            |_, TableRecord { table, delivery }| {
                if outcome == Err(Undelivered::Failed) && !delivery.letters.is_hopeless() {
                    delivery.letters.failed(now);
                    return Ok(());
                }
                delivery.letters.delivered(mail.number);
                if let (Err(_), Letter::Ping(user)) = (outcome, mail.letter)
                    && table.awaited().contains(&user)
                {
                    delivery.outbox.push(News::Bounced(user));
                }
                Ok(())
            },
        )
    }

    /// A table that cannot have its thread plays in the channel.
    pub fn opened(
        &self,
        opening: Opening,
        outcome: Result<ChannelId, Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.report(
            opening.snapshot.table.id,
            now,
            |_, TableRecord { delivery, .. }| {
                if outcome == Err(Undelivered::Failed) && !delivery.outbox.is_hopeless() {
                    delivery.outbox.failed(now);
                    return Ok(());
                }
                delivery.wants_thread = false;
                delivery.place.channel = outcome.unwrap_or(delivery.place.channel);
                delivery.outbox.reset_back_off();
                delivery.outbox.push(if outcome.is_ok() {
                    News::InThread
                } else {
                    News::NoThread
                });
                Ok(())
            },
        )
    }

    /// The season goes on whether or not its news arrives.
    pub fn bulletin_posted(
        &self,
        bulletin: Bulletin,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let note = |tx: &mut Transaction, mut record: LeagueRecord| {
            match outcome {
                Err(Undelivered::Failed) => record.outbox.failed(now),
                Err(Undelivered::Denied(_)) if !record.outbox.is_hopeless() => {
                    record.outbox.denied(now)
                }
                _ => record.outbox.delivered(bulletin.outbox.last()),
            }
            Ok(tx.put(&record)?)
        };
        self.store
            .transact(|tx| isolated(tx, bulletin.snapshot.league.id, note).map(drop))
    }

    fn report(
        &self,
        id: TableId,
        now: Timestamp,
        note: impl FnOnce(&Transaction, &mut TableRecord) -> Result<(), Error>,
    ) -> Result<(), StoreError> {
        self.store
            .transact(|tx| update(tx, id, now, note).map(drop))
    }
}

/// The news is out. The pings that it left for later are owed now, and the clock may run.
fn clear(
    tx: &Transaction,
    record: &mut TableRecord,
    notice: &Notice,
    now: Timestamp,
) -> Result<(), Error> {
    let (delivery, awaited) = (&mut record.delivery, record.table.awaited());
    delivery
        .outbox
        .delivered(notice.snapshot.delivery.outbox.last());
    // It can have been parked while the message was on its way.
    if !delivery.outbox.items().any(|news| *news == News::Unparked) {
        delivery.parked = None;
    }
    delivery
        .held_pings
        .retain(|ping| !notice.called.contains(&ping.who));
    delivery.held_pings.extend(&notice.held);
    let is_present = |user| awaited.contains(user) || record.table.seats().seat_of(*user).is_ok();
    for &user in notice.direct.iter().filter(|user| is_present(user)) {
        delivery.letters.push(Letter::Ping(user));
    }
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
