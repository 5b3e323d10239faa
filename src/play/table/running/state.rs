use jiff::{SignedDuration, Timestamp};

use crate::computer::{Level, Strength};
use crate::play::table::clock::Clock;
use crate::play::table::plan::Plan;
use crate::play::table::seats::Seats;
use crate::play::table::step::Step;
use crate::play::table::votes::{Motion, Vote};
use crate::play::{Refusal, UserId};
use crate::rules::{Game, Move, Seat, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Running {
    pub seats: Seats,
    pub game: Game,
    /// Grows with every change of the position or of who plays it, so that a button can tell that
    /// it is stale.
    pub revision: u64,
    pub waiting: Waiting,
    /// The turn's time, or while nobody is on the clock, the time until the game is closed.
    pub clock: Clock,
    /// How often a turn's time has started afresh.
    pub turns_begun: u64,
    /// Whether it has in this turn, for a seat that changed hands.
    pub renewed: bool,
    /// When the position last changed. The computer takes the longest wait first.
    pub moved: Timestamp,
    pub votes: Vec<Vote>,
    /// By move: what an undo has to restore.
    pub before: Vec<Before>,
    /// The indexes of the moves that have been taken back. A second time takes consent.
    pub undone: Vec<usize>,
    pub rated: bool,
}

/// What the turn is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Player,
    /// The time ran out, and the computer plays this turn.
    StandIn,
    /// The time ran out, and the others decide.
    Others,
    /// Everybody is absent, and the game sleeps.
    Anyone,
    /// The computer plays every seat out.
    Finisher,
}

/// What a move used up, apart from what the record shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Before {
    pub time_left: SignedDuration,
    /// The mover's, if the move changed it and they have not made another since.
    pub plan: Option<Plan>,
}

impl Running {
    pub fn new(seats: Seats, game: Game, rated: bool, now: Timestamp) -> Self {
        Self {
            seats,
            game,
            revision: 1,
            waiting: Waiting::Player,
            clock: Clock::default(),
            turns_begun: 0,
            renewed: false,
            moved: now,
            votes: Vec::new(),
            before: Vec::new(),
            undone: Vec::new(),
            rated,
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.game.position().turn()
    }

    /// The seat of somebody who is still in the game.
    pub fn playing_seat(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.seats.seat_of(user)?;
        if self.game.position().has_resigned(seat) {
            Err(Refusal::Resigned)
        } else {
            Ok(seat)
        }
    }

    /// The people who are still in the game.
    pub fn players(&self) -> impl Iterator<Item = UserId> {
        self.seats
            .people()
            .filter(|&user| self.playing_seat(user).is_ok())
    }

    /// Their seat, if it is their turn.
    pub fn on_turn(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.playing_seat(user)?;
        let turn = self.turn().ok_or(Refusal::Over)?;
        if turn == seat {
            Ok(seat)
        } else if self.waiting == Waiting::Anyone || self.seats.chair(seat).is_held() {
            Err(Refusal::Absent)
        } else {
            Err(Refusal::NotYourTurn(self.seats.occupant(turn)))
        }
    }

    /// What would happen if `user` played this now.
    pub fn preview(&self, user: UserId, wanted: Move) -> Result<Turn, Refusal> {
        match wanted {
            Move::Resign(seat) if self.playing_seat(user)? != seat => {
                return Err(Refusal::NotSeated);
            }
            Move::Resign(_) => {}
            _ => _ = self.on_turn(user)?,
        }
        self.game
            .preview(wanted)
            .map_err(|reason| Refusal::Illegal {
                reason,
                wanted,
                legal: self.game.legal_moves(),
            })
    }

    pub fn computer_to_move(&self) -> Option<Strength> {
        let chair = self.seats.chair(self.turn()?);
        match self.waiting {
            Waiting::StandIn => Some(Strength::StandIn),
            Waiting::Player | Waiting::Others if chair.is_held() => Some(Strength::StandIn),
            Waiting::Player | Waiting::Others => chair.computer.map(Strength::Level),
            Waiting::Anyone => None,
            // The computer must not turn on a beginner at the end.
            Waiting::Finisher if chair.is_computers_own() => chair.computer.map(Strength::Level),
            Waiting::Finisher => Some(Strength::Level(Level::STRONG)),
        }
    }

    /// Whose time is running.
    pub fn on_the_clock(&self) -> &[UserId] {
        match self.turn() {
            Some(seat) if self.waiting == Waiting::Player => &self.seats.chair(seat).people,
            _ => &[],
        }
    }

    /// The turn's, while it has one.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.clock
            .deadline()
            .filter(|_| self.waiting == Waiting::Player)
    }

    /// Whether somebody has yet to move. A game that is left then counts for nothing.
    pub fn is_first_round(&self) -> bool {
        let moves = self
            .game
            .turns()
            .iter()
            .filter(|turn| !matches!(turn.played, Move::Resign(_)));
        moves.count() < self.seats.chairs.len()
    }

    /// Makes the buttons of the last position stale. An undo is voted on with those, so it lapses.
    pub(super) fn revise(&mut self) {
        self.revision += 1;
        self.votes
            .retain(|vote| !matches!(vote.motion, Motion::Undo(_)));
    }

    /// `left` is less than the pace only after an undo.
    pub(super) fn begin_turn(&mut self, left: Option<SignedDuration>, step: &Step) {
        if self.waiting != Waiting::Finisher {
            self.waiting = Waiting::Player;
        }
        self.turns_begun += 1;
        self.renewed = false;
        self.clock = match step.settings.pace {
            Some(pace) => {
                Clock::new(Some(left.unwrap_or(pace).max(pace / 10)), step.now).reminding(pace / 4)
            }
            None => Clock::new(None, step.now),
        };
    }
}
