use jiff::Timestamp;

use super::event::Event;
use crate::play::{LeagueId, Profile, Rating, Settings, TableId};
use crate::rules::Move;

/// How a table came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIs)]
pub enum Origin {
    Opened,
    League(LeagueId),
    Rematch(TableId),
    /// For two who have asked to be kept playing.
    Paired,
    /// One person against the computer, in a private message.
    Practice(Option<Retry>),
}

/// The moment of a review from which a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retry {
    /// Its index in the record.
    pub turn: usize,
    pub slip: Move,
    pub better: Move,
}

impl Origin {
    pub fn league(self) -> Option<LeagueId> {
        match self {
            Self::League(id) => Some(id),
            _ => None,
        }
    }

    pub fn retry(self) -> Option<Retry> {
        match self {
            Self::Practice(retry) => retry,
            _ => None,
        }
    }

    /// The index of the first move that was played at this table.
    pub fn first_move(self) -> usize {
        self.retry().map_or(0, |retry| retry.turn)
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
