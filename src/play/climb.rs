//! The opponent `auto`, which finds a person's level.
//!
//! It is a staircase: up after a win and down after a loss, so that they win half of their games. The
//! steps shrink each time that it turns around.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::computer::Level;

/// In levels. Five wins lead from the bottom to the top.
const FIRST_STEP: f64 = 3.0;
const LEAST_STEP: f64 = 0.5;
const HISTORY: usize = 100;

/// Whom somebody asks to play against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    #[default]
    Auto,
    Level(Level),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Climb {
    /// After each of the latest games, in levels.
    pub heights: Vec<f64>,
    /// How often a win has followed a loss, or a loss a win.
    pub turns: u8,
    pub has_won_last: Option<bool>,
}

impl Climb {
    fn height(&self) -> f64 {
        self.heights.last().copied().unwrap_or(1.0)
    }

    pub fn level(&self) -> Level {
        Level::nearest(self.height())
    }

    pub fn history(&self) -> impl DoubleEndedIterator<Item = Level> {
        self.heights.iter().map(|&height| Level::nearest(height))
    }

    /// `Greater` is a win.
    pub fn note(&mut self, result: Ordering) {
        if result.is_ne() && self.has_won_last.replace(result.is_gt()) == Some(result.is_lt()) {
            self.turns = self.turns.saturating_add(1);
        }
        let step = LEAST_STEP.max(FIRST_STEP / (1.0 + f64::from(self.turns)));
        // With room beyond the ends, or whoever belongs at one would too often be moved off it.
        let height =
            (self.height() + step * f64::from(result as i8)).clamp(-0.5, 1.5 + Level::COUNT as f64);
        self.heights.push(height);
        self.heights
            .drain(..self.heights.len().saturating_sub(HISTORY));
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn by_the_ratings_anybody_on_the_ladder_wins_about_half_of_games_7_to_30() {
        let rng = &mut rand_pcg::Pcg64Mcg::seed_from_u64(1);
        for own in Level::all() {
            let mut wins = 0;
            for _ in 0..200 {
                let mut climb = Climb::default();
                for game in 1..=30 {
                    let gap = f64::from(climb.level().rating() - own.rating());
                    let has_won = rng.random_bool(1.0 / (1.0 + 10f64.powf(gap / 400.0)));
                    climb.note(if has_won {
                        Ordering::Greater
                    } else {
                        Ordering::Less
                    });
                    wins += u32::from(has_won && game >= 7);
                }
            }
            let percent = wins * 100 / (200 * 24);
            assert!((43..=57).contains(&percent), "{own}: {percent}");
        }
    }
}
