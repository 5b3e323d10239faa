//! Drawing and encoding a board, against `image`'s default PNG encoder on the finished frame.

use std::hint::black_box;
use std::io::Cursor;
use std::time::Instant;

use chartagon::internals::{Focus, Labels, Size, board, clear_caches, draft, time_lapse};
use chartagon::rules::{Game, Setup};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use strum::VariantArray;

fn random_game(size: Size, players: usize, moves: usize, seed: u64) -> Game {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut game = Game::new(draft(size, &mut rng), Setup::new(players)).unwrap();
    while let Some(&chosen) = game
        .legal_moves()
        .choose(&mut rng)
        .filter(|_| game.turns().len() < moves)
    {
        game.play(chosen).unwrap();
    }
    game
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let labels = Labels {
        names: ["Ann", "Bartholomew", "Cy", "Dee"].map(String::from).into(),
        ..Labels::default()
    };
    let draw = |game: &Game| board(game, &labels, &Focus::NextTurn);
    // The cases take turns, so that a busy machine slows them alike.
    let mut samples: [Vec<f64>; 4] = Default::default();
    for seed in 0..300 {
        let game = random_game(Size::Medium, 3, 24, seed % 30);
        let canvas = draw(&game);
        let frame = draw(&game).to_rgb();
        samples[0].push(milliseconds(|| {
            frame
                .write_to(&mut Cursor::new(Vec::new()), image::ImageFormat::Png)
                .unwrap()
        }));
        clear_caches();
        samples[1].push(milliseconds(|| draw(&game).to_png()));
        samples[2].push(milliseconds(|| draw(&game).to_png()));
        samples[3].push(milliseconds(|| canvas.to_png()));
    }
    let medians = samples.map(|mut times| *times.select_nth_unstable_by(150, f64::total_cmp).1);
    for (name, median) in ["baseline", "cold cache", "warm cache", "encoding alone"]
        .iter()
        .zip(medians)
    {
        println!("{name:<15}{median:6.2} ms  {:.2} x", median / medians[0]);
    }
    for &size in Size::VARIANTS {
        let boards = (0..100).map(|seed| {
            draw(&random_game(
                size,
                4,
                size.posts() * (seed as usize % 5) / 4,
                seed,
            ))
            .to_png()
            .len()
        });
        let replays =
            (0..3).map(|seed| time_lapse(&random_game(size, 4, usize::MAX, seed), &labels).len());
        println!(
            "{size:<7} largest board {} KB, replay {} KB",
            boards.max().unwrap() / 1000,
            replays.max().unwrap() / 1000
        );
    }
}
