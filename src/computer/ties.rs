//! Which views of the network hear from which.

use multiversion::multiversion;

use super::{Layer, WIDTH, add};
use crate::rules::{Map, Position};

/// The first two quarters of a layer come from the neighbors, the next from the rivals' views of the same
/// post, and the last from the post's group or empty region.
const NEIGHBORS: [usize; 2] = [0, 1];
const RIVALS: usize = 2;
const PART: usize = 3;

pub struct Ties {
    pub players: usize,
    paths: Vec<[usize; 2]>,
    /// By post: its group or empty region.
    parts: Vec<usize>,
    /// By part: how much each of its posts is heard.
    shares: Vec<f32>,
}

impl Ties {
    pub fn new(map: &Map, position: &Position) -> Self {
        let (players, mut parts, mut shares) = (
            position.seats().count(),
            vec![0; map.posts().len()],
            Vec::new(),
        );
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

    /// Every tie is as strong both ways, so training can send errors back through this same function.
    pub fn hear(&self, views: &[Layer]) -> Vec<Layer> {
        match self.players {
            2 => hear::<2>(self, views),
            3 => hear::<3>(self, views),
            _ => hear::<4>(self, views),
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
fn hear<const PLAYERS: usize>(ties: &Ties, views: &[Layer]) -> Vec<Layer> {
    let mut all = vec![Layer::default(); views.len()];
    let views: &[[[Quarter; 4]; PLAYERS]] = views
        .as_flattened()
        .as_chunks()
        .0
        .as_chunks()
        .0
        .as_chunks()
        .0;
    let heard: &mut [[[Quarter; 4]; PLAYERS]] = all
        .as_flattened_mut()
        .as_chunks_mut()
        .0
        .as_chunks_mut()
        .0
        .as_chunks_mut()
        .0;
    for &[a, b] in &ties.paths {
        for seat in 0..PLAYERS {
            for quarter in NEIGHBORS {
                add(&mut heard[a][seat][quarter], &views[b][seat][quarter], 0.25);
                add(&mut heard[b][seat][quarter], &views[a][seat][quarter], 0.25);
            }
        }
    }
    let mut sums = vec![[Quarter::default(); PLAYERS]; ties.shares.len()];
    for (views, &part) in views.iter().zip(&ties.parts) {
        for (sum, view) in sums[part].iter_mut().zip(views) {
            add(sum, &view[PART], ties.shares[part]);
        }
    }
    for ((heard, views), &part) in heard.iter_mut().zip(views).zip(&ties.parts) {
        for (seat, heard) in heard.iter_mut().enumerate() {
            heard[PART] = sums[part][seat];
            for later in 1..PLAYERS {
                add(
                    &mut heard[RIVALS],
                    &views[(seat + later) % PLAYERS][RIVALS],
                    1.0,
                );
            }
        }
    }
    all
}
