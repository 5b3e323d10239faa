//! Reminders and deadlines. Each acts only if its players can be heard.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use parking_lot::Mutex;

use super::delivery::notice::release_held_pings;
use super::delivery::parking;
use super::error::Error;
use super::hearing::{Heard, Hearing};
use super::isolation::isolated;
use super::update::{apply, save};
use crate::play::table::Action;
use crate::play::{ServerId, Shard, TableId};
use crate::store::{Queue, StoreError, TableRecord, Transaction};

/// Where an alarm's players are, and up to when they must have been within hearing.
type Condition = (Option<ServerId>, Timestamp);

/// Those that are due but wait, so that they are not loaded on every tick.
#[derive(Default)]
pub struct Alarms(Mutex<HashMap<u64, Condition>>);

#[derive(Default)]
pub struct Rung {
    /// Whether more are due.
    pub has_more: bool,
    /// The shards that a deadline waits to hear from.
    pub silent: BTreeSet<Shard>,
}

impl Alarms {
    /// Loads `most` tables at most.
    pub fn ring(
        &self,
        tx: &mut Transaction,
        hearing: &Hearing,
        now: Timestamp,
        most: usize,
    ) -> Result<Rung, StoreError> {
        let mut waiting = self.0.lock();
        let (earlier, mut rung, mut loaded) = (std::mem::take(&mut *waiting), Rung::default(), 0);
        let heard = |(server, time): Condition| hearing.heard(server, time);
        for id in tx.due(Queue::Alarm, now, earlier.len() + most)? {
            let mut unmet = earlier
                .get(&id)
                .copied()
                .filter(|&condition| heard(condition) != Heard::Yes);
            if unmet.is_none() && loaded < most {
                loaded += 1;
                unmet = isolated(tx, TableId(id), |tx, record| ring(tx, record, hearing, now))?
                    .flatten();
            }
            if let Some(condition) = unmet {
                waiting.insert(id, condition);
                if let Heard::Unconfirmed(shard) = heard(condition) {
                    rung.silent.insert(shard);
                }
            }
        }
        rung.has_more = loaded == most;
        Ok(rung)
    }
}

/// Returns what it waits for, if it cannot ring yet.
fn ring(
    tx: &mut Transaction,
    mut record: TableRecord,
    hearing: &Hearing,
    now: Timestamp,
) -> Result<Option<Condition>, Error> {
    apply(tx, &mut record, Action::Refresh, now)?;
    let deadline = record.table.clock().and_then(|clock| clock.deadline());
    let passed = deadline.filter(|&deadline| deadline <= now);
    let (server, time) = (
        record.delivery.place.server,
        passed.unwrap_or(Timestamp::MIN),
    );
    if hearing.heard(server, time) != Heard::Yes {
        return Ok(Some((server, time)));
    }
    apply(tx, &mut record, Action::Tick, now)?;
    parking::ring(tx, &mut record, now)?;
    release_held_pings(&mut record.delivery, now);
    save(tx, &mut record, now).map(|()| None)
}
