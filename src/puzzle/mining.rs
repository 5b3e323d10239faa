//! Finding puzzles in the computer's own games.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::defence::{Soundness, after, by_appeal, verdict};
use super::theme::{Theme, themes};
use crate::computer::{Goal, Search, Solver};
use crate::island::{Size, draft};
use crate::rules::{Card, Game, Move, Setup};

/// Few enough to work out on a phone.
const EMPTY_POSTS: RangeInclusive<usize> = 5..=10;
const LEGAL_MOVES: RangeInclusive<usize> = 4..=14;
/// In positions, for one candidate.
const BUDGET: usize = 12_000;
/// After so many games, the nearest to the wanted rating will do.
const GAMES: usize = 56;
const GAMES_AN_ISLAND: usize = 4;
const NEAR_ENOUGH: i32 = 150;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Up to the position, with the solver to move.
    pub game: Game,
    /// Against the toughest defence. The first and the last are the solver's.
    pub solution: Vec<Move>,
    pub themes: Vec<Theme>,
    /// The rating of somebody who solves it half of the time.
    pub rating: i32,
}

impl Puzzle {
    pub const RATINGS: RangeInclusive<i32> = 800..=2000;
}

/// Each day has its own.
pub fn daily_seed(day: Date) -> u64 {
    day.year() as u64 * 10_000 + day.month() as u64 * 100 + day.day() as u64
}

/// Near `rating`, or else one that the seed picks from the middle of the range.
pub fn mine(seed: u64, rating: Option<i32>) -> Puzzle {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let wanted = rating.unwrap_or_else(|| rng.random_range(1200..1550));
    let wanted = wanted.clamp(*Puzzle::RATINGS.start(), *Puzzle::RATINGS.end());
    let distance = |puzzle: &Puzzle| (puzzle.rating - wanted).abs();
    let mut found = Vec::new();
    let mut games = 0;
    loop {
        let size = if rng.random_bool(0.6) {
            Size::Tiny
        } else {
            Size::Small
        };
        let start =
            Game::new(draft(size, rng), Setup::new(2)).expect("an island has harbors for two");
        for _ in 0..GAMES_AN_ISLAND {
            found.extend(self_play(start.clone(), rng).iter().filter_map(examine));
        }
        found.sort_by_key(|puzzle| -distance(puzzle));
        games += GAMES_AN_ISLAND;
        if let Some(nearest) =
            found.pop_if(|nearest| games >= GAMES || distance(nearest) <= NEAR_ENOUGH)
        {
            return nearest;
        }
    }
}

/// The late positions of one game in which either can still win. Whoever leads plays worse, to keep
/// it so, and most cards are spent early, or nearly every puzzle would be about the match.
fn self_play(mut game: Game, rng: &mut Pcg64Mcg) -> Vec<Game> {
    let mut close = Vec::new();
    let posts = game.map().posts().len();
    let impatient = [0.65, 0.65, 0.3, 0.3].map(|odds| rng.random_bool(odds));
    while let Some(seat) = game.position().turn()
        && let empty = game.position().empty().len()
        && empty >= *EMPTY_POSTS.start()
    {
        let search = Search::of(&game, rng.random());
        let chance = search.prospects()[seat.index()];
        let ranked = search.ranked();
        if EMPTY_POSTS.contains(&empty)
            && LEGAL_MOVES.contains(&ranked.len())
            && (0.1..0.97).contains(&chance)
        {
            close.push(game.clone());
        }
        let spends = |played: &&Move| match played.card() {
            Some(Card::Match) => impatient[seat.index()],
            Some(Card::Boat) => impatient[2 + seat.index()],
            None => false,
        };
        let card = ranked
            .iter()
            .find(spends)
            .filter(|_| empty < posts * 3 / 4 && rng.random_bool(0.5));
        let considered = if chance > 0.6 {
            4
        } else if chance > 0.35 {
            2
        } else {
            1
        };
        let chosen = card.or(ranked[..considered.min(ranked.len())].choose(rng));
        if chosen.is_none_or(|&chosen| game.play(chosen).is_err()) {
            break;
        }
    }
    close
}

/// A puzzle, if one move wins and every other loses outright.
fn examine(game: &Game) -> Option<Puzzle> {
    let map = game.map();
    let seat = game.position().turn()?;
    let moves = game.turns().len();
    let mut solver = Solver::new(map, seat, Goal::Share, BUDGET);
    let mut key = None;
    let ranked = by_appeal(game);
    for (rank, &played) in ranked.iter().enumerate() {
        if solver.forces(&after(game, played))? && key.replace(rank).is_some() {
            return None;
        }
    }
    let rank = key?;
    let mut solver = Solver::new(map, seat, Goal::Win, 2 * BUDGET);
    let mut line = game.clone();
    line.play(ranked[rank]).ok()?;
    loop {
        match verdict(&line, moves, &mut solver)? {
            Soundness::Refuted(_) => return None,
            Soundness::Solved => break,
            Soundness::GoesOn(answers) => {
                for answer in answers {
                    line.play(answer).ok()?;
                }
                let wins = |&played: &Move| solver.forces(&after(&line, played)) == Some(true);
                let next = by_appeal(&line).into_iter().find(wins)?;
                line.play(next).ok()?;
            }
        }
    }
    let rating = super::rating::rate(&line, moves, |game, played| {
        solver.budget = BUDGET;
        solver.forces(&after(game, played)) == Some(true)
    });
    Some(Puzzle {
        solution: line.turns()[moves..]
            .iter()
            .map(|turn| turn.played)
            .collect(),
        themes: themes(&line, moves),
        rating,
        game: game.clone(),
    })
}
