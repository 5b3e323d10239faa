use super::{Map, Seat};

/// The choices made before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Two to four.
    pub players: usize,
    /// Whether each player gets the two cards.
    pub cards: bool,
    /// Each player's supply; twice the number of posts if `None`.
    pub markers: Option<u16>,
    /// Who wins when the best scores are equal.
    pub ties: Ties,
    /// By seat: points that are added to the score.
    pub head_start: [u8; Seat::LIMIT],
}

/// Who wins when the best scores are equal.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Ties {
    /// All of those seats.
    #[default]
    Shared,
    /// The latest of them in the turn order.
    Later,
}

impl Ties {
    /// At a table. With more than two players, ties to the later seat would overshoot.
    pub(crate) fn usual(players: usize) -> Self {
        if players == 2 {
            Self::Later
        } else {
            Self::Shared
        }
    }
}

impl Setup {
    /// The largest supply of markers.
    pub const MARKER_LIMIT: u16 = 1000;

    /// The usual game, with cards, the default supply, shared ties and no head start.
    pub fn new(players: usize) -> Self {
        Self {
            players,
            cards: true,
            markers: None,
            ties: Ties::Shared,
            head_start: [0; Seat::LIMIT],
        }
    }

    pub(crate) fn supply(self, map: &Map) -> u16 {
        self.markers.unwrap_or(2 * map.posts().len() as u16)
    }

    pub(crate) fn check(self, map: &Map) -> Result<(), SetupError> {
        let players = self.players;
        let harbors = map.harbors().len();
        if !(2..=Seat::LIMIT).contains(&players) {
            Err(SetupError::Players(players))
        } else if !(1..=Self::MARKER_LIMIT).contains(&self.supply(map)) {
            Err(SetupError::Markers)
        } else if harbors < players {
            Err(SetupError::Harbors { players, harbors })
        } else if self.head_start[players..].iter().any(|&points| points > 0) {
            Err(SetupError::HeadStart)
        } else {
            Ok(())
        }
    }
}

/// Why a game cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("a game has 2 to 4 players, not {0}")]
    Players(usize),
    #[error("each player needs 1 to {} markers", Setup::MARKER_LIMIT)]
    Markers,
    #[error("{players} players need a harbor each, and the map has {harbors}")]
    Harbors { players: usize, harbors: usize },
    #[error("a head start is for a seat that the game does not have")]
    HeadStart,
}
