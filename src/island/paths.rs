use std::ops::Range;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::land::Land;
use crate::rules::{Post, PostSet};

/// In lattice steps.
const LENGTHS: Range<f32> = 0.895..1.48;

/// Thins the lattice to 3.6 to 3.9 paths a post, long ones first. Fails for land that is in
/// pieces, has a dead end, is too thin to hold that many or is too unevenly spaced.
pub fn lay(land: &Land, rng: &mut Pcg64Mcg) -> Option<Vec<[usize; 2]>> {
    let mut links = land.beside.clone();
    let everything: PostSet = land.posts().collect();
    if links.iter().any(|beside| beside.len() < 2)
        || within(&links, Post::at(0), links.len()) != everything
    {
        return None;
    }
    let mut candidates: Vec<(f32, Post, Post)> = (pairs(&links))
        .map(|(a, b)| {
            (
                land.point(a).distance(land.point(b)) + rng.random_range(0.0..0.6),
                a,
                b,
            )
        })
        .collect();
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    let wanted = (links.len() as f32 * rng.random_range(3.6..3.9) / 2.0).round() as usize;
    let mut spare = candidates.len().checked_sub(wanted)?;
    for (_, a, b) in candidates {
        let fewest = |post: Post| if land.shore.contains(post) { 2 } else { 3 };
        if spare == 0
            || [a, b]
                .iter()
                .any(|&end| links[end.index()].len() <= fewest(end))
        {
            continue;
        }
        let mut thinned = links.clone();
        thinned[a.index()] -= b;
        thinned[b.index()] -= a;
        // Neighbors stay a short walk apart.
        if within(&thinned, a, 3).contains(b) {
            links = thinned;
            spare -= 1;
        }
    }
    let neat = pairs(&links).all(|(a, b)| LENGTHS.contains(&land.point(a).distance(land.point(b))));
    (spare == 0 && neat).then(|| {
        pairs(&links)
            .map(|(a, b)| [a.number(), b.number()])
            .collect()
    })
}

fn pairs(links: &[PostSet]) -> impl Iterator<Item = (Post, Post)> {
    let all = links
        .iter()
        .enumerate()
        .flat_map(|(a, beside)| beside.iter().map(move |b| (Post::at(a), b)));
    all.filter(|(a, b)| a < b)
}

fn within(links: &[PostSet], from: Post, steps: usize) -> PostSet {
    (0..steps).fold(from.into(), |found: PostSet, _| {
        found
            .iter()
            .map(|post| links[post.index()] | post)
            .collect()
    })
}
