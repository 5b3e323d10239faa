use std::fmt;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl From<u64> for $name {
            fn from(number: u64) -> Self {
                Self(number)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(UserId, ChannelId, ServerId, RoleId, MessageId);
ids!(TableId, LeagueId, MapId, SeekId, RegularId, Fingerprint);
// These count upward within one table.
ids!(ChairId, InvitationId, PlanId);

impl UserId {
    /// Stands for everybody who has asked to be forgotten.
    pub const FORGOTTEN: Self = Self(0);

    /// Only a known user can be pinged, written to or rated.
    pub fn is_known(self) -> bool {
        self != Self::FORGOTTEN
    }
}

impl ServerId {
    /// Discord's own formula.
    pub fn shard(self, shards: u32) -> u32 {
        ((self.0 >> 22) % u64::from(shards)) as u32
    }

    pub fn channel(self, channel: ChannelId) -> Place {
        Place {
            server: Some(self),
            channel,
        }
    }
}

/// One of `count` connections to Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shard {
    pub id: u32,
    pub count: u32,
}

impl Shard {
    /// Direct messages go to the first.
    pub fn serves(self, server: Option<ServerId>) -> bool {
        server.unwrap_or_default().shard(self.count.max(1)) == self.id
    }
}

/// A server's channel or thread, or a direct message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// `None` for a direct message.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

impl Place {
    /// A message that only its reader sees, wherever they have asked for it.
    pub const PRIVATE: Self = Self {
        server: None,
        channel: ChannelId(0),
    };
}

/// A language's tag, like `sv-SE`. It need not be one that the bot speaks.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Locale(pub String);
