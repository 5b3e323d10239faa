use jiff::Timestamp;

use crate::play::access::{Access, Inquiry, Room, Sight};
use crate::play::table::{Actor, Table};
use crate::play::{ChannelId, LeagueId, Locale, Person, Place, Refusal, ServerId, TableId};
use crate::store::StoreError;

/// Who asks, where and when.
#[derive(Clone, Debug)]
pub struct Call {
    /// The same for a second delivery of the same request, and otherwise unique and growing.
    pub id: u64,
    pub who: Person,
    /// Whether they can manage the server.
    pub manager: bool,
    /// The people named in its options.
    pub mentioned: Vec<Person>,
    pub place: Place,
    /// If that is a thread: the channel that has it, and whether it is private.
    pub parent: Option<ChannelId>,
    pub private: bool,
    pub access: Access,
    pub now: Timestamp,
    /// For whatever needs a random number.
    pub random: u64,
    pub anchor: Anchor,
    pub locales: Locales,
}

/// The languages that the caller and the server have in Discord.
#[derive(Clone, Debug, Default)]
pub struct Locales {
    pub own: Option<Locale>,
    pub server: Option<Locale>,
}

impl Call {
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
            private: self.private,
        }
    }

    /// What is unknown is hidden. The request itself shows that they can see where they made it.
    pub fn can_see(&self, room: Room) -> bool {
        let is_beside = self.parent == Some(room.place.channel)
            || (room.parent == Some(self.place.channel) && !room.private);
        room.place == self.place
            || is_beside
            || self.access.sight(self.who.id, room) == Ok(Sight::Visible)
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

    pub fn anchored(&self, anchor: Anchor) -> Self {
        Self {
            anchor,
            ..self.clone()
        }
    }
}

/// What a button was made for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Anchor {
    /// Whatever is going on in the channel, as for a typed command.
    #[default]
    Channel,
    Table(TableId),
    /// A table at one revision.
    Position(TableId, u64),
    League(LeagueId),
    /// The channel's league, if it was there when the message with this id was posted.
    OlderThan(u64),
}

impl Anchor {
    pub fn table(self) -> Option<TableId> {
        match self {
            Self::Table(id) | Self::Position(id, _) => Some(id),
            _ => None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The front end finds out, and makes the request again.
    #[error("{0:?} has to be looked up")]
    Unanswered(Inquiry),
    #[error("a panic, which is logged above")]
    Panicked,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Inquiry> for Error {
    fn from(inquiry: Inquiry) -> Self {
        Self::Unanswered(inquiry)
    }
}
