//! Choosing, among drafts, the island that gives the seats the most equal chances.
//!
//! Each draft is judged by a search of its opening. With two players, where moving first is worth
//! most, the best few then get a careful trial game. Many quick games would not do: their results
//! say next to nothing about how the same island goes with careful play.

use rand_pcg::Pcg64Mcg;

use super::{Size, draft};
use crate::computer::{Network, Search};
use crate::rules::{Game, Map, Seat, Setup};

/// For one round of searches, and for all trial games, in iterations times posts times players.
const ROUND_EFFORT: usize = 1_000_000;
const TRIAL_EFFORT: usize = 4_400_000;
/// How many drafts get a closer look in each round, and how many of the last a trial.
const ROUNDS: [usize; 2] = [40, 14];
const FINALISTS: usize = 7;

/// The chances to aim for, by player count and seat. They are set by how whole games come out.
const AIM: [[f32; Seat::LIMIT]; 3] = [[0.5, 0.5, 0.0, 0.0], [0.355, 0.333, 0.312, 0.0], [0.24, 0.24, 0.26, 0.26]];
/// The first seat's lead to aim for in a trial, in posts. One game flatters the island that it favors.
const TRIAL_AIM: f32 = -3.0;

pub fn fairest(size: Size, players: usize, rng: &mut Pcg64Mcg) -> Map {
    let drafts: Vec<Game> = (0..ROUNDS[0]).flat_map(|_| Game::new(draft(size, rng), Setup::new(players))).collect();
    let mut searches: Vec<(&Game, Search)> =
        drafts.iter().map(|game| (game, Search::new(Network::trained(), game.map(), *game.position(), 0))).collect();
    let bias = |search: &Search| -> f32 {
        search.prospects().iter().zip(AIM[players - 2]).map(|(chance, aim)| (chance - aim).powi(2)).sum()
    };
    for kept in ROUNDS {
        searches.truncate(kept);
        searches.iter_mut().for_each(|(_, search)| search.run(ROUND_EFFORT / (kept * size.posts() * players)));
        searches.sort_by(|a, b| bias(&a.1).total_cmp(&bias(&b.1)));
    }
    let miss = |game: &Game| if players == 2 { (trial(game) - TRIAL_AIM).abs() } else { 0.0 };
    let finalists = searches.into_iter().take(FINALISTS).map(|(game, _)| (miss(game), game.map()));
    finalists.min_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| draft(size, rng), |(_, map)| map.clone())
}

/// The first seat's expected lead after the moves that decide a game of two.
fn trial(game: &Game) -> f32 {
    let (map, mut position) = (game.map(), *game.position());
    let moves = map.posts().len() * 2 / 5;
    for _ in 0..moves {
        let mut search = Search::new(Network::trained(), map, position, 0);
        search.run(TRIAL_EFFORT / (FINALISTS * moves * map.posts().len() * 2));
        let Some(best) = search.best() else { break };
        position.play(map, best);
    }
    let expected = Network::trained().judge(map, &position).expected;
    expected[0] - expected[1]
}
