//! The computer player: a tree search, guided by a small network that it trained by self-play.
//!
//! Pure, and reproducible from a seed and a budget of iterations.

mod adjacency;
mod judgement;
mod layer;
mod level;
mod network;
mod review;
mod search;
mod survey;
#[cfg(test)]
mod tests;

use std::time::Instant;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use crate::rules::{Game, Move};
pub use adjacency::Adjacency;
pub use judgement::{BySeat, Forecast, Head, Heads, Judgement};
pub use layer::{Layer, Matrix, WIDTH, add, multiply};
pub use level::Level;
pub use network::{Activations, Network, ROUNDS, Round};
pub use review::{Review, review};
pub use search::{Line, Search};
pub use survey::{INPUTS, Inputs, inputs};

const STRONG_EFFORT: usize = 1_600_000;
const NORMAL_ITERATIONS: usize = 12;

/// How long to think.
#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// The level's own.
    Usual,
    Iterations(usize),
    /// For `strong`. The other levels never need long.
    Until(Instant),
}

/// `None` once the game is over.
pub fn choose(game: &Game, level: Level, budget: Budget, seed: u64) -> Option<Move> {
    let mut search = Search::new(Network::trained(), game.map(), *game.position(), seed);
    if search.lines().len() <= 1 {
        return search.best();
    }
    match (level, budget) {
        (Level::Easy, _) => return easy_move(game, &search.lines(), seed),
        (Level::Normal, _) => search.run(NORMAL_ITERATIONS),
        (Level::Strong, Budget::Usual) => search.run(iterations(game, STRONG_EFFORT)),
        (Level::Strong, Budget::Iterations(count)) => search.run(count),
        (Level::Strong, Budget::Until(deadline)) => {
            search.run(4);
            while Instant::now() < deadline && !search.is_full() {
                search.run(4);
            }
        }
    }
    search.best()
}

/// Effort is about proportional to time: an iteration costs posts times players, with a floor for its overhead.
pub fn iterations(game: &Game, effort: usize) -> usize {
    effort / (game.map().posts().len() * game.setup().players).max(48)
}

/// A move that looks plausible at a glance. It looks no further ahead than its own scatter.
fn easy_move(game: &Game, lines: &[Line], seed: u64) -> Option<Move> {
    let weight = |line: &Line| {
        let harmless = game
            .preview(line.first)
            .is_ok_and(|turn| turn.lost(turn.seat).is_empty());
        // Cards would be squandered if they were played as freely.
        let odds = if line.first.card().is_some() {
            line.prior.powi(2)
        } else {
            line.prior
        };
        (odds + 1e-9) * if harmless { 1.0 } else { 1e-12 }
    };
    lines
        .choose_weighted(&mut Pcg64Mcg::seed_from_u64(seed), weight)
        .ok()
        .map(|line| line.first)
}
