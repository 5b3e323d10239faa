//! Reminders and deadlines. Each acts only if its players can be heard.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use parking_lot::Mutex;

use super::error::Error;
use super::hearing::{Heard, Hearing};
use super::isolation::isolated;
use crate::play::{ServerId, Shard, TableId};
use crate::store::{Queue, StoreError, TableRecord, Transaction};

/// Where an alarm's players are, and up to when they must have been within hearing.
pub type Condition = (Option<ServerId>, Timestamp);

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
    /// Loads `most` tables at most. `ring` returns what one waits for, if it cannot ring yet.
    pub fn ring(
        &self,
        tx: &mut Transaction,
        hearing: &Hearing,
        now: Timestamp,
        most: usize,
        ring: impl Fn(&mut Transaction, TableRecord) -> Result<Option<Condition>, Error>,
    ) -> Result<Rung, StoreError> {
        let mut waiting = self.0.lock();
        let earlier = std::mem::take(&mut *waiting);
        let mut rung = Rung::default();
        let mut loaded = 0;
        let heard = |(server, time): Condition| hearing.heard(server, time);
        for id in tx.due(Queue::Alarm, now, earlier.len() + most)? {
            let mut unmet = earlier
                .get(&id)
                .copied()
                .filter(|&condition| heard(condition) != Heard::Yes);
            if unmet.is_none() && loaded < most {
                loaded += 1;
                unmet = isolated(tx, TableId(id), &ring)?.flatten();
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
