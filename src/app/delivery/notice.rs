//! A table's message, and whom it pings.

use jiff::Timestamp;

use super::duties::nonce;
use crate::app::names::Snapshot;
use crate::app::update::circumstances;
use crate::app::work::claims::Claim;
use crate::play::UserId;
use crate::play::table::Event;
use crate::store::{Delivery, HeldPing, News, StoreError, TableRecord, Transaction};

/// The duty to tell all of a table's untold news, in one message.
pub struct Notice {
    pub snapshot: Snapshot,
    /// Everybody whom it concerns, and those of them who are pinged in the channel.
    pub called: Vec<UserId>,
    pub pings: Vec<UserId>,
    /// Who is asleep or away.
    pub(super) held: Vec<HeldPing>,
    /// Who would rather have a direct message.
    pub(super) direct: Vec<UserId>,
    _claim: Claim,
}

impl Notice {
    pub(in crate::app) fn new(
        tx: &Transaction,
        record: TableRecord,
        claim: Claim,
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        let called = called(&record);
        let circumstances = circumstances(tx, called.iter().copied(), now)?;
        let (mut pings, mut held, mut direct) = (Vec::new(), Vec::new(), Vec::new());
        for &who in &called {
            let profile = circumstances.profile(who);
            let bounced = record
                .delivery
                .outbox
                .items()
                .any(|news| *news == News::Bounced(who));
            let until = profile.reachable(now);
            if until > now {
                held.push(HeldPing { who, until });
            } else if profile.direct && !bounced && record.delivery.place.server.is_some() {
                direct.push(who);
            } else {
                pings.push(who);
            }
        }
        Ok(Self {
            snapshot: Snapshot::of(tx, record)?,
            called,
            pings,
            held,
            direct,
            _claim: claim,
        })
    }

    /// Whether the message should make no sound at all.
    pub fn is_silent(&self) -> bool {
        self.pings.is_empty() && !self.held.is_empty()
    }

    pub fn nonce(&self) -> String {
        nonce(
            self.snapshot.table.id.0,
            self.snapshot.delivery.outbox.last(),
        )
    }
}

/// A call that has been answered meanwhile pings nobody.
fn called(TableRecord { table, delivery }: &TableRecord) -> Vec<UserId> {
    let (awaited, mut called) = (table.awaited(), Vec::new());
    for news in delivery.outbox.items() {
        match news {
            News::Event(Event::Called { who }) | News::Bounced(who) if awaited.contains(who) => {
                called.push(*who)
            }
            News::Unparked | News::SetBack => called.extend(&awaited),
            News::InThread if table.is_open() => {
                called.extend(table.seats().people().filter(|user| user.is_known()))
            }
            _ => {}
        }
    }
    called.sort();
    called.dedup();
    called
}

pub fn release_held_pings(delivery: &mut Delivery, now: Timestamp) {
    let due: Vec<HeldPing> = delivery
        .held_pings
        .extract_if(.., |ping| ping.until <= now)
        .collect();
    delivery.tell(due.into_iter().map(|ping| Event::Called { who: ping.who }));
}
