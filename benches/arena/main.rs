//! Seeded matches between computer players.
//!
//! ```text
//! cargo bench --bench arena -- duel MAPS PLAYERS ISLANDS PLAYER OTHERS
//! cargo bench --bench arena -- seats MAPS PLAYERS ISLANDS PLAYER
//! ```
//!
//! `MAPS` is a size, `draft-<size>` for islands not chosen for fairness, or `wild-<size>` and
//! `lattice-<size>` for maps unlike ours. A player is `random`, a level, `strong:<n>ms`,
//! `strong:<iterations>`, `uct:<n>ms` or `uct:<n>ms:<exploration>`. Without arguments it plays a short sample.

#[path = "../common/mod.rs"]
mod common;
mod uct;

use std::time::{Duration, Instant};

use chartagon::internals::{Budget, Level, choose, draft, generate};
use chartagon::rules::{Game, Map, Move, Setup};
use indicatif::ProgressBar;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

/// The best of the values tried in `docs/performance.md`.
const EXPLORATION: f32 = 0.4;

fn decide(player: &str, game: &Game, rng: &mut Pcg64Mcg) -> Move {
    let time = |text: &str| {
        Duration::from_secs_f64(
            text.trim_end_matches("ms").parse::<f64>().expect("a time") / 1000.0,
        )
    };
    let (level, budget) = match player.split(':').collect::<Vec<_>>()[..] {
        ["random"] => return *game.legal_moves().choose(rng).unwrap(),
        ["uct", millis] => return uct::choose(game, time(millis), EXPLORATION, rng),
        ["uct", millis, exploration] => {
            return uct::choose(
                game,
                time(millis),
                exploration.parse().expect("a number"),
                rng,
            );
        }
        ["strong", millis] if millis.ends_with("ms") => {
            (Level::Strong, Budget::Until(Instant::now() + time(millis)))
        }
        ["strong", iterations] => (
            Level::Strong,
            Budget::Iterations(iterations.parse().expect("a count")),
        ),
        _ => (player.parse().expect("a player"), Budget::Usual),
    };
    choose(game, level, budget, rng.random()).unwrap()
}

fn island(maps: &str, players: usize, seed: u64) -> Map {
    let (kind, size) = maps.split_once('-').unwrap_or(("", maps));
    let (size, rng) = (
        size.parse().expect("a size"),
        &mut Pcg64Mcg::seed_from_u64(seed),
    );
    match kind {
        "draft" => draft(size, rng),
        "wild" => common::wild_map(size.posts(), rng),
        "lattice" => common::lattice_map(size.posts(), rng),
        _ => generate(size, players, seed),
    }
}

/// By seat: the share of the win.
fn shares(map: &Map, seats: &[&str], seed: u64) -> Vec<f64> {
    let (mut game, mut rng) = (
        Game::new(map.clone(), Setup::new(seats.len())).unwrap(),
        Pcg64Mcg::seed_from_u64(seed),
    );
    while let Some(seat) = game.position().turn() {
        game.play(decide(seats[seat.number() - 1], &game, &mut rng))
            .unwrap();
    }
    let winners = game.position().winners();
    game.position()
        .seats()
        .map(|seat| f64::from(winners.contains(&seat)) / winners.len() as f64)
        .collect()
}

/// The mean over the islands, with its 95% interval. Games on one island are not independent.
fn summary(by_island: Vec<f64>) -> String {
    let count = by_island.len() as f64;
    let mean = by_island.iter().sum::<f64>() / count;
    let variance = by_island
        .iter()
        .map(|score| (score - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    format!(
        "{:.1}% ± {:.1}",
        100.0 * mean,
        196.0 * (variance / count).sqrt()
    )
}

fn run(args: &[&str]) {
    let [mode, maps, players, islands, player, ref others @ ..] = *args else {
        return eprintln!("see benches/arena/main.rs");
    };
    let (players, islands): (usize, u64) = (
        players.parse().expect("players"),
        islands.parse().expect("islands"),
    );
    let bar = ProgressBar::new(islands);
    let on_island = |seed: u64| {
        let start = Instant::now();
        let (map, made) = (island(maps, players, seed), start.elapsed());
        let in_seat = |own: usize| {
            let seats: Vec<&str> = (0..players)
                .map(|seat| if seat == own { player } else { others[0] })
                .collect();
            shares(&map, &seats, seed)[own]
        };
        bar.inc(1);
        match mode {
            "duel" => (
                vec![(0..players).map(in_seat).sum::<f64>() / players as f64],
                made,
            ),
            _ => (shares(&map, &vec![player; players], seed), made),
        }
    };
    let (scores, times): (Vec<Vec<f64>>, Vec<Duration>) =
        (0..islands).into_par_iter().map(on_island).unzip();
    bar.finish_and_clear();
    let columns: Vec<String> = (0..scores[0].len())
        .map(|at| summary(scores.iter().map(|row| row[at]).collect()))
        .collect();
    println!(
        "{}: {} (slowest island {:.2?})",
        args.join(" "),
        columns.join(", "),
        times.iter().max().unwrap()
    );
}

fn main() {
    let args: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => run(&["duel", "draft-small", "2", "100", "strong:2ms", "uct:2ms"]),
        ref args => run(args),
    }
}
