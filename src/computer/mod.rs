//! The computer player: a tree search, guided by a small network that it trained by self-play.
//!
//! Pure, and reproducible from a seed and a budget of iterations.
//!
//! `survey` describes each post, for each seat, by distances, who gets there first, the way to a harbor,
//! gaps, and what one marker or a match could cut off. `network` keeps 32 numbers for each of these views.
//! In three rounds, a view takes in its neighbors, its group or region, and the rivals' views of the same
//! post. `judgement` reads the outcome as the chance of holding each post, the chance of winning, and the
//! appeal of each move.
//!
//! `search` is PUCT on those, in which a result is worth 70% for the win and 30% for the margin. The lower
//! levels draw a move in `glance`, by appeal and by what lies near. The higher ones search, and `strong` as much as a fixed
//! effort allows. With 16 empty posts or fewer, it then gives `solver` about as long again, and plays the first
//! move that it proves to win. With more players, that is a proof against all the others together.
//! The network uses AVX2 or AVX-512 where it can, but never fused multiply-add, so that its sums are the same
//! on every processor.
//!
//! `weights.bin` comes from self-play alone: about 42,000 games of 2 to 4 players, on our islands and on
//! irregular maps, mostly at 128 iterations a move. `cargo run --release --example train -- games.jsonl 10 1800
//! 128 4500 0.003` trains it further, at about ten games a second on two cores. Keep the games file: on fewer
//! than several thousand games the network overfits.

mod adjacency;
mod glance;
mod judgement;
mod layer;
mod level;
mod network;
mod reason;
#[cfg(test)]
mod reason_tests;
mod review;
mod search;
mod solver;
mod stand_in;
mod survey;
mod swap;
#[cfg(test)]
mod tests;

use std::time::Instant;

use crate::rules::{Game, Move};
pub use adjacency::Adjacency;
pub use judgement::{BySeat, Forecast, Head, Heads, Judgement};
pub use layer::{Layer, Matrix, WIDTH, add, multiply};
pub use level::{Level, NoSuchLevel, Strength, Style};
pub use network::{Activations, Network, ROUNDS, Round};
pub use reason::{Idea, Reason, reason};
pub use review::{Review, Slip, is_about_as_good, review};
pub use search::{Line, Search};
pub use solver::{Goal, Solver};
pub use stand_in::stand_in;
pub use survey::{INPUTS, Inputs, inputs};
pub use swap::{Swapping, even_landing, open_evenly};

const STRONG_EFFORT: usize = 1_600_000;
/// The solver looks at about so many positions in the time of one iteration.
const POSITIONS_AN_ITERATION: usize = 100;
/// Bounds the solver's memory, at about 30 MB.
const MOST_POSITIONS: usize = 1_000_000;

/// How long to think.
#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// The level's own.
    Usual,
    Iterations(usize),
    /// For `strong`. The other levels never need long.
    Until(Instant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Play(Move),
    Swap,
}

/// [`choose`], in a game that may have the swap.
pub fn decide(
    game: &Game,
    swap: Swapping,
    style: Style,
    budget: Budget,
    seed: u64,
) -> Option<Decision> {
    match swap {
        Swapping::Opens => even_landing(game, seed).map(|(landing, _)| Decision::Play(landing)),
        Swapping::Chooses if swap::should_swap(game, seed) => Some(Decision::Swap),
        Swapping::Chooses | Swapping::No => choose(game, style, budget, seed).map(Decision::Play),
    }
}

/// `None` once the game is over.
pub fn choose(game: &Game, style: Style, budget: Budget, seed: u64) -> Option<Move> {
    let mut search = Search::of(game, seed);
    if search.lines().len() <= 1 {
        return search.best();
    }
    match (style, budget) {
        (Style::Glance { heed, timidity }, _) => {
            return glance::draw(game, &search.lines(), heed, timidity, seed);
        }
        (Style::Search(count), _) => {
            // On a large island, `strong` has time for few.
            search.run(count.min(iterations(game, STRONG_EFFORT / 2)));
            return search.best();
        }
        (Style::Strong, Budget::Usual) => search.run(iterations(game, STRONG_EFFORT)),
        (Style::Strong, Budget::Iterations(count)) => search.run(count),
        (Style::Strong, Budget::Until(deadline)) => {
            // The solver takes as long again.
            let is_late = game.position().empty().len() <= solver::LATE;
            let deadline = deadline
                - deadline.saturating_duration_since(Instant::now()) / 2 * u32::from(is_late);
            search.run(4);
            while Instant::now() < deadline && !search.is_full() {
                search.run(4);
            }
        }
    }
    let budget = (search.iterations() * POSITIONS_AN_ITERATION).min(MOST_POSITIONS);
    solver::surest(game.map(), game.position(), &search.ranked(), budget).or(search.best())
}

/// A good move and why, in a fraction of the time that `strong` takes.
pub fn hint(game: &Game) -> Option<(Move, Reason)> {
    let budget = Budget::Iterations(iterations(game, STRONG_EFFORT / 8));
    let good = choose(game, Style::Strong, budget, 0)?;
    Some((good, reason(game, good, None)))
}

/// Effort is about proportional to time: an iteration costs posts times players, with a floor for its overhead.
pub fn iterations(game: &Game, effort: usize) -> usize {
    effort / (game.map().posts().len() * game.setup().players).max(48)
}
