use std::sync::Arc;

use super::seat::leaders;
use super::{Card, Illegal, Map, Move, Position, PostSet, Seat, Setup, SetupError};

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
    /// Of a move that is known to be legal.
    pub(super) fn new(map: &Map, before: Position, seat: Seat, played: Move) -> Self {
        let mut after = before;
        Self {
            seat,
            played,
            scattered: after.play(map, played),
            before,
            after,
        }
    }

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
/// assert_eq!(game.winners().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    map: Arc<Map>,
    setup: Setup,
    start: Position,
    turns: Vec<Turn>,
    given_up: [bool; Seat::LIMIT],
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
            given_up: [false; Seat::LIMIT],
        })
    }

    /// A lesson's position, which no moves led to. It has no record, so it cannot be stored.
    pub(crate) fn arranged(map: Map, held: [PostSet; 2], cards: &[Card]) -> Self {
        let setup = Setup {
            cards: false,
            ..Setup::new(2)
        };
        Self {
            start: Position::start(&map, setup).arranged(held, cards),
            map: map.into(),
            setup,
            turns: Vec::new(),
            given_up: [false; Seat::LIMIT],
        }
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

    /// Who has won, once the game is over. Unlike [`Position::winners`], it leaves out a seat that its
    /// player gave up and somebody else played on.
    pub fn winners(&self) -> Vec<Seat> {
        let position = self.position();
        let seats = position
            .seats()
            .filter(|&seat| position.turn().is_none() && !self.ranks_last(seat));
        leaders(seats, |seat| position.result(seat))
    }

    pub(crate) fn is_given_up(&self, seat: Seat) -> bool {
        self.given_up[seat.index()]
    }

    /// Whatever its score.
    pub(crate) fn ranks_last(&self, seat: Seat) -> bool {
        self.is_given_up(seat) || self.position().has_resigned(seat)
    }

    pub(crate) fn with_given_up(mut self, seats: impl IntoIterator<Item = Seat>) -> Self {
        for seat in seats {
            self.given_up[seat.index()] = true;
        }
        self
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

    /// Plays the first legal move until the game is over.
    pub(crate) fn fill_in(&mut self) {
        while let Some(&next) = self.legal_moves().first()
            && self.play(next).is_ok()
        {}
    }

    /// What a move would do.
    pub(crate) fn preview(&self, played: Move) -> Result<Turn, Illegal> {
        let before = *self.position();
        before.check(&self.map, played)?;
        let seat = match played {
            Move::Resign(seat) => seat,
            _ => before.turn().ok_or(Illegal::GameOver)?,
        };
        Ok(Turn::new(&self.map, before, seat, played))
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

    /// The same moves with other head starts, which change no move's legality.
    pub(crate) fn with_head_start(&self, head_start: [u8; Seat::LIMIT]) -> Self {
        let setup = Setup {
            head_start,
            ..self.setup
        };
        let mut game = Self {
            setup,
            start: Position::start(&self.map, setup),
            ..self.rewound(0)
        };
        for turn in &self.turns {
            let again = Turn::new(&self.map, *game.position(), turn.seat, turn.played);
            game.turns.push(again);
        }
        game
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
