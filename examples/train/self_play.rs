//! The games that the network learns from.

use chartagon::internals::{BySeat, Forecast, Line, Network, Search, Size, draft};
use chartagon::rules::{Game, Setup};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use crate::common::{lattice_map, wild_map};

/// How much of a position's outcome is that of the next position, and not its own search's opinion.
const HINDSIGHT: f32 = 0.85;
const SIZES: [Size; 4] = [Size::Tiny, Size::Small, Size::Medium, Size::Large];
/// How often each number of players meets, by size.
const TABLES: [(usize, [u32; 4]); 3] = [(2, [1, 10, 3, 1]), (3, [1, 5, 8, 0]), (4, [0, 2, 3, 2])];

/// What the search made of one position.
#[derive(Serialize, Deserialize)]
pub struct Verdict {
    /// By legal move.
    pub odds: Vec<f32>,
    prospects: BySeat,
}

pub struct Played {
    pub game: Game,
    /// By turn.
    pub verdicts: Vec<Verdict>,
}

#[derive(Serialize, Deserialize)]
struct Saved<V> {
    record: serde_json::Value,
    verdicts: V,
}

impl Played {
    pub fn new(network: &Network, iterations: usize, seed: u64) -> Self {
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        let mut game = start(network, rng);
        let mut verdicts = Vec::new();
        while game.position().turn().is_some() {
            let mut search = Search::new(network, game.map(), *game.position(), rng.random());
            search.broaden(0.12);
            search.run(iterations / 8);
            if matters(&search) {
                search.run(iterations * 7 / 8);
            }
            let lines = search.lines();
            let moves = game.turns().len();
            let players = game.setup().players;
            // Some variety, so that it also learns what poor positions look like.
            let chosen = match rng.random::<f32>() {
                luck if luck < 0.04 && moves < 3 * players => lines.choose(rng).unwrap().first,
                luck if luck < 0.04 || moves < players => {
                    lines.choose_weighted(rng, favor).unwrap().first
                }
                _ => search.best().unwrap(),
            };
            let total: f32 = lines.iter().map(favor).sum();
            let odds = lines.iter().map(|line| favor(line) / total).collect();
            verdicts.push(Verdict {
                odds,
                prospects: search.prospects(),
            });
            game.play(chosen).unwrap();
        }
        Self { game, verdicts }
    }

    /// The chances to learn for the position before `turn`. The result alone would be too noisy.
    pub fn outcome(&self, turn: usize) -> BySeat {
        self.verdicts[turn..].iter().rfold(
            Forecast::certain(self.game.position()).chances,
            |later, verdict| {
                std::array::from_fn(|seat| {
                    HINDSIGHT * later[seat] + (1.0 - HINDSIGHT) * verdict.prospects[seat]
                })
            },
        )
    }

    pub fn to_line(&self) -> String {
        let record = serde_json::from_str(&self.game.to_json()).unwrap();
        serde_json::to_string(&Saved {
            record,
            verdicts: &self.verdicts,
        })
        .unwrap()
            + "\n"
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let Saved { record, verdicts } = serde_json::from_str(line).ok()?;
        Some(Self {
            game: Game::from_json(record.to_string().as_bytes()).ok()?,
            verdicts,
        })
    }
}

/// Whether the game is still open, and the moves tried so far differ.
fn matters(search: &Search) -> bool {
    let lines = search.lines();
    let worths = || {
        lines
            .iter()
            .filter(|line| line.visits > 0)
            .map(|line| line.worth)
    };
    let range = worths().fold(0.0, f32::max) - worths().fold(1.0, f32::min);
    range > 0.025 && search.prospects().iter().all(|&chance| chance < 0.96)
}

fn favor(line: &Line) -> f32 {
    (line.visits as f32).powf(1.3)
}

fn start(network: &Network, rng: &mut Pcg64Mcg) -> Game {
    let &(players, shares) = TABLES
        .choose_weighted(rng, |(_, shares)| shares.iter().sum::<u32>())
        .unwrap();
    let size = *SIZES
        .choose_weighted(rng, |&size| shares[size as usize])
        .unwrap();
    let mut setup = Setup::new(players);
    setup.cards = rng.random_bool(0.93);
    setup.markers = rng
        .random_bool(0.04)
        .then(|| rng.random_range(4..=size.posts() as u16 * 2 / 3));
    let kind = rng.random_range(0..10);
    let maps = (0..if players == 2 {
        rng.random_range(1..=12)
    } else {
        1
    })
        .map(|_| match kind {
            0..3 => wild_map(size.posts(), rng),
            3 => lattice_map(size.posts(), rng),
            _ => draft(size, rng),
        });
    // Most maps favor the first of two players. Close games teach more, also about which maps are fair.
    let bias = |game: &Game| {
        let mut search = Search::new(network, game.map(), *game.position(), 0);
        search.run(60);
        (100.0 * (search.prospects()[0] - 0.5).abs()) as u8
    };
    maps.map(|map| Game::new(map, setup).unwrap())
        .min_by_key(bias)
        .unwrap()
}
