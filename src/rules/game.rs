use std::sync::Arc;

use super::{Illegal, Map, Move, Position, PostSet, Seat};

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
}

impl Setup {
    /// The largest supply of markers.
    pub const MARKER_LIMIT: u16 = 1000;

    /// The usual game, with cards and the default supply.
    pub fn new(players: usize) -> Self {
        Self {
            players,
            cards: true,
            markers: None,
        }
    }

    pub(crate) fn supply(self, map: &Map) -> u16 {
        self.markers.unwrap_or(2 * map.posts().len() as u16)
    }

    pub(crate) fn check(self, map: &Map) -> Result<(), SetupError> {
        let (players, harbors) = (self.players, map.harbors().len());
        if !(2..=Seat::LIMIT).contains(&players) {
            Err(SetupError::Players(players))
        } else if !(1..=Self::MARKER_LIMIT).contains(&self.supply(map)) {
            Err(SetupError::Markers)
        } else if harbors < players {
            Err(SetupError::Harbors { players, harbors })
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
}

/// A move that was played, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who moved or resigned.
    pub seat: Seat,
    /// The move.
    pub played: Move,
    /// The posts whose markers were scattered.
    pub scattered: PostSet,
    /// The position before the move.
    pub before: Position,
    /// The position after it.
    pub after: Position,
}

impl Turn {
    /// The scattered markers that belonged to `seat`.
    pub(crate) fn lost(&self, seat: Seat) -> PostSet {
        let new: PostSet = self.played.post().into_iter().collect();
        let held = self.before.held(seat);
        self.scattered
            & if seat == self.seat {
                held | new
            } else {
                held - new
            }
    }

    /// Whose marker changed color.
    pub(crate) fn charmed(&self) -> Option<Seat> {
        self.before.owner(self.played.post()?)
    }

    /// Who was passed over afterwards for lack of a legal move.
    pub(crate) fn skipped(&self) -> Vec<Seat> {
        let Some(next) = self
            .after
            .turn()
            .filter(|_| self.before.turn() == Some(self.seat))
        else {
            return Vec::new();
        };
        let between = self
            .after
            .seats_after(self.seat)
            .take_while(|&seat| seat != next);
        between
            .filter(|&seat| !self.after.has_resigned(seat))
            .collect()
    }
}

/// A map and the legal moves played on it so far.
///
/// ```
/// use chartagon::rules::{Game, Map, Setup};
///
/// let map = Map::from_json(br#"{"name": "Two Piers", "paths": [[1, 2]], "posts": [
///     {"id": 1, "x": 0, "y": 0, "terrain": "plain", "harbor": true},
///     {"id": 2, "x": 9, "y": 0, "terrain": "forest", "harbor": true}]}"#)?;
/// let mut game = Game::new(map, Setup::new(2))?;
/// game.play("1".parse()?)?;
/// assert_eq!(game.play("1".parse()?).unwrap_err().to_string(), "1 already holds a marker");
/// game.play("2".parse()?)?;
/// assert_eq!(game.position().winners().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    map: Arc<Map>,
    setup: Setup,
    start: Position,
    turns: Vec<Turn>,
}

impl Game {
    /// A game before its first move.
    pub fn new(map: impl Into<Arc<Map>>, setup: Setup) -> Result<Self, SetupError> {
        let map = map.into();
        setup.check(&map)?;
        Ok(Self {
            start: Position::start(&map, setup),
            map,
            setup,
            turns: Vec::new(),
        })
    }

    /// The island.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// How the game was set up.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    /// The moves so far, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Every legal move but resigning: placements, boats and matches, each ascending, then the pass.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.position().legal(&self.map).collect()
    }

    /// Plays a move, or says why it is illegal and changes nothing.
    pub fn play(&mut self, wanted: Move) -> Result<Turn, Illegal> {
        let turn = self.preview(wanted)?;
        self.turns.push(turn);
        Ok(turn)
    }

    /// What a move would do.
    pub(crate) fn preview(&self, played: Move) -> Result<Turn, Illegal> {
        let before = *self.position();
        before.check(&self.map, played)?;
        let seat = match played {
            Move::Resign(seat) => seat,
            _ => before.turn().ok_or(Illegal::GameOver)?,
        };
        let mut after = before;
        let scattered = after.play(&self.map, played);
        Ok(Turn {
            seat,
            played,
            scattered,
            before,
            after,
        })
    }

    /// The game as it stood after `count` moves.
    pub(crate) fn rewound(&self, count: usize) -> Self {
        let turns = self.turns.iter().take(count).copied().collect();
        Self {
            map: self.map.clone(),
            turns,
            ..*self
        }
    }

    /// The moves that the player to move has not seen; the last round once the game is over.
    pub(crate) fn recent_turns(&self) -> &[Turn] {
        let count = self.turns.len();
        let since = match self.position().turn() {
            Some(seat) => self
                .turns
                .iter()
                .rposition(|turn| turn.seat == seat)
                .map_or(0, |own| own + 1),
            None => count.saturating_sub(self.setup.players - 1),
        };
        &self.turns[since.min(count.saturating_sub(1))..]
    }
}
