//! Choosing, among drafts, the island on which the seats do most alike in self-play.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::{Size, draft};
use crate::computer::{Network, Search};
use crate::rules::{Game, Map, Seat, Setup};

/// For one round of trials, in iterations times posts times players.
const EFFORT: usize = 1_000_000;
/// In each round: how many drafts are left, and how many games each gets.
const ROUNDS: [(usize, usize); 3] = [(20, 1), (7, 2), (3, 3)];

/// The lead to aim for, in posts, by player count and seat. Short trials miss part of the first
/// seat's advantage, so an island has to look a little unkind to it.
const AIM: [[f32; Seat::LIMIT]; 3] = [[0.0; 4], [0.0; 4], [0.0; 4]];

struct Candidate {
    start: Game,
    /// By seat: posts above the average, summed over the trials by their weight.
    leads: [f32; Seat::LIMIT],
    weight: f32,
}

pub fn fairest(size: Size, players: usize, rng: &mut Pcg64Mcg) -> Map {
    let games = std::iter::repeat_with(|| Game::new(draft(size, rng), Setup::new(players))).take(ROUNDS[0].0).flatten();
    let mut candidates: Vec<Candidate> =
        games.map(|start| Candidate { start, leads: Default::default(), weight: 0.0 }).collect();
    let moves = size.posts() / 2;
    for (round, (kept, games)) in ROUNDS.into_iter().enumerate() {
        candidates.truncate(kept);
        let iterations = EFFORT / (kept * games * moves * size.posts() * players);
        for candidate in &mut candidates {
            (0..games).for_each(|_| candidate.trial(moves, iterations, 1.0 + round as f32, rng));
        }
        candidates.sort_by(|a, b| a.bias().total_cmp(&b.bias()));
    }
    candidates.first().map_or_else(|| draft(size, rng), |best| best.start.map().clone())
}

impl Candidate {
    /// Plays the first `moves`, after which the network can tell the outcome well enough.
    fn trial(&mut self, moves: usize, iterations: usize, weight: f32, rng: &mut Pcg64Mcg) {
        let (map, mut position) = (self.start.map(), *self.start.position());
        for _ in 0..moves {
            let mut search = Search::new(Network::trained(), map, position, rng.random());
            search.run(iterations);
            let Some(best) = search.best() else { break };
            position.play(map, best);
        }
        let scores = Network::trained().judge(map, &position).expected;
        let average = scores.iter().sum::<f32>() / self.start.setup().players as f32;
        position.seats().for_each(|seat| self.leads[seat.index()] += weight * (scores[seat.index()] - average));
        self.weight += weight;
    }

    fn bias(&self) -> f32 {
        let aim = AIM[self.start.setup().players - 2];
        self.leads.iter().zip(aim).map(|(lead, aim)| (lead / self.weight - aim).powi(2)).sum()
    }
}
