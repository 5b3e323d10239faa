use jiff::Timestamp;

use super::event::Event;
use crate::play::{LeagueId, Profile, Rating, Settings, TableId};

/// How a table came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Opened,
    League(LeagueId),
    Rematch(TableId),
}

impl Origin {
    pub fn league(self) -> Option<LeagueId> {
        match self {
            Self::League(id) => Some(id),
            _ => None,
        }
    }

    pub fn is_rematch(self) -> bool {
        matches!(self, Self::Rematch(_))
    }
}

/// One action on its way through a phase: what the phase may know, and what comes of it.
pub struct Step<'a> {
    pub settings: &'a Settings,
    pub origin: Origin,
    pub now: Timestamp,
    pub profiles: &'a [Profile],
    pub ratings: &'a [Rating],
    pub events: Vec<Event>,
    /// Whether the table ends without a result.
    pub called_off: bool,
}

impl Step<'_> {
    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn call_off(&mut self, why: Event) {
        self.called_off = true;
        self.tell(why);
    }
}
