//! Seeded matches between computer players.
//!
//! ```text
//! cargo bench --bench arena -- duel MAPS PLAYERS ISLANDS PLAYER OTHERS [OPTION=VALUE ...]
//! cargo bench --bench arena -- seats MAPS PLAYERS ISLANDS PLAYER[,PLAYER ...] [OPTION=VALUE ...]
//! cargo bench --bench arena -- ladder MAPS PLAYERS ISLANDS LOWEST HIGHEST [gap=N] [OPTION=VALUE ...]
//! cargo bench --bench arena -- auto MAPS 2 PEOPLE LEVEL [OPTION=VALUE ...]
//! ```
//!
//! `MAPS` is a size for islands as the stock has them, `seed-<size>` for those of any seed,
//! `draft-<size>` for those not bred for fairness, or `wild-<size>` and `lattice-<size>` for maps unlike
//! ours. A player is `random`, a level, one of `beginners.rs`, `glance:<heed>:<timidity>`,
//! `search:<iterations>`, `strong:<n>ms`, `strong:<iterations>`, `uct:<n>ms` or
//! `uct:<n>ms:<exploration>`. Without arguments it plays a short sample.
//!
//! Games are set up as between people, and seats are counted as they were before a swap. The options
//! are `swap=false`, `ties=shared`, `head-start=auto` or `head-start=<points for PLAYER>`, and
//! `games=<n>` for more than one in each seating. `from=<n>` is the number of the first island: those
//! below 1000 are for tuning. `even=true` evens a lopsided map first. Islands are kept in `target/tmp` between runs.
//!
//! `ladder` has each level duel the one `gap` below it, gives the higher one's share, and fits their ratings. `auto` has a level stand in for
//! people who play 30 games against `auto`, and counts games 7 to 30.

mod beginners;
#[path = "../common/mod.rs"]
mod common;
mod uct;

use chartagon::internals::{Climb, Style};
use std::time::{Duration, Instant};

use chartagon::internals::{
    self, Budget, Decision, IslandKind, Level, Swapping, balance, between_levels, draft,
};
use chartagon::rules::{Game, Map, Setup, Ties};
use indicatif::ProgressBar;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

/// The best of the values tried in `docs/performance.md`.
const EXPLORATION: f32 = 0.4;

#[derive(Clone, Copy)]
struct Options<'a> {
    swap: bool,
    ties: Ties,
    head_start: &'a str,
    /// By seat, for an evened map.
    evening: [u8; 4],
    games: u64,
}

fn decide(player: &str, game: &Game, swap: Swapping, rng: &mut Pcg64Mcg) -> Decision {
    let time = |text: &str| {
        Duration::from_secs_f64(
            text.trim_end_matches("ms").parse::<f64>().expect("a time") / 1000.0,
        )
    };
    if swap == Swapping::No
        && let Some(played) = beginners::choose(player, game, rng)
    {
        return Decision::Play(played);
    }
    let number = |text: &str| text.parse().expect("a number");
    let (style, budget) = match player.split(':').collect::<Vec<_>>()[..] {
        // These borrow the computer's opening, so that the swap does not decide the game.
        [
            "random" | "uct" | "greedy" | "spiteful" | "racer" | "homebody",
            ..,
        ] if swap != Swapping::No => (Level::NORMAL.style(), Budget::Usual),
        ["glance", heed, timidity] => (
            Style::Glance {
                heed: number(heed),
                timidity: number(timidity),
            },
            Budget::Usual,
        ),
        ["search", count] => (
            Style::Search(count.parse().expect("a count")),
            Budget::Usual,
        ),
        ["random"] => return Decision::Play(*game.legal_moves().choose(rng).unwrap()),
        ["uct", millis, ref rest @ ..] => {
            let exploration = rest
                .first()
                .map_or(EXPLORATION, |text| text.parse().expect("a number"));
            return Decision::Play(uct::choose(game, time(millis), exploration, rng));
        }
        ["strong", millis] if millis.ends_with("ms") => {
            (Style::Strong, Budget::Until(Instant::now() + time(millis)))
        }
        ["strong", iterations] => (
            Style::Strong,
            Budget::Iterations(iterations.parse().expect("a count")),
        ),
        _ => (
            player.parse::<Level>().expect("a player").style(),
            Budget::Usual,
        ),
    };
    internals::decide(game, swap, style, budget, rng.random()).unwrap()
}

fn island(maps: &str, players: usize, seed: u64) -> Map {
    let (kind, size) = maps.split_once('-').unwrap_or(("", maps));
    let size = size.parse().expect("a size");
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    match kind {
        "draft" => draft(size, rng),
        "wild" => common::wild_map(size.posts(), rng),
        "lattice" => common::lattice_map(size.posts(), rng),

        _ => {
            let file = format!(
                "{}/{maps}-{players}-{seed}.json",
                env!("CARGO_TARGET_TMPDIR")
            );
            if let Ok(kept) = std::fs::read(&file) {
                return Map::from_json(&kept).unwrap();
            }
            let of_kind = IslandKind { size, players };
            let map = if kind == "seed" {
                of_kind.island(seed)
            } else {
                of_kind.choose(seed * IslandKind::TRIES)
            }
            .map;
            // Another thread may be about to read it.
            let mut new = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
            std::io::Write::write_all(&mut new, map.to_json().as_bytes()).unwrap();
            new.persist(file).unwrap();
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
        setup.head_start =
            std::array::from_fn(|seat| setup.head_start[seat] + options.evening[seat]);
        Game::new(map.clone(), setup).unwrap()
    };
    let mut order: Vec<usize> = (0..players.len()).collect();
    let mut game = start(&order);
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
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
    let winners = game.position().winners();
    let mut shares = vec![0.0; players.len()];
    for seat in &winners {
        shares[order[seat.number() - 1]] = 1.0 / winners.len() as f64;
    }
    shares
}

/// The mean over the islands, with its 95% interval. Games on one island are not independent.
fn summary(by_island: Vec<f64>) -> (f64, f64) {
    let count = by_island.len() as f64;
    let mean = by_island.iter().sum::<f64>() / count;
    let variance = by_island
        .iter()
        .map(|score| (score - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

fn option<'a>(args: &[&'a str], name: &str) -> Option<&'a str> {
    args.iter()
        .find_map(|arg| arg.strip_prefix(name)?.strip_prefix('='))
}

fn ladder(args: &[&str]) {
    let [maps, players, islands, lowest, highest, ref options @ ..] = *args else {
        return eprintln!("see benches/arena/main.rs");
    };
    let [lowest, highest, gap]: [usize; 3] =
        [lowest, highest, option(options, "gap").unwrap_or("1")]
            .map(|text| text.parse().expect("a number"));
    let mut rating = f64::from(Level::nearest(lowest as f64).rating());
    for level in lowest + gap..=highest {
        let own = level.to_string();
        let other = (level - gap).to_string();
        let share = run(&[&["duel", maps, players, islands, &own, &other], options].concat());
        // In a chain of duels, this is the likeliest.
        rating += 400.0 * (share / (1.0 - share)).log10();
        if gap == 1 && players == "2" {
            println!("  level {level} is rated {rating:.0}");
        }
    }
}

/// The share of games 7 to 30 that `player` wins against `auto`.
fn against_auto(player: &str, island: impl Fn(u64) -> Map, options: &Options, seed: u64) -> f64 {
    let mut climb = Climb::default();
    let mut won = 0.0;
    for game in 0..30 {
        let level = climb.level().to_string();
        let own = (seed + game) as usize % 2;
        let mut seats = [level.as_str(); 2];
        seats[own] = player;
        let share = shares(&island(game), &seats, own, options, seed << 8 | game)[own];
        climb.note(share.total_cmp(&0.5));
        won += if game >= 6 { share / 24.0 } else { 0.0 };
    }
    won
}

fn evened<'a>(map: &Map, players: usize, options: Options<'a>) -> Options<'a> {
    let Some(evening) = balance::improve(map, balance::weigh(map, players).unwrap()).evening else {
        return options;
    };
    Options {
        swap: false,
        ties: evening.ties,
        evening: evening.setup().head_start,
        ..options
    }
}

/// Returns the first share.
fn run(args: &[&str]) -> f64 {
    let [mode, maps, players, islands, player, ref others @ ..] = *args else {
        panic!("see benches/arena/main.rs")
    };
    let players: usize = players.parse().expect("players");
    let islands: u64 = islands.parse().expect("islands");
    let option = |name: &str| option(others, name);
    let from: u64 = option("from").map_or(0, |first| first.parse().expect("a number"));
    let usual_ties = if players == 2 {
        Ties::Later
    } else {
        Ties::Shared
    };
    let options = Options {
        swap: players == 2 && option("swap").is_none_or(|swap| swap.parse().expect("a flag")),
        ties: option("ties").map_or(usual_ties, |ties| ties.parse().expect("shared or later")),
        head_start: option("head-start").unwrap_or("0"),
        evening: [0; 4],
        games: option("games").map_or(1, |games| games.parse().expect("a count")),
    };
    let bar = ProgressBar::new(islands);
    let on_island = |number: u64| {
        let map = island(maps, players, number);
        let options = if option("even") == Some("true") {
            evened(&map, players, options)
        } else {
            options
        };
        let round = |seed: u64| {
            let in_seat = |own: usize| {
                let mut seats = vec![others[0]; players];
                seats[own] = player;
                shares(&map, &seats, own, &options, seed)[own]
            };
            match mode {
                "duel" => vec![(0..players).map(in_seat).sum::<f64>() / players as f64],
                "auto" => vec![against_auto(
                    player,
                    |game| island(maps, 2, from + game),
                    &options,
                    seed,
                )],
                _ => player
                    .split(',')
                    .flat_map(|each| shares(&map, &vec![each; players], 0, &options, seed))
                    .collect(),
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
    let scores: Vec<Vec<f64>> = (from..from + islands)
        .into_par_iter()
        .map(on_island)
        .collect();
    bar.finish_and_clear();
    let columns = Vec::from_iter(
        (0..scores[0].len()).map(|at| summary(scores.iter().map(|row| row[at]).collect())),
    );
    let shown = columns
        .iter()
        .map(|(mean, interval)| format!("{:.1}% ± {:.1}", 100.0 * mean, 100.0 * interval));
    println!("{}: {}", args.join(" "), Vec::from_iter(shown).join(", "));
    columns[0].0
}

fn main() {
    let args: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ladder", ref args @ ..] => ladder(args),
        [] => _ = run(&["duel", "draft-small", "2", "100", "strong:2ms", "uct:2ms"]),
        ref args => _ = run(args),
    }
}
