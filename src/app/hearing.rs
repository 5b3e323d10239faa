//! Whether a player could be heard. No time is charged to one who could not.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};

use crate::play::{ServerId, Shard};

/// What a front end knows of its connections, at one tick.
#[derive(Default)]
pub struct Hearing {
    /// Those that are not known to be deaf, each with when it last showed life.
    pub shards: Vec<(Shard, Timestamp)>,
    pub unavailable: BTreeSet<ServerId>,
    /// What has not been given back yet.
    pub outages: Vec<(Outage, SignedDuration)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outage {
    Shard(Shard),
    Server(ServerId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heard {
    Yes,
    No,
    /// This shard has yet to show it.
    Unconfirmed(Shard),
}

impl Hearing {
    /// For a front end that has no connection to lose.
    pub fn perfect() -> Self {
        Self {
            shards: vec![(Shard { id: 0, count: 1 }, Timestamp::MAX)],
            ..Self::default()
        }
    }

    /// Whether somebody in `server` could have been heard up to `time`, and can be now.
    pub fn heard(&self, server: Option<ServerId>, time: Timestamp) -> Heard {
        match self.shards.iter().find(|(shard, _)| shard.serves(server)) {
            _ if server.is_some_and(|server| self.unavailable.contains(&server)) => Heard::No,
            None => Heard::No,
            Some(&(shard, last)) if last < time => Heard::Unconfirmed(shard),
            Some(_) => Heard::Yes,
        }
    }
}
