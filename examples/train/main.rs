//! Trains the computer's network by self-play.
//!
//! `cargo run --release --example train -- FILE ROUNDS GAMES ITERATIONS STEPS RATE`
//!
//! Each round plays `GAMES` and adds them to `FILE`, learns for `STEPS` from the latest games in it, and
//! writes `src/computer/weights.bin`. It goes on from those weights, or from nothing if that file is empty.

#[path = "../../benches/common/mod.rs"]
mod common;
mod gradient;
mod learner;
mod lesson;
mod self_play;

use std::fs::{self, File};
use std::io::{self, Write};

use chartagon::internals::Network;
use clap::Parser;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use learner::{BATCH, Learner, Sample, losses, untrained};
use self_play::Played;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/computer/weights.bin");
/// How many games are learned from.
const MEMORY: usize = 8_000;
/// One game in this many is kept back, to measure the losses on.
const KEPT_BACK: usize = 40;

#[derive(Parser)]
struct Args {
    file: std::path::PathBuf,
    rounds: usize,
    games: usize,
    iterations: usize,
    steps: usize,
    rate: f32,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let mut file = File::options().create(true).append(true).open(&args.file)?;
    let mut played: Vec<Played> = fs::read_to_string(&args.file)?
        .par_lines()
        .filter_map(Played::from_line)
        .collect();
    let mut rng = Pcg64Mcg::seed_from_u64(played.len() as u64);
    let bytes = fs::read(WEIGHTS)?;
    let mut learner = Learner::new(if bytes.is_empty() {
        untrained(&mut rng)
    } else {
        Network::from_bytes(&bytes)
    });
    for _ in 0..args.rounds {
        let seeds: Vec<u64> = (0..args.games).map(|_| rng.random()).collect();
        let games: Vec<Played> = seeds
            .into_par_iter()
            .map(|seed| Played::new(&learner.network, args.iterations, seed))
            .collect();
        games
            .iter()
            .try_for_each(|game| file.write_all(game.to_line().as_bytes()))?;
        played.extend(games);

        let samples = |kept_back: bool| -> Vec<Sample> {
            let games = played
                .iter()
                .enumerate()
                .rev()
                .take(MEMORY)
                .filter(|(at, _)| (at % KEPT_BACK == 0) == kept_back);
            // Games are decided early, so their first halves count twice.
            let turns = |count: usize| (0..count).chain(0..count / 2);
            games
                .flat_map(|(_, game)| turns(game.verdicts.len()).map(move |turn| (game, turn)))
                .collect()
        };
        let lessons = samples(false);
        let exam = samples(true);
        let before = losses(&learner.network, &exam);
        // On the pool's own threads, a step wakes one thread fewer.
        rayon::scope(|_| {
            for step in 0..args.steps {
                let batch: Vec<Sample> = lessons.sample(&mut rng, BATCH).copied().collect();
                learner.step(&batch, args.rate * (1.0 - step as f32 / args.steps as f32));
            }
        });
        let after = losses(&learner.network, &exam);
        println!(
            "{} games; losses in posts, scores, winners and moves: {before:.4?} to {after:.4?}",
            played.len()
        );
        fs::write(WEIGHTS, learner.network.clone().into_bytes())?;
    }
    Ok(())
}
