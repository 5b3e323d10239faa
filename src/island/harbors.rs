use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::land::Land;
use super::size::Size;
use crate::rules::{Post, PostSet};

/// In lattice steps. Harbors are never neighbors.
const LEAST_APART: f32 = 1.6;

/// Spreads harbors along the shore: each goes about as far from the others as it can.
pub fn place(land: &Land, size: Size, rng: &mut Pcg64Mcg) -> Option<PostSet> {
    let mut harbors = PostSet::NONE;
    for _ in 0..rng.random_range(size.harbors()) {
        let room = |post: Post| room(land, harbors, post);
        let free = land.shore.iter().filter(|&post| room(post) >= LEAST_APART);
        let scored = free.map(|post| (room(post) + rng.random_range(0.0..0.7), post));
        harbors |= scored.max_by(|a, b| a.0.total_cmp(&b.0))?.1;
    }
    Some(harbors)
}

/// Moves one harbor to a neighbor on the shore.
pub fn shift(land: &Land, harbors: PostSet, rng: &mut Pcg64Mcg) -> Option<PostSet> {
    let moved = harbors.iter().choose(rng)?;
    let others = harbors - moved;
    let free = (land.beside[moved.index()] & land.shore).iter();
    Some(
        others
            | free
                .filter(|&post| room(land, others, post) >= LEAST_APART)
                .choose(rng)?,
    )
}

fn room(land: &Land, harbors: PostSet, post: Post) -> f32 {
    harbors
        .iter()
        .map(|other| land.point(post).distance(land.point(other)))
        .fold(99.0, f32::min)
}
