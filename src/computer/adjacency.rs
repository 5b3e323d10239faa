//! Which views of the network pass messages to which.

use multiversion::multiversion;

use super::{Layer, WIDTH, add};
use crate::rules::{Map, Position};

/// The first two quarters of a layer come from the neighbors, the next from the rivals' views of the same
/// post, and the last from the post's group or empty region.
const NEIGHBORS: [usize; 2] = [0, 1];
const RIVALS: usize = 2;
const PART: usize = 3;

pub struct Adjacency {
    pub players: usize,
    paths: Vec<[usize; 2]>,
    /// By post: its group or empty region.
    parts: Vec<usize>,
    /// By part: the weight of each of its posts.
    shares: Vec<f32>,
}

impl Adjacency {
    pub fn new(map: &Map, position: &Position) -> Self {
        let players = position.seats().count();
        let mut parts = vec![0; map.posts().len()];
        let mut shares = Vec::new();
        let kinds = position
            .seats()
            .map(|seat| position.held(seat))
            .chain([position.empty()]);
        for part in kinds.flat_map(|posts| map.parts(posts)) {
            part.iter()
                .for_each(|post| parts[post.index()] = shares.len());
            shares.push(1.0 / part.len().max(4) as f32);
        }
        let mut paths = Vec::with_capacity(3 * parts.len());
        map.paths()
            .for_each(|(a, b)| paths.push([a.index(), b.index()]));
        Self {
            players,
            paths,
            parts,
            shares,
        }
    }

    /// Every link is as strong both ways, so training can send errors back through this same function.
    pub fn aggregate(&self, views: &[Layer]) -> Vec<Layer> {
        match self.players {
            2 => aggregate::<2>(self, views),
            3 => aggregate::<3>(self, views),
            _ => aggregate::<4>(self, views),
        }
    }

    /// By seat.
    #[inline(always)]
    pub fn means(&self, views: &[Layer]) -> Vec<Layer> {
        let mut means = vec![Layer::default(); self.players];
        for (seat, mean) in means.iter_mut().enumerate() {
            let mut sum = Layer::default();
            for view in views[seat..].iter().step_by(self.players) {
                add(&mut sum, view, 1.0 / self.parts.len() as f32);
            }
            *mean = sum;
        }
        means
    }
}

type Quarter = [f32; WIDTH / 4];

#[multiversion(targets("x86_64+avx2"))]
fn aggregate<const PLAYERS: usize>(adjacency: &Adjacency, views: &[Layer]) -> Vec<Layer> {
    let mut all = vec![Layer::default(); views.len()];
    let views: &[[[Quarter; 4]; PLAYERS]] = views
        .as_flattened()
        .as_chunks()
        .0
        .as_chunks()
        .0
        .as_chunks()
        .0;
    let aggregated: &mut [[[Quarter; 4]; PLAYERS]] = all
        .as_flattened_mut()
        .as_chunks_mut()
        .0
        .as_chunks_mut()
        .0
        .as_chunks_mut()
        .0;
    for &[a, b] in &adjacency.paths {
        for seat in 0..PLAYERS {
            for quarter in NEIGHBORS {
                add(
                    &mut aggregated[a][seat][quarter],
                    &views[b][seat][quarter],
                    0.25,
                );
                add(
                    &mut aggregated[b][seat][quarter],
                    &views[a][seat][quarter],
                    0.25,
                );
            }
        }
    }
    let mut sums = vec![[Quarter::default(); PLAYERS]; adjacency.shares.len()];
    for (views, &part) in views.iter().zip(&adjacency.parts) {
        for (sum, view) in sums[part].iter_mut().zip(views) {
            add(sum, &view[PART], adjacency.shares[part]);
        }
    }
    for ((aggregated, views), &part) in aggregated.iter_mut().zip(views).zip(&adjacency.parts) {
        for (seat, aggregated) in aggregated.iter_mut().enumerate() {
            aggregated[PART] = sums[part][seat];
            for later in 1..PLAYERS {
                add(
                    &mut aggregated[RIVALS],
                    &views[(seat + later) % PLAYERS][RIVALS],
                    1.0,
                );
            }
        }
    }
    all
}
