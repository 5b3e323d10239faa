//! What the rest of the bot knows of the gateway.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use crate::app::{Hearing, Outage};
use crate::play::{ServerId, Shard};

/// How often an outage that goes on is handed to the store, so that a crash loses little of it.
const INSTALMENT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Connection {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Of this process, each with when it last showed life.
    shards: BTreeMap<Shard, Timestamp>,
    /// Those for whose next sign of life a deadline waits.
    awaited: BTreeSet<Shard>,
    /// Each with the time up to which it has been handed on.
    ongoing: BTreeMap<Outage, Instant>,
    ended: Vec<(Outage, Duration)>,
}

impl State {
    fn begin(&mut self, outage: Outage, since: Instant) -> bool {
        let is_new = !self.ongoing.contains_key(&outage);
        self.ongoing.entry(outage).or_insert(since);
        is_new
    }

    fn end(&mut self, outage: Outage) -> bool {
        let since = self.ongoing.remove(&outage);
        self.ended
            .extend(since.map(|since| (outage, since.elapsed())));
        since.is_some()
    }

    fn is_live(&self, shard: Shard) -> bool {
        !self.ongoing.contains_key(&Outage::Shard(shard))
    }
}

impl Connection {
    /// They are deaf to begin with.
    pub fn set_shards(&self, shards: &[Shard]) {
        let mut state = self.state.lock();
        for old in std::mem::take(&mut state.shards).into_keys() {
            state.end(Outage::Shard(old));
        }
        for &shard in shards {
            state.begin(Outage::Shard(shard), Instant::now());
            state.shards.insert(shard, Timestamp::UNIX_EPOCH);
        }
    }

    /// Only if every shard is.
    pub fn is_live(&self) -> bool {
        let state = self.state.lock();
        !state.shards.is_empty() && state.shards.keys().all(|&shard| state.is_live(shard))
    }

    /// It last showed life at `heard`. Returns whether it was deaf before.
    pub fn set_live(&self, shard: Shard, heard: Instant) -> bool {
        let mut state = self.state.lock();
        state
            .shards
            .insert(shard, Timestamp::now() - heard.elapsed());
        state.end(Outage::Shard(shard))
    }

    /// It may have been so ever since it was last `heard`. Returns whether it was live before.
    pub fn set_deaf(&self, shard: Shard, heard: Instant) -> bool {
        self.state.lock().begin(Outage::Shard(shard), heard)
    }

    pub fn set_available(&self, server: ServerId, is_available: bool) {
        if is_available {
            self.state.lock().end(Outage::Server(server));
        } else {
            self.state
                .lock()
                .begin(Outage::Server(server), Instant::now());
        }
    }

    pub fn ask_for_heartbeat(&self, shard: Shard) {
        self.state.lock().awaited.insert(shard);
    }

    pub fn wants_heartbeat(&self, shard: Shard) -> bool {
        self.state.lock().awaited.remove(&shard)
    }

    /// It tells each stretch of an outage once. `None` until the shards are known.
    pub fn hearing(&self) -> Option<Hearing> {
        let mut state = self.state.lock();
        let mut hearing = Hearing::default();
        let mut outages = std::mem::take(&mut state.ended);
        let now = Instant::now();
        for (&outage, since) in &mut state.ongoing {
            if now - *since >= INSTALMENT {
                outages.push((outage, now - std::mem::replace(since, now)));
            }
            if let Outage::Server(server) = outage {
                hearing.unavailable.insert(server);
            }
        }
        for (outage, length) in outages {
            hearing
                .outages
                .push((outage, SignedDuration::try_from(length).unwrap_or_default()));
        }
        for (&shard, &heard) in &state.shards {
            hearing
                .shards
                .extend(state.is_live(shard).then_some((shard, heard)));
        }
        (!state.shards.is_empty()).then_some(hearing)
    }
}
