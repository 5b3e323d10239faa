//! Breeding an island that gives the seats equal chances: the fairest drafts so far are varied, again
//! and again.
//!
//! Each is judged by a search of its opening. A shallower search would mostly breed its own blind spots,
//! and the few trial games that there is time for say next to nothing about careful play.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::draft::{Geography, draft};
use super::size::Size;
use crate::computer::{BySeat, Search, iterations};
use crate::rules::{Game, Map, Setup};

const FRESH: usize = 16;
const VARIATIONS: usize = 44;
/// How many of the fairest are varied, and get a closer look at the end.
const PARENTS: usize = 3;
const FIRST_EFFORT: usize = 19_000;
const CLOSER_EFFORT: usize = 64_000;

/// The chances to aim for, by player count. They are set by how whole games come out.
const AIM: [BySeat; 3] = [
    [0.4, 0.6, 0.0, 0.0],
    [0.35, 0.29, 0.36, 0.0],
    [0.22, 0.19, 0.28, 0.31],
];

/// The same arguments always give the same island.
pub fn generate(size: Size, players: usize, seed: u64) -> Map {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut parents: Vec<(f32, Geography)> = Vec::new();
    for tried in 0..FRESH + VARIATIONS {
        let draft = match tried {
            ..FRESH => Geography::new(size, rng),
            _ => parents[rng.random_range(0..PARENTS)].1.varied(rng),
        };
        parents.push((bias(&draft, players, FIRST_EFFORT), draft));
        parents.sort_by(|a, b| a.0.total_cmp(&b.0));
        parents.truncate(PARENTS);
    }
    let finalists = parents
        .iter()
        .map(|(_, draft)| (bias(draft, players, CLOSER_EFFORT), draft));
    finalists
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .and_then(|(_, draft)| draft.map())
        .unwrap_or_else(|| draft(size, rng))
}

fn bias(draft: &Geography, players: usize, effort: usize) -> f32 {
    let Some(game) = draft
        .map()
        .and_then(|map| Game::new(map, Setup::new(players)).ok())
    else {
        return f32::MAX;
    };
    let mut search = Search::of(&game, 0);
    search.run(iterations(&game, effort));
    search
        .prospects()
        .iter()
        .zip(AIM[players - 2])
        .map(|(chance, aim)| (chance - aim).powi(2))
        .sum()
}
