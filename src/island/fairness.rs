//! Laying out and choosing islands that give the seats equal chances.
//!
//! A few drafts are each changed for as long as the computer, at a glance, finds them fairer. A glance
//! can be fooled, so a search of their openings then picks one. Trial games would not do: the few that
//! there is time for say next to nothing about how the same island goes with careful play.

use rand_pcg::Pcg64Mcg;

use super::{Draft, Size, draft};
use crate::computer::{BySeat, Network, Search, iterations};
use crate::rules::{Game, Map, Setup};

/// How many drafts are searched in each round.
const ROUNDS: [usize; 3] = [16, 6, 2];
/// For changing the drafts, and for each round of searches. They share it.
const CHANGE_EFFORT: usize = 400_000;
const ROUND_EFFORT: usize = 300_000;

/// The chances to aim for, by player count. They are set by how whole games come out.
const AIM: [BySeat; 3] = [[0.4, 0.6, 0.0, 0.0], [0.333, 0.333, 0.333, 0.0], [0.25, 0.25, 0.25, 0.25]];

pub fn fairest(size: Size, players: usize, rng: &mut Pcg64Mcg) -> Map {
    let (network, share) = (Network::trained(), |effort, among| iterations(size.posts(), players, effort / among));
    let maps = (0..ROUNDS[0]).map(|_| evened(network, size, players, share(CHANGE_EFFORT, ROUNDS[0]), rng));
    let games: Vec<Game> = maps.flat_map(|map| Game::new(map, Setup::new(players))).collect();
    let mut searches: Vec<(&Game, Search)> = games.iter().map(|game| (game, opening(network, game))).collect();
    for kept in ROUNDS {
        searches.truncate(kept);
        searches.iter_mut().for_each(|(_, search)| search.run(share(ROUND_EFFORT, kept)));
        searches.sort_by(|a, b| bias(&a.1, players).total_cmp(&bias(&b.1, players)));
    }
    searches.first().map_or_else(|| draft(size, rng), |(game, _)| game.map().clone())
}

/// A draft after so many tries at making it look fairer. The first few start afresh.
pub fn evened(network: &Network, size: Size, players: usize, tries: usize, rng: &mut Pcg64Mcg) -> Map {
    let judged = |draft: Draft| {
        let game = Game::new(draft.map()?, Setup::new(players)).ok()?;
        Some((bias(&opening(network, &game), players), draft))
    };
    let mut best = (f32::MAX, Draft::new(size, rng));
    for tried in 0..tries {
        let changed = if tried < tries / 10 { Some(Draft::new(size, rng)) } else { best.1.vary(rng) };
        best = changed.and_then(judged).filter(|changed| changed.0 < best.0).unwrap_or(best);
    }
    best.1.map().unwrap_or_else(|| draft(size, rng))
}

fn opening<'a>(network: &'a Network, game: &'a Game) -> Search<'a> {
    let mut search = Search::new(network, game.map(), *game.position(), 0);
    // One strong landing that the network overlooks is enough to spoil an island.
    search.broaden(0.5);
    search
}

fn bias(search: &Search, players: usize) -> f32 {
    search.prospects().iter().zip(AIM[players - 2]).map(|(chance, aim)| (chance - aim).powi(2)).sum()
}
