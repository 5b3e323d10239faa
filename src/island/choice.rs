//! Choosing among seeds. The generator cannot change, but not every seed has to be used.

use super::fairness::generate;
use super::size::Size;
use crate::computer::{Budget, Search, Style, choose, even_landing};
use crate::rules::{Game, Map, Setup, Ties};

/// How far from an even chance the best landing for the swap may be.
const EVEN_ENOUGH: f32 = 0.05;
const TRIALS: u64 = 2;
const TRIAL_ITERATIONS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IslandKind {
    pub size: Size,
    pub players: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Island {
    pub seed: u64,
    pub map: Map,
}

impl IslandKind {
    /// How many seeds are tried at most.
    pub const TRIES: u64 = 3;

    pub fn island(self, seed: u64) -> Island {
        Island {
            seed,
            map: generate(self.size, self.players, seed),
        }
    }

    /// Of the seeds from `first` on: the first whose island is fair enough, or else the fairest.
    pub fn choose(self, first: u64) -> Island {
        let judged = |seed: u64| {
            let island = self.island(seed);
            (self.flaw(&island.map), island)
        };
        let mut best = judged(first);
        for seed in first + 1..first + Self::TRIES {
            if best.0 > 0.0 {
                best = std::cmp::min_by(best, judged(seed), |a, b| a.0.total_cmp(&b.0));
            }
        }
        best.1
    }

    /// By how much it falls short of fair enough.
    pub fn flaw(self, map: &Map) -> f32 {
        let ties = Ties::usual(self.players);
        let Ok(game) = Game::new(
            map.clone(),
            Setup {
                ties,
                ..Setup::new(self.players)
            },
        ) else {
            return f32::MAX;
        };
        match self.players {
            2 => even_landing(&game, 0).map_or(f32::MAX, |(_, bias)| bias - EVEN_ENOUGH),
            // Weaker play than the trials' is harder on the last seat, and kinder to the one before.
            players => {
                let chances = chances(&game);
                1.0 - chances[players - 1] / chances[players - 2].max(f32::EPSILON)
            }
        }
    }
}

/// By seat, after two rounds of careful play. A search from the start tells nothing about them.
fn chances(start: &Game) -> [f32; 4] {
    let mut sums = [0.0; 4];
    for seed in 0..TRIALS {
        let mut game = start.clone();
        while game.turns().len() < 2 * start.setup().players
            && let Some(chosen) = choose(
                &game,
                Style::Strong,
                Budget::Iterations(TRIAL_ITERATIONS),
                seed,
            )
            && game.play(chosen).is_ok()
        {}
        let mut search = Search::of(&game, seed);
        search.run(TRIAL_ITERATIONS);
        for (sum, chance) in sums.iter_mut().zip(search.prospects()) {
            *sum += chance;
        }
    }
    sums.map(|sum| sum / TRIALS as f32)
}
