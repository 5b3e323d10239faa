use jiff::Timestamp;

use crate::play::table::Actor;
use crate::play::{LeagueId, Locale, Person, Place, Refusal, ServerId, TableId};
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
    #[error("a panic, which is logged above")]
    Panicked,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
