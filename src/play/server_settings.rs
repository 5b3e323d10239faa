//! What a server's managers have chosen. Nothing has to be.

use jiff::SignedDuration;

use super::access::{Access, Room};
use super::ids::{ChannelId, Locale, RoleId, ServerId};
use super::refusal::Refusal;
use super::settings::{Settings, Timeout};

#[derive(Clone, Debug, PartialEq)]
pub struct ServerSettings {
    pub server: ServerId,
    /// Where games may be opened. Anywhere, if there are none, unless the last was deleted.
    pub channels: Vec<ChannelId>,
    pub has_lost_channels: bool,
    /// Whether every game gets a thread, and the forum in which it gets a post instead.
    pub threads: bool,
    pub forum: Option<ChannelId>,
    /// These three are for a game that does not say.
    pub pace: Option<SignedDuration>,
    pub timeout: Timeout,
    pub rated: bool,
    /// Whether that holds also where not everybody can look.
    pub rates_hidden: bool,
    pub tidiness: Tidiness,
    /// It is pinged for open games.
    pub role: Option<RoleId>,
    /// The language that was chosen, and the one that was chosen for the server in Discord.
    pub language: Option<Locale>,
    pub locale: Option<Locale>,
    /// How many of its players read each language, in the order in which these came.
    pub readers: Vec<Readers>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readers {
    pub locale: Locale,
    pub count: usize,
}

/// What becomes of a turn's message when there is a newer one.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Tidiness {
    /// It shrinks in a game's own thread, and is deleted anywhere else.
    #[default]
    Auto,
    Shrink,
    Delete,
    /// It loses only its buttons.
    Keep,
}

impl Default for ServerSettings {
    fn default() -> Self {
        let Settings { pace, timeout, .. } = Settings::default();
        Self {
            server: ServerId::default(),
            channels: Vec::new(),
            has_lost_channels: false,
            threads: false,
            forum: None,
            pace,
            timeout,
            rated: true,
            rates_hidden: false,
            tidiness: Tidiness::default(),
            role: None,
            language: None,
            locale: None,
            readers: Vec::new(),
        }
    }
}

impl ServerSettings {
    pub const CHANNEL_LIMIT: usize = 25;

    pub fn reads(&self) -> Option<&Locale> {
        let most = self
            .readers
            .iter()
            .rev()
            .max_by_key(|readers| readers.count);
        self.language
            .as_ref()
            .or(self.locale.as_ref())
            .or(most.map(|readers| &readers.locale))
    }

    /// One player reads `new`, and no longer `old`.
    pub fn count_reader(&mut self, old: Option<&Locale>, new: &Locale) {
        if self.readers.iter().all(|readers| readers.locale != *new) {
            self.readers.push(Readers {
                locale: new.clone(),
                count: 0,
            });
        }
        for Readers { locale, count } in &mut self.readers {
            *count = (*count + usize::from(locale == new))
                .saturating_sub(usize::from(Some(&*locale) == old));
        }
    }

    /// Drops the channels and the role that are not there any more.
    pub fn retain(&mut self, exists: impl Fn(u64) -> bool) {
        let had_channels = !self.channels.is_empty();
        self.channels.retain(|channel| exists(channel.0));
        self.has_lost_channels |= had_channels && self.channels.is_empty();
        self.forum.take_if(|forum| !exists(forum.0));
        self.role.take_if(|role| !exists(role.0));
    }

    /// Whether a manager has chosen this channel for games, or the one that has this thread.
    fn names(&self, room: Room) -> bool {
        let is_it = |&named: &ChannelId| named == room.place.channel || Some(named) == room.parent;
        self.channels.iter().chain(&self.forum).any(is_it)
    }

    /// Whether games may be opened in `room`.
    pub fn check(&self, room: Room) -> Result<(), Refusal> {
        match &self.channels[..] {
            _ if self.names(room) => Ok(()),
            [] if self.has_lost_channels => Err(Refusal::NoChannelLeft),
            [] => Ok(()),
            channels => Err(Refusal::Elsewhere(channels.to_vec())),
        }
    }

    /// Whether ratings would tell the server of a game in `rooms`, with no manager's say-so.
    pub fn hides(&self, access: &Access, rooms: &[Room]) -> bool {
        let is_open = |&room: &Room| access.is_public(room) || (self.names(room) && !room.private);
        !self.rates_hidden && !rooms.iter().any(is_open)
    }

    pub fn usual_game(&self) -> Settings {
        Settings {
            pace: self.pace,
            timeout: self.timeout,
            rated: (!self.rated).then_some(false),
            ..Settings::default()
        }
    }
}
