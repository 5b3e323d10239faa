//! A private game against the computer, which has no table, channel or clock.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::refusal::Refusal;
use crate::computer::{self, Budget, Level};
use crate::island::{Size, draft};
use crate::rules::{Game, Move, Seat, Setup, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub id: u64,
    /// It grows with every change, so that a doubled press counts once.
    pub revision: u64,
    pub game: Game,
    /// The person's. The computer has all the others.
    pub seat: Seat,
    pub level: Level,
    pub retry: Option<Retry>,
}

/// The moment of a review from which a game goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Retry {
    /// Its index in the record.
    pub turn: usize,
    pub slip: Move,
    pub better: Move,
}

impl Practice {
    /// The person lands first. Against `gentle`, the island is tiny.
    pub fn new(id: u64, level: Level, seed: u64) -> Result<Self, Refusal> {
        let size = if level == Level::Gentle {
            Size::Tiny
        } else {
            Size::Small
        };
        let map = draft(size, &mut Pcg64Mcg::seed_from_u64(seed));
        let game = Game::new(map, Setup::new(2)).map_err(Refusal::Setup)?;
        Ok(Self {
            id,
            revision: 0,
            game,
            seat: Seat::at(0),
            level,
            retry: None,
        })
    }

    /// From just before the move at the index `turn`.
    pub fn retry(id: u64, played: &Game, turn: usize, better: Move) -> Result<Self, Refusal> {
        let (slip, game) = (
            played.turns().get(turn).ok_or(Refusal::Stale)?,
            played.rewound(turn),
        );
        if !game.legal_moves().contains(&better) || game.position().turn() != Some(slip.seat) {
            return Err(Refusal::Stale);
        }
        let retry = Some(Retry {
            turn,
            slip: slip.played,
            better,
        });
        Ok(Self {
            id,
            revision: 0,
            game,
            seat: slip.seat,
            level: Level::Normal,
            retry,
        })
    }

    /// The review's moment, while its move has yet to be found.
    pub fn question(&self) -> Option<Retry> {
        self.retry
            .filter(|retry| retry.turn == self.game.turns().len())
    }

    /// With the computer's replies, which take as long as its level does.
    pub fn play(&mut self, wanted: Move) -> Result<(), Refusal> {
        self.game.play(wanted).map_err(|reason| Refusal::Illegal {
            reason,
            wanted,
            legal: self.game.legal_moves(),
        })?;
        self.revision += 1;
        while let Some(mover) = self.game.position().turn() {
            if self.game.position().is_foregone(self.game.map()) {
                self.game.fill_in();
            } else if mover == self.seat
                || computer::choose(
                    &self.game,
                    self.level,
                    Budget::Usual,
                    self.id ^ self.revision,
                )
                .is_none_or(|reply| self.game.play(reply).is_err())
            {
                break;
            }
        }
        Ok(())
    }

    /// The index of the person's last move that was theirs to choose.
    pub fn last_choice(&self) -> Option<usize> {
        let is_choice =
            |turn: &Turn| turn.seat == self.seat && !turn.before.is_foregone(self.game.map());
        let last = self.game.turns().iter().rposition(is_choice);
        last.filter(|&last| self.retry.is_none_or(|retry| last >= retry.turn))
    }

    pub fn take_back(&mut self) -> Result<(), Refusal> {
        self.game = self
            .game
            .rewound(self.last_choice().ok_or(Refusal::NothingToUndo)?);
        self.revision += 1;
        Ok(())
    }
}
