//! Where the posts stand. They start as cells of a triangular lattice, which keeps them evenly
//! spaced, in rows for numbering, and joinable without crossings. A warp then hides the lattice.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use fastnoise_lite::FastNoiseLite;
use glam::{Vec2, vec2};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::size::Size;
use crate::rules::{Post, PostSet};

/// The least distance between posts, in lattice steps.
const MIN_DISTANCE: f32 = 0.92;

/// Ordered as the eye reads: by row, then by column. Columns count half steps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    row: i32,
    column: i32,
}

impl Cell {
    fn point(self) -> Vec2 {
        vec2(self.column as f32 / 2.0, self.row as f32 * 0.866)
    }

    /// Clockwise.
    fn neighbors(self) -> [Self; 6] {
        [(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)].map(|(down, right)| Self {
            row: self.row + down,
            column: self.column + right,
        })
    }
}

#[derive(Clone)]
pub struct Land {
    /// By post.
    pub points: Vec<Vec2>,
    /// By post: those that a path could join it to.
    pub beside: Vec<PostSet>,
    /// The posts that face open sea.
    pub shore: PostSet,
}

impl Land {
    pub fn random(size: Size, rng: &mut Pcg64Mcg) -> Option<Self> {
        let (columns, rows) = size.frame();
        let frame = |margin: i32| {
            (-margin..rows + margin).flat_map(move |row| {
                let columns = -2 * margin..2 * (columns + margin) - 1;
                columns
                    .filter(move |column| (row + column) % 2 == 0)
                    .map(move |column| Cell { row, column })
            })
        };
        let relief = Relief::new(size, rng);
        let mut ranked: Vec<(f32, Cell)> = frame(0)
            .map(|cell| (relief.height(cell.point()), cell))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let dry: BTreeSet<Cell> = ranked
            .iter()
            .take(size.posts())
            .map(|&(_, cell)| cell)
            .collect();

        let mut unseen: BTreeSet<Cell> = frame(1).filter(|cell| !dry.contains(cell)).collect();
        let mut sea = vec![unseen.pop_first()?];
        let mut next = 0;
        while let Some(cell) = sea.get(next).copied() {
            sea.extend(
                cell.neighbors()
                    .into_iter()
                    .filter(|neighbor| unseen.remove(neighbor)),
            );
            next += 1;
        }

        let cells: Vec<Cell> = dry.into_iter().collect();
        let posts = |cell: Cell| cells.binary_search(&cell).ok().map(Post::at);
        // Three cells of water in a row leave room for a pier.
        let faces_sea = |cell: Cell| {
            let wet = cell.neighbors().map(|neighbor| sea.contains(&neighbor));
            (0..6).any(|side| (0..3).all(|turn| wet[(side + turn) % 6]))
        };
        Some(Self {
            points: jitter(&cells, rng),
            beside: cells
                .iter()
                .map(|cell| cell.neighbors().into_iter().filter_map(posts).collect())
                .collect(),
            shore: cells
                .iter()
                .copied()
                .filter(|&cell| faces_sea(cell))
                .filter_map(posts)
                .collect(),
        })
    }

    pub fn posts(&self) -> impl Iterator<Item = Post> + use<> {
        (0..self.points.len()).map(Post::at)
    }

    pub fn point(&self, post: Post) -> Vec2 {
        self.points[post.index()]
    }
}

/// A rough dome with hollows that become bays and lakes.
struct Relief {
    middle: Vec2,
    noise: FastNoiseLite,
    /// The two ends of each.
    hollows: Vec<[Vec2; 2]>,
}

impl Relief {
    fn new(size: Size, rng: &mut Pcg64Mcg) -> Self {
        let (columns, rows) = size.frame();
        let middle = Cell {
            row: rows - 1,
            column: 2 * (columns - 1),
        }
        .point()
            / 2.0;
        let bays = rng.random_range(1..=2) + size as usize / 2;
        let first = rng.random_range(0.0..TAU);
        let mut hollows: Vec<[Vec2; 2]> = (0..bays)
            .map(|bay| {
                let angle = first + TAU * (bay as f32 + rng.random_range(0.0..0.5)) / bays as f32;
                let bend = rng.random_range(-0.35..0.35);
                [(angle, 1.2), (angle + bend, rng.random_range(0.5..0.8))]
                    .map(|(angle, out)| middle + Vec2::from_angle(angle) * middle * out)
            })
            .collect();
        if size.posts() >= 48 && rng.random_bool(0.35) {
            let lake = middle + random_step(rng) * middle * 0.25;
            hollows.push([
                lake,
                lake + Vec2::from_angle(rng.random_range(0.0..TAU)) * 0.5,
            ]);
        }
        Self {
            middle,
            noise: noise(rng, 0.24),
            hollows,
        }
    }

    fn height(&self, point: Vec2) -> f32 {
        let out = ((point - self.middle) / (self.middle + 0.5)).abs();
        let dome = -(out.x.powi(3) + out.y.powi(3)).cbrt();
        let flooded = self
            .hollows
            .iter()
            .any(|&[a, b]| crate::geometry::distance_to_segment(point, a, b) < 0.72);
        dome + 0.33 * self.noise.get_noise_2d(point.x, point.y) - if flooded { 9.0 } else { 0.0 }
    }
}

fn noise(rng: &mut Pcg64Mcg, frequency: f32) -> FastNoiseLite {
    let mut noise = FastNoiseLite::with_seed(rng.random());
    noise.set_frequency(Some(frequency));
    noise
}

fn random_step(rng: &mut Pcg64Mcg) -> Vec2 {
    vec2(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0))
}

fn jitter(cells: &[Cell], rng: &mut Pcg64Mcg) -> Vec<Vec2> {
    let warps = [noise(rng, 0.16), noise(rng, 0.16)];
    let mut points: Vec<Vec2> = (cells.iter().map(|cell| cell.point()))
        .map(|point| {
            let warp = Vec2::from(
                warps
                    .each_ref()
                    .map(|warp| warp.get_noise_2d(point.x, point.y)),
            );
            point + warp * 0.2 + random_step(rng) * 0.13
        })
        .collect();
    for _ in 0..8 {
        crate::geometry::push_apart(&mut points, MIN_DISTANCE);
    }
    points
}
