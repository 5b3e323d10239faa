//! Trains the computer's network by self-play, and writes `src/computer/weights.bin` after every round.
//!
//! `cargo run --release --example train -- ROUNDS GAMES ITERATIONS RATE` goes on from the weights
//! in that file, or from nothing if it is empty.

#[path = "../benches/common/mod.rs"]
mod common;

use chartagon::internals::{HEADS, INPUTS, Layer, Line, Network, Search, Size, Survey, draft};
use chartagon::rules::{Game, Setup};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/computer/weights.bin");
/// How many rounds' games are learned from.
const MEMORY: usize = 5;
/// Beside getting each post right: the weight of getting the total and the move right.
const SCORE_WEIGHT: f32 = 0.25;
const MOVE_WEIGHT: f32 = 2.5;

/// A finished game, and the search behind each move.
struct Played(Game, Vec<Vec<Line>>);

fn self_play(network: &Network, iterations: usize, seed: u64) -> Played {
    use Size::*;
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let tables = [
        (Tiny, 2, 3),
        (Small, 2, 10),
        (Medium, 2, 5),
        (Large, 2, 1),
        (Small, 3, 2),
        (Medium, 3, 3),
        (Small, 4, 1),
        (Large, 4, 2),
    ];
    let &(size, players, _) = tables.choose_weighted(rng, |table| table.2).unwrap();
    let map = if rng.random_bool(0.3) { common::wild_map(size.posts(), rng) } else { draft(size, rng) };
    let mut setup = Setup::new(players);
    setup.cards = rng.random_bool(0.9);
    setup.markers = rng.random_bool(0.05).then(|| rng.random_range(4..=size.posts() as u16 * 2 / 3));
    let (mut game, mut searches) = (Game::new(map, setup).unwrap(), Vec::new());
    while game.position().turn().is_some() {
        let mut search = Search::new(network, game.map(), *game.position(), rng.random());
        search.broaden(0.15);
        search.run(if search.lines().len() > 1 { iterations } else { 1 });
        let (lines, moves) = (search.lines(), game.turns().len());
        // Some variety, so that it also learns what poor positions look like.
        let chosen = match rng.random::<f32>() {
            luck if luck < 0.08 && moves < 3 * players => lines.choose(rng).unwrap().first,
            luck if luck < 0.1 || moves < 2 * players => lines.choose_weighted(rng, |line| line.visits).unwrap().first,
            _ => search.best().unwrap(),
        };
        game.play(chosen).unwrap();
        searches.push(lines);
    }
    Played(game, searches)
}

/// One post as one seat sees it, and by head how its output should change.
struct Pair {
    inputs: Vec<usize>,
    hidden: Layer,
    chance: f32,
    errors: [f32; HEADS],
}

/// One step of gradient descent. Returns the error in the final scores and the surprise at the moves.
fn learn(network: &mut Network, Played(game, searches): &Played, turn: usize, rate: f32) -> [f32; 2] {
    let (map, position, end) = (game.map(), &game.turns()[turn].before, game.position());
    let (survey, players) = (Survey::new(map, position), game.setup().players);
    let mut excess: Vec<f32> = end.seats().map(|seat| -(end.held(seat).len() as f32)).collect();
    let mut posts: Vec<Vec<Pair>> = Vec::new();
    for post in map.posts().iter() {
        let pair = |seat| {
            let inputs = [
                &survey.post_inputs(post)[..],
                &survey.seat_inputs(seat),
                &survey.pair_inputs(post, survey.nearby(post), seat),
            ]
            .concat();
            let hidden = network.add(Layer::default(), &inputs);
            Pair { chance: network.output(&hidden, 0).exp(), inputs, hidden, errors: [0.0; HEADS] }
        };
        let mut pairs: Vec<Pair> = position.seats().map(pair).collect();
        let total = 1.0 + pairs.iter().map(|pair| pair.chance).sum::<f32>();
        for ((pair, seat), excess) in pairs.iter_mut().zip(position.seats()).zip(&mut excess) {
            pair.chance /= total;
            pair.errors[0] = pair.chance - f32::from(end.held(seat).contains(post));
            *excess += pair.chance;
        }
        posts.push(pairs);
    }
    for pairs in &mut posts {
        let pulls = || excess.iter().map(|excess| excess.clamp(-5.0, 5.0) * SCORE_WEIGHT);
        let mean: f32 = pairs.iter().zip(pulls()).map(|(pair, pull)| pair.chance * pull).sum();
        pairs.iter_mut().zip(pulls()).for_each(|(pair, pull)| pair.errors[0] += pair.chance * (pull - mean));
    }

    let (lines, mover) = (&searches[turn], game.turns()[turn].seat.number() - 1);
    let odds = |line: &Line| {
        line.first.post().map_or(1.0, |post| {
            network.output(&posts[post.number() - 1][mover].hidden, Network::head(line.first)).exp()
        })
    };
    let odds: Vec<f32> = lines.iter().map(odds).collect();
    let favor = |line: &Line| (line.visits as f32).powf(1.3);
    let (total, favors, mut surprise) = (odds.iter().sum::<f32>(), lines.iter().map(favor).sum::<f32>(), 0.0);
    for (line, odds) in lines.iter().zip(odds) {
        let wanted = favor(line) / favors;
        surprise -= wanted * (odds / total).ln();
        if let Some(post) = line.first.post() {
            posts[post.number() - 1][mover].errors[Network::head(line.first)] = MOVE_WEIGHT * (odds / total - wanted);
        }
    }

    for pair in posts.iter().flatten() {
        let mut blame = Layer::default();
        for (head, error) in pair.errors.iter().enumerate().filter(|(_, error)| error.abs() > 1e-3) {
            for ((blame, weight), hidden) in blame.iter_mut().zip(&mut network.rows[INPUTS + head]).zip(pair.hidden) {
                *blame += error * *weight * f32::from(hidden > 0.0);
                *weight -= 0.3 * rate * error * hidden.max(0.0);
            }
        }
        for &input in &pair.inputs {
            network.rows[input].iter_mut().zip(blame).for_each(|(weight, blame)| *weight -= rate * blame);
        }
    }
    [excess.iter().map(|excess| excess.abs()).sum::<f32>() / players as f32, surprise]
}

fn main() {
    let numbers: Vec<f32> = std::env::args().skip(1).flat_map(|arg| arg.parse()).collect();
    let [rounds, games, iterations, rate] = numbers[..] else {
        return eprintln!("usage: train ROUNDS GAMES ITERATIONS RATE");
    };
    let bytes = std::fs::read(FILE).unwrap();
    let mut rng = Pcg64Mcg::seed_from_u64(bytes.iter().map(|&byte| u64::from(byte)).sum());
    let mut network = Network::from_bytes(&bytes);
    if bytes.is_empty() {
        for (row, weights) in network.rows.iter_mut().enumerate() {
            weights.fill_with(|| rng.random_range(-1.0..1.0) * if row < INPUTS { 0.06 } else { 0.3 });
        }
    }
    let mut played: Vec<Played> = Vec::new();
    for round in 0..rounds as usize {
        let seeds: Vec<u64> = (0..games as usize).map(|_| rng.random()).collect();
        played.par_extend(seeds.into_par_iter().map(|seed| self_play(&network, iterations as usize, seed)));
        played.drain(..played.len().saturating_sub(MEMORY * games as usize));
        let mut samples: Vec<(&Played, usize)> =
            played.iter().flat_map(|game| (0..game.1.len()).map(move |turn| (game, turn))).collect();
        samples.shuffle(&mut rng);
        let mut sums = [0.0; 2];
        for (step, &(game, turn)) in samples.iter().enumerate() {
            let losses = learn(&mut network, game, turn, rate * (1.05 - step as f32 / samples.len() as f32));
            sums = [0, 1].map(|kind| sums[kind] + losses[kind] / samples.len() as f32);
        }
        println!(
            "round {round}: {} positions, scores off by {:.2}, move surprise {:.3}",
            samples.len(),
            sums[0],
            sums[1]
        );
        std::fs::write(FILE, network.to_bytes()).unwrap();
    }
}
