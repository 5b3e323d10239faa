use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(UserId, ChannelId, ServerId, TableId, LeagueId);

impl ServerId {
    /// Discord's own formula.
    pub fn shard(self, shards: u32) -> u32 {
        ((self.0 >> 22) % u64::from(shards)) as u32
    }
}

/// Someone, by the name that they went by when last seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
}

impl Person {
    /// Discord's own limit on names.
    const NAME_LIMIT: usize = 32;

    pub fn new(id: UserId, name: &str) -> Self {
        Self {
            id,
            name: name.trim().chars().take(Self::NAME_LIMIT).collect(),
        }
    }
}

/// A channel or a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
}
