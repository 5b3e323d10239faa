use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::land::Land;
use crate::rules::{Post, PostSet, Terrain};

/// Mountain ranges with passes, forest belts, and plains between them. By post.
pub fn assign(land: &Land, rng: &mut Pcg64Mcg) -> Vec<Terrain> {
    let count = land.points.len();
    let mut terrain = vec![Terrain::Plain; count];
    let mut taken = PostSet::NONE;
    for (kind, share) in [
        (Terrain::Mountain, 0.14..0.26),
        (Terrain::Forest, 0.2..0.35),
    ] {
        let mut left = (count as f32 * rng.random_range(share)).round() as usize;
        while left > 0 {
            let chain = random_walk(land, taken, left.min(4 + count / 14), rng);
            // A long range keeps a plain in its middle, as a pass.
            let pass = (kind == Terrain::Mountain && chain.len() >= 5)
                .then(|| rng.random_range(2..chain.len() - 2));
            for (step, post) in chain.into_iter().enumerate() {
                taken |= post;
                if Some(step) != pass {
                    terrain[post.index()] = kind;
                    left -= 1;
                }
            }
        }
    }
    terrain
}

/// Moves one mountain or forest to a plain beside another of its kind, so that ranges and belts last.
pub fn shift(land: &Land, terrain: &mut [Terrain], rng: &mut Pcg64Mcg) -> Option<()> {
    let those = |kind: Terrain| -> PostSet {
        land.posts()
            .filter(|post| terrain[post.index()] == kind)
            .collect()
    };
    let from = (those(Terrain::Mountain) | those(Terrain::Forest))
        .iter()
        .choose(rng)?;
    let edge: PostSet = (those(terrain[from.index()]) - from)
        .iter()
        .map(|post| land.beside[post.index()])
        .collect();
    let to = (edge & those(Terrain::Plain)).iter().choose(rng)?;
    terrain.swap(from.index(), to.index());
    Some(())
}

/// The longest of a few gently bending walks over free posts.
fn random_walk(land: &Land, taken: PostSet, length: usize, rng: &mut Pcg64Mcg) -> Vec<Post> {
    let free: Vec<Post> = land.posts().filter(|&post| !taken.contains(post)).collect();
    let walk = |_| {
        let mut here = free[rng.random_range(0..free.len())];
        let mut chain = vec![here];
        let mut heading = rng.random_range(0.0..TAU);
        while chain.len() < length {
            heading += rng.random_range(-0.6..0.6);
            let ahead =
                |post: Post| (land.point(post) - land.point(here)).dot(Vec2::from_angle(heading));
            let open = (land.beside[here.index()] - taken)
                .iter()
                .filter(|post| !chain.contains(post));
            let Some(next) = open
                .filter(|&post| ahead(post) > 0.0)
                .max_by(|&a, &b| ahead(a).total_cmp(&ahead(b)))
            else {
                break;
            };
            chain.push(next);
            here = next;
        }
        chain
    };
    (0..6).map(walk).max_by_key(Vec::len).unwrap_or_default()
}
