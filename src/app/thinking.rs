//! Search, on threads of its own.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::Timestamp;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::claims::Claim;
use super::{App, Error, ledger};
use crate::computer::{self, Budget, Review};
use crate::island;
use crate::play::{IslandOrder, Table};
use crate::rules::{Game, Map};

/// Somebody is waiting for an island or a review, so those do not queue behind moves.
pub struct Minds {
    moves: ThreadPool,
    requests: ThreadPool,
}

impl Minds {
    pub fn new() -> std::io::Result<Self> {
        let threads =
            std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 4));
        let pool = || {
            ThreadPoolBuilder::new()
                .num_threads(threads)
                .start_handler(|_| step_back())
                .build()
                .map_err(std::io::Error::other)
        };
        Ok(Self {
            moves: pool()?,
            requests: pool()?,
        })
    }

    pub fn threads(&self) -> usize {
        self.moves.current_num_threads()
    }

    pub fn chart(&self, order: IslandOrder) -> Map {
        self.requests
            .install(|| island::generate(order.size, order.players, order.seed))
    }
}

/// Lets commands have the processor first. Only Linux can do this for a single thread.
fn step_back() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

/// A table that waits for the computer.
pub struct Thought {
    pub(super) table: Table,
    pub(super) _claim: Claim,
}

impl App {
    /// Finds the computer's move and plays it, unless the game has changed meanwhile.
    pub fn think(&self, thought: Thought, now: Timestamp) -> Result<(), Error> {
        let seen = &thought.table;
        let (Some(game), Some(level)) = (seen.game(), seen.computer_to_move()) else {
            return Ok(());
        };
        let seed = seen.seed ^ game.turns().len() as u64;
        let search = || {
            self.minds
                .moves
                .install(|| computer::choose(game, level, Budget::Usual, seed))
        };
        // A fault in the search must not stall the game.
        let Some(chosen) = catch_unwind(AssertUnwindSafe(search))
            .ok()
            .flatten()
            .or(game.legal_moves().pop())
        else {
            return Ok(());
        };
        let unchanged =
            |table: &Table| table.revision == seen.revision && table.computer_to_move().is_some();
        self.store.transact(|tx| {
            let Some(mut table) = ledger::load(tx, seen.id, now)?.filter(unchanged) else {
                return Ok(());
            };
            table.play_for_computer(chosen, now)?;
            Ok(ledger::save(tx, &mut table, now).map(drop)?)
        })
    }

    pub fn review(&self, game: &Game) -> Review {
        self.minds.requests.install(|| computer::review(game))
    }
}
