use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::land::Land;
use crate::rules::{Post, PostSet};

/// In lattice steps. Harbors are never neighbors.
const LEAST_APART: f32 = 1.6;

/// Spreads harbors along the shore: each goes about as far from the others as it can.
pub fn found(land: &Land, count: usize, rng: &mut Pcg64Mcg) -> Option<PostSet> {
    let mut harbors = PostSet::NONE;
    for _ in 0..count {
        let room =
            |post: Post| harbors.iter().map(|other| land.point(post).distance(land.point(other))).fold(99.0, f32::min);
        let free = land.shore.iter().filter(|&post| room(post) >= LEAST_APART);
        let scored = free.map(|post| (room(post) + rng.random_range(0.0..0.7), post));
        harbors |= scored.max_by(|a, b| a.0.total_cmp(&b.0))?.1;
    }
    Some(harbors)
}
