//! Both sides of the swap: landing so that neither seat is the better one, and taking the one that is.

use super::{Network, Search, iterations};
use crate::rules::{Game, Move, Position, Seat};

/// For each landing, in the unit of [`iterations`]. All levels use the same: this is about a fair
/// start, and not about strength.
const EFFORT: usize = 38_400;
/// Users' maps can have far more harbors than ours.
const MOST_LANDINGS: usize = 16;

/// The part of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swapping {
    /// They make the landing that may be taken over.
    Opens,
    /// They may take it over.
    Chooses,
    No,
}

/// The first seat's chance of winning. Head starts are left out, since they stay with their owners.
fn first_seat_chance(game: &Game, position: Position, effort: usize, seed: u64) -> f32 {
    let mut search = Search::new(Network::trained(), game.map(), position, seed);
    search.run(iterations(game, effort));
    search.prospects()[0]
}

/// The first move that leaves the seats nearest to even, and how far from even that is.
pub fn even_landing(game: &Game, seed: u64) -> Option<(Move, f32)> {
    evenest(game, EFFORT, seed)
}

/// Both sides with less `effort`: the game after the first landing, and whether that is taken over.
pub fn open_evenly(start: &Game, effort: usize, seed: u64) -> Option<(Game, bool)> {
    let mut game = start.clone();
    game.play(evenest(start, effort, seed)?.0).ok()?;
    let is_swapped = first_seat_chance(&game, *game.position(), 2 * effort, !seed) > 0.5;
    Some((game, is_swapped))
}

fn evenest(game: &Game, effort: usize, seed: u64) -> Option<(Move, f32)> {
    let game = game.with_head_start([0; Seat::LIMIT]);
    let landings = game.legal_moves();
    let effort = effort * MOST_LANDINGS / landings.len().max(MOST_LANDINGS);
    let bias = |landing: Move| {
        let after = game.preview(landing).ok()?.after;
        Some((
            landing,
            (first_seat_chance(&game, after, effort, seed) - 0.5).abs(),
        ))
    };
    landings
        .into_iter()
        .filter_map(bias)
        .min_by(|a, b| a.1.total_cmp(&b.1))
}

/// After the first landing: whether its seat is the better one.
pub fn should_swap(game: &Game, seed: u64) -> bool {
    let game = game.with_head_start([0; Seat::LIMIT]);
    first_seat_chance(&game, *game.position(), EFFORT, seed) > 0.5
}
