//! Small boards for tests.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;

/// One letter a post (`p`lain, `f`orest, `m`ountain; a capital is a harbor), joined in a row
/// and by the `extra` paths.
pub fn row(terrain: &str, extra: &[[usize; 2]]) -> Map {
    let sites: Vec<_> = (terrain.chars().enumerate())
        .map(|(index, letter)| Site {
            x: index as f64 * 10.0,
            y: (index % 2) as f64 * 7.0,
            terrain: match letter.to_ascii_lowercase() {
                'p' => Terrain::Plain,
                'f' => Terrain::Forest,
                _ => Terrain::Mountain,
            },
            harbor: letter.is_uppercase(),
        })
        .collect();
    let paths: Vec<_> = (1..sites.len())
        .map(|post| [post, post + 1])
        .chain(extra.iter().copied())
        .collect();
    Map::new("Row".into(), sites, &paths).unwrap()
}

/// A grid of posts, with random terrain and diagonals. Every other post on the rim is a harbor.
pub fn grid(columns: usize, rows: usize, seed: u64) -> Map {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut sites = Vec::new();
    let mut paths = Vec::new();
    for row in 0..rows {
        for column in 0..columns {
            let last_row = row + 1 == rows;
            let last_column = column + 1 == columns;
            let on_rim = row == 0 || column == 0 || last_row || last_column;
            sites.push(Site {
                x: column as f64 * 10.0,
                y: row as f64 * 10.0,
                terrain: match rng.random_range(0..4) {
                    0 => Terrain::Mountain,
                    1 => Terrain::Forest,
                    _ => Terrain::Plain,
                },
                harbor: on_rim && (row + column) % 2 == 0,
            });
            let post = sites.len();
            if !last_column {
                paths.push([post, post + 1]);
            }
            if !last_row {
                paths.push([post, post + columns]);
            }
            if !last_row && !last_column && rng.random_bool(0.3) {
                paths.push([post, post + columns + 1]);
            }
        }
    }
    Map::new("Grid".into(), sites, &paths).unwrap()
}

/// A game after these comma-separated moves.
pub fn game(map: Map, players: usize, moves: &str) -> Game {
    let mut game = Game::new(map, Setup::new(players)).unwrap();
    for text in moves.split(',').filter(|text| !text.is_empty()) {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

/// `game` after at most `count` more random moves.
pub fn play_randomly(mut game: Game, count: usize, seed: u64) -> Game {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    for _ in 0..count {
        let Some(&chosen) = game.legal_moves().choose(&mut rng) else {
            break;
        };
        game.play(chosen).unwrap();
    }
    game
}

pub fn post(number: usize) -> Post {
    Post::new(number).unwrap()
}

/// Property tests see the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
