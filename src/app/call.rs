use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;

use crate::play::access::{Access, Doubt, Room};
use crate::play::table::{Actor, Table};
use crate::play::{ChannelId, LeagueId, Locale, Person, Place, Refusal, ServerId, TableId};
use crate::view::Permission;

/// Who asks, where and when.
#[derive(Clone, Debug, Default)]
pub struct Call {
    /// The same for a second delivery of the same request, and otherwise unique and growing.
    pub id: u64,
    pub who: Person,
    /// Whether they can manage the server.
    pub manager: bool,
    /// The people named in its options.
    pub mentioned: Vec<Person>,
    pub place: Place,
    pub channel_kind: ChannelKind,
    /// If that is a thread: the channel that has it.
    pub parent: Option<ChannelId>,
    /// What the bot may not do there.
    pub withheld: Vec<Permission>,
    /// For a private thread: whether the bot is not in it, once that has been looked up.
    pub is_shut_out: Option<bool>,
    /// Whether it has waited for its table's previous message.
    pub has_waited: bool,
    pub access: Access,
    pub now: Timestamp,
    /// For whatever needs a random number.
    pub random: u64,
    pub anchor: Anchor,
    pub source: Source,
    pub locales: Locales,
    pub command_ids: Arc<CommandIds>,
}

/// What Discord has registered each command or group as.
pub type CommandIds = HashMap<String, u64>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Typed,
    Button,
    /// With its question's digest.
    Confirm(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChannelKind {
    /// Only this and the next can hold a game's thread.
    #[default]
    Text,
    Announcements,
    /// The chat of a voice or stage channel.
    Voice,
    /// Or a forum post, which an interaction does not tell from one.
    Thread,
    PrivateThread,
    Direct,
}

/// The caller's language in Discord, and the server's if somebody has chosen that.
#[derive(Clone, Debug, Default)]
pub struct Locales {
    pub own: Option<Locale>,
    pub server: Option<Locale>,
}

impl Call {
    /// A typed one, in a text channel or a direct message, by somebody of whom nothing else is known.
    pub fn new(id: u64, who: Person, place: Place, now: Timestamp, random: u64) -> Self {
        Self {
            id,
            who,
            place,
            channel_kind: place
                .server
                .map_or(ChannelKind::Direct, |_| ChannelKind::Text),
            now,
            random,
            ..Self::default()
        }
    }

    pub fn server(&self) -> Result<ServerId, Refusal> {
        self.place.server.ok_or(Refusal::NotInServer)
    }

    pub fn managed_server(&self) -> Result<ServerId, Refusal> {
        let server = self.server()?;
        self.manager.then_some(server).ok_or(Refusal::NotManager)
    }

    pub fn room(&self) -> Room {
        Room {
            place: self.place,
            parent: self.parent,
            private: self.channel_kind == ChannelKind::PrivateThread,
        }
    }

    /// The request itself shows that they can see where they made it.
    pub fn sees(&self, room: Room) -> Result<bool, Doubt> {
        let is_beside = self.parent == Some(room.place.channel)
            || (room.parent == Some(self.place.channel) && !room.private);
        if room.place == self.place || is_beside {
            return Ok(true);
        }
        self.access.sees(self.who.id, room)
    }

    /// For a list, which leaves out what is in doubt.
    pub fn can_see(&self, room: Room) -> bool {
        self.sees(room) == Ok(true)
    }

    /// A game is never hidden from its own players. Those who are only invited to it are none.
    pub fn can_see_table(&self, table: &Table, room: Room) -> bool {
        self.plays_at(table) || self.can_see(room)
    }

    pub fn plays_at(&self, table: &Table) -> bool {
        table.seats().has_player(self.who.id) && !table.seats().is_guest(self.who.id)
    }

    pub fn actor(&self) -> Actor {
        Actor {
            user: self.who.id,
            manager: self.manager,
        }
    }
}

/// What a button was made for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Anchor {
    /// Whatever is going on in the channel, as for a typed command.
    #[default]
    Channel,
    Table(TableId),
    /// A table at one revision.
    Position(TableId, u64),
    League(LeagueId),
    /// A table whose settings had been changed so often.
    Terms(TableId, u32),
}

impl Anchor {
    pub fn table(self) -> Option<TableId> {
        match self {
            Self::Table(id) | Self::Position(id, _) | Self::Terms(id, _) => Some(id),
            _ => None,
        }
    }
}
