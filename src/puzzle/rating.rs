//! How hard a puzzle is, by which of the computer's levels solve it.

use crate::computer::{Budget, Level, choose};
use crate::rules::{Game, Move};

const TRIES: u64 = 6;

/// The rating of somebody who solves it half of the time. Each step of the ladder counts as far as its
/// level fails. `line` has the solution from the index `from` on, and `wins` judges a move in it.
pub fn rate(line: &Game, from: usize, mut wins: impl FnMut(&Game, Move) -> bool) -> i32 {
    let solver = line.turns()[from].seat;
    let own = (from..line.turns().len()).filter(|&index| line.turns()[index].seat == solver);
    let positions = Vec::from_iter(own.map(|index| line.rewound(index)));
    let mut rating = Level::LOWEST.rating();
    // The slow levels solve nearly every ending.
    for (level, next) in Level::all()
        .zip(Level::all().skip(1))
        .filter(|(level, _)| !level.is_slow())
    {
        let mut solves = |seed: u64| {
            let seed = |game: &Game| {
                (seed << 16) + (level.number() << 8) as u64 + game.turns().len() as u64
            };
            positions.iter().all(|game| {
                choose(game, level.style(), Budget::Usual, seed(game))
                    .is_some_and(|played| wins(game, played))
            })
        };
        let failures = (0..TRIES).filter(|&seed| !solves(seed)).count();
        rating += (next.rating() - level.rating()) * failures as i32 / TRIES as i32;
    }
    rating
}
