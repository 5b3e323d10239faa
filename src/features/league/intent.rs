use serde::{Deserialize, Serialize};

use crate::island::Size;
use crate::options::{Integer, MapName, Pace, options};
use crate::play::league::Settlement;
use crate::play::{LeagueId, UserId};
use crate::rules::Ties;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LeagueIntent {
    New(Box<NewLeague>),
    Join,
    Leave,
    Start,
    Standings(Presentation),
    Remove(UserId),
    Settle {
        player: UserId,
        verdict: Settlement,
    },
    Cancel,
    Repeat,
    Seasons,
    /// The standings of the one that is chosen among those.
    Season(LeagueId),
}

impl LeagueIntent {
    pub fn choose(self, value: &str) -> Option<Self> {
        matches!(self, Self::Season(_)).then_some(Self::Season(LeagueId(value.parse().ok()?)))
    }
}

/// How the standings are shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Presentation {
    Words { page: usize },
    Table,
    CrossTable,
}

options! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct NewLeague {
        name: Option<String> = option_league_name,
        players: Option<Integer<2, 4>> = option_league_players,
        pace: Option<Pace> = option_pace,
        size: Option<Size> = option_size,
        rated: Option<bool> = option_league_rated,
        swap: Option<bool> = option_league_swap,
        ties: Option<Ties> = option_ties,
        saved_map: Option<MapName> = option_saved_map,
        at_once: Option<Integer<1, 7>> = option_league_at_once,
    }
}
