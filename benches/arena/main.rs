//! Seeded matches between computer players.
//!
//! ```text
//! cargo bench --bench arena -- duel MAPS PLAYERS ISLANDS PLAYER OTHERS [OPTION=VALUE ...]
//! cargo bench --bench arena -- seats MAPS PLAYERS ISLANDS PLAYER [OPTION=VALUE ...]
//! ```
//!
//! `MAPS` is a size for islands as the stock has them, `seed-<size>` for those of any seed,
//! `draft-<size>` for those not bred for fairness, or `wild-<size>` and `lattice-<size>` for maps unlike
//! ours. A player is `random`, a level, `strong:<n>ms`, `strong:<iterations>`, `uct:<n>ms` or
//! `uct:<n>ms:<exploration>`. Without arguments it plays a short sample.
//!
//! Games are set up as between people, and seats are counted as they were before a swap. The options
//! are `swap=false`, `ties=shared`, `head-start=auto` or `head-start=<points for PLAYER>`, and
//! `games=<n>` for more than one in each seating. Islands are kept in `target/tmp` between runs.

#[path = "../common/mod.rs"]
mod common;
mod uct;

use std::time::{Duration, Instant};

use chartagon::internals::{
    self, Budget, Decision, IslandKind, Level, Swapping, between_levels, draft,
};
use chartagon::rules::{Game, Map, Setup, Ties};
use indicatif::ProgressBar;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

/// The best of the values tried in `docs/performance.md`.
const EXPLORATION: f32 = 0.4;

struct Options<'a> {
    swap: bool,
    ties: Ties,
    head_start: &'a str,
    games: u64,
}

fn decide(player: &str, game: &Game, swap: Swapping, rng: &mut Pcg64Mcg) -> Decision {
    let time = |text: &str| {
        Duration::from_secs_f64(
            text.trim_end_matches("ms").parse::<f64>().expect("a time") / 1000.0,
        )
    };
    let (level, budget) = match player.split(':').collect::<Vec<_>>()[..] {
        // These borrow the computer's opening, so that the swap does not decide the game.
        ["random" | "uct", ..] if swap != Swapping::No => (Level::Normal, Budget::Usual),
        ["random"] => return Decision::Play(*game.legal_moves().choose(rng).unwrap()),
        ["uct", millis, ref rest @ ..] => {
            let exploration = rest
                .first()
                .map_or(EXPLORATION, |text| text.parse().expect("a number"));
            return Decision::Play(uct::choose(game, time(millis), exploration, rng));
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
    internals::decide(game, swap, level, budget, rng.random()).unwrap()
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
        "seed" => IslandKind { size, players }.island(seed).map,
        _ => {
            let file = format!(
                "{}/{size}-{players}-{seed}.json",
                env!("CARGO_TARGET_TMPDIR")
            );
            if let Ok(kept) = std::fs::read(&file) {
                return Map::from_json(&kept).unwrap();
            }
            let map = IslandKind { size, players }
                .choose(seed * IslandKind::TRIES)
                .map;
            std::fs::write(file, map.to_json()).unwrap();
            map
        }
    }
}

/// Plays a game in which `own` is the seat of the player under test. By seat: the share of the win.
fn shares(map: &Map, players: &[&str], own: usize, options: &Options, seed: u64) -> Vec<f64> {
    let head_starts: Vec<u8> = match options.head_start {
        "auto" => {
            let level = |player: &&str| player.split(':').next().unwrap().parse().expect("a level");
            between_levels(
                &Vec::from_iter(players.iter().map(level)),
                map.posts().len(),
            )
        }
        points => (0..players.len())
            .map(|seat| {
                if seat == own {
                    points.parse().expect("points")
                } else {
                    0
                }
            })
            .collect(),
    };
    let start = |order: &[usize]| {
        let mut setup = Setup::new(players.len());
        setup.ties = options.ties;
        for (points, &player) in setup.head_start.iter_mut().zip(order) {
            *points = head_starts[player];
        }
        Game::new(map.clone(), setup).unwrap()
    };
    let mut order: Vec<usize> = (0..players.len()).collect();
    let (mut game, mut rng) = (start(&order), Pcg64Mcg::seed_from_u64(seed));
    while let Some(seat) = game.position().turn() {
        let swap = match game.turns().len() {
            0 if options.swap => Swapping::Opens,
            1 if options.swap && order[0] == 0 => Swapping::Chooses,
            _ => Swapping::No,
        };
        let played = match decide(players[order[seat.number() - 1]], &game, swap, &mut rng) {
            Decision::Play(played) => played,
            Decision::Swap => {
                order.reverse();
                std::mem::replace(&mut game, start(&order)).turns()[0].played
            }
        };
        game.play(played).unwrap();
    }
    let (winners, mut shares) = (game.position().winners(), vec![0.0; players.len()]);
    for seat in &winners {
        shares[order[seat.number() - 1]] = 1.0 / winners.len() as f64;
    }
    shares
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
    let option = |name: &str| {
        others
            .iter()
            .find_map(|arg| arg.strip_prefix(name)?.strip_prefix('='))
    };
    let usual_ties = if players == 2 {
        Ties::Later
    } else {
        Ties::Shared
    };
    let options = Options {
        swap: players == 2 && option("swap").is_none_or(|swap| swap.parse().expect("a flag")),
        ties: option("ties").map_or(usual_ties, |ties| ties.parse().expect("shared or later")),
        head_start: option("head-start").unwrap_or("0"),
        games: option("games").map_or(1, |games| games.parse().expect("a count")),
    };
    let bar = ProgressBar::new(islands);
    let on_island = |number: u64| {
        let map = island(maps, players, number);
        let round = |seed: u64| {
            let in_seat = |own: usize| {
                let mut seats = vec![others[0]; players];
                seats[own] = player;
                shares(&map, &seats, own, &options, seed)[own]
            };
            match mode {
                "duel" => vec![(0..players).map(in_seat).sum::<f64>() / players as f64],
                _ => shares(&map, &vec![player; players], 0, &options, seed),
            }
        };
        let rounds: Vec<Vec<f64>> = (0..options.games)
            .map(|game| round(number + (game << 32)))
            .collect();
        bar.inc(1);
        let mean =
            |at: usize| rounds.iter().map(|round| round[at]).sum::<f64>() / rounds.len() as f64;
        (0..rounds[0].len()).map(mean).collect()
    };
    let scores: Vec<Vec<f64>> = (0..islands).into_par_iter().map(on_island).collect();
    bar.finish_and_clear();
    let columns: Vec<String> = (0..scores[0].len())
        .map(|at| summary(scores.iter().map(|row| row[at]).collect()))
        .collect();
    println!("{}: {}", args.join(" "), columns.join(", "));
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
