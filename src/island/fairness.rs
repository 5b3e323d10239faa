//! Choosing, among drafts, the island that gives the seats the most equal chances.
//!
//! Each draft is judged by a search of its opening. Trial games would not do: the few that there is
//! time for say next to nothing about how the same island goes with careful play.

use rand_pcg::Pcg64Mcg;

use super::{Size, draft};
use crate::computer::{Network, Search, iterations};
use crate::rules::{Game, Map, Seat, Setup};

/// For one round, shared among its drafts.
const ROUND_EFFORT: usize = 1_300_000;
/// How many drafts get a closer look in each round.
const ROUNDS: [usize; 3] = [48, 14, 4];

/// The chances to aim for, by player count and seat. They are set by how whole games come out.
const AIM: [[f32; Seat::LIMIT]; 3] = [[0.5, 0.5, 0.0, 0.0], [0.355, 0.333, 0.312, 0.0], [0.24, 0.24, 0.26, 0.26]];

pub fn fairest(size: Size, players: usize, rng: &mut Pcg64Mcg) -> Map {
    let drafts: Vec<Game> = (0..ROUNDS[0]).flat_map(|_| Game::new(draft(size, rng), Setup::new(players))).collect();
    let mut searches: Vec<(&Game, Search)> =
        drafts.iter().map(|game| (game, Search::new(Network::trained(), game.map(), *game.position(), 0))).collect();
    let bias = |search: &Search| -> f32 {
        search.prospects().iter().zip(AIM[players - 2]).map(|(chance, aim)| (chance - aim).powi(2)).sum()
    };
    for kept in ROUNDS {
        searches.truncate(kept);
        searches.iter_mut().for_each(|(game, search)| search.run(iterations(game, ROUND_EFFORT / kept)));
        searches.sort_by(|a, b| bias(&a.1).total_cmp(&bias(&b.1)));
    }
    searches.first().map_or_else(|| draft(size, rng), |(game, _)| game.map().clone())
}
