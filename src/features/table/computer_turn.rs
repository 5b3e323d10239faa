//! The computer's move: worked out apart from the store, and then written to it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::Timestamp;

use crate::app::{Error, Lane, apply};
use crate::computer::{self, Budget, Decision, Strength, Swapping};
use crate::play::table::{Action, Table};
use crate::rules::Game;
use crate::store::{TableRecord, Transaction};

pub struct ComputerTurn {
    pub game: Game,
    revision: u64,
    strength: Strength,
    seed: u64,
    swap: Swapping,
}

pub struct ComputerChoice {
    revision: u64,
    decision: Option<Decision>,
}

impl ComputerTurn {
    /// `None` unless the computer is to move.
    pub fn at(table: &Table) -> Option<Self> {
        let running = table.running().ok()?;
        Some(Self {
            strength: running.computer_to_move()?,
            game: running.game.clone(),
            revision: running.revision,
            seed: table.seed ^ running.game.turns().len() as u64,
            swap: running.swapping(),
        })
    }

    pub fn lane(&self) -> Lane {
        if self.strength.is_slow() {
            Lane::StrongMoves
        } else {
            Lane::QuickMoves
        }
    }

    pub fn think(self) -> ComputerChoice {
        let Self {
            game,
            revision,
            strength,
            seed,
            swap,
        } = self;
        let search = catch_unwind(AssertUnwindSafe(|| match strength {
            Strength::Level(level) => {
                computer::decide(&game, swap, level.style(), Budget::Usual, seed)
            }
            Strength::StandIn => computer::stand_in(&game, seed).map(Decision::Play),
        }));
        // A fault in the search must not stall the game.
        let decision = search
            .ok()
            .flatten()
            .or(game.legal_moves().pop().map(Decision::Play));
        ComputerChoice { revision, decision }
    }
}

impl ComputerChoice {
    /// It counts only if the position has not changed meanwhile.
    pub fn play(
        self,
        tx: &mut Transaction,
        record: &mut TableRecord,
        now: Timestamp,
    ) -> Result<(), Error> {
        let running = record.table.running();
        if running.is_ok_and(|running| {
            running.revision == self.revision && running.computer_to_move().is_some()
        }) {
            let action = match self.decision.ok_or(Error::Panicked)? {
                Decision::Play(chosen) => Action::ComputerPlays(chosen),
                Decision::Swap => Action::ComputerSwaps,
            };
            apply(tx, record, action, now)?;
        }
        Ok(())
    }
}
