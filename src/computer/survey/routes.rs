//! How far posts are, and which single posts every way there must pass.

use crate::rules::{Map, Post, PostSet};

/// A distance that no play can cover. Longer ones that can are one less.
pub const NEVER: u8 = 7;

pub type ByPost = [u8; Post::LIMIT];

pub fn mark(values: &mut ByPost, posts: PostSet, value: u8) {
    posts.iter().for_each(|post| values[post.index()] = value);
}

/// Counts rings outward from `first`, which is 1. Posts in `free` cost no step.
pub fn distances(map: &Map, first: PostSet, mut open: PostSet, mut free: PostSet) -> ByPost {
    let mut values = [NEVER; Post::LIMIT];
    let mut ring = first;
    let mut distance = 1;
    while !ring.is_empty() {
        let mut around = map.around(ring);
        if around.meets(free) {
            let joined = map.spread(around & free, free);
            around |= map.around(joined);
            ring |= joined;
            free -= joined;
        }
        mark(&mut values, ring, distance);
        open -= ring;
        ring = around & open;
        distance = (distance + 1).min(NEVER - 1);
    }
    values
}

/// A neck is a post whose loss cuts others off from every source.
#[derive(Clone, Copy)]
pub struct Necks {
    /// All that a source leads to.
    pub joined: PostSet,
    /// What some neck cuts off.
    pub behind: PostSet,
    /// How many of the posts that count each post cuts off.
    pub stakes: ByPost,
}

impl Necks {
    pub const NONE: Self = Self {
        joined: PostSet::NONE,
        behind: PostSet::NONE,
        stakes: [0; Post::LIMIT],
    };

    pub fn find(map: &Map, sources: PostSet, within: PostSet, counted: PostSet) -> Self {
        let mut necks = Self::NONE;
        necks.joined = walk(map, sources, within, |neck, cut| {
            necks.behind |= cut;
            necks.stakes[neck.index()] += (cut & counted).len() as u8;
        });
        necks
    }
}

/// Tells `found` of every neck and each piece that it cuts off. Returns all that a source leads to.
pub fn walk(
    map: &Map,
    sources: PostSet,
    within: PostSet,
    found: impl FnMut(Post, PostSet),
) -> PostSet {
    let mut walk = Walk {
        map,
        sources,
        within,
        unseen: within,
        found,
    };
    while let Some(source) = (sources & walk.unseen).first() {
        walk.visit(source);
    }
    within - walk.unseen
}

struct Walk<'a, F> {
    map: &'a Map,
    sources: PostSet,
    within: PostSet,
    unseen: PostSet,
    found: F,
}

impl<F: FnMut(Post, PostSet)> Walk<'_, F> {
    /// Depth first. Returns the posts beside the branch that starts at `post`.
    fn visit(&mut self, post: Post) -> PostSet {
        self.unseen -= post;
        let mut beside = self.map.neighbors(post) & self.within;
        while let Some(next) = (self.map.neighbors(post) & self.unseen).first() {
            let before = self.unseen;
            let touched = self.visit(next);
            let branch = before - self.unseen;
            if !branch.meets(self.sources) && (touched - branch - post).is_empty() {
                (self.found)(post, branch);
            }
            beside |= touched;
        }
        beside
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64Mcg;

    use super::*;
    use crate::rules::testing::grid;

    #[test]
    fn necks_cut_off_what_taking_each_post_away_would() {
        let rng = &mut Pcg64Mcg::seed_from_u64(1);
        let mut found = 0;
        for seed in 0..1000 {
            let map = grid(8, 4, seed);
            let within: PostSet = map
                .posts()
                .iter()
                .filter(|_| rng.random_bool(0.7))
                .collect();
            let joined = |within| map.spread(map.harbors() & within, within);
            let cut = |post| joined(within) - post - joined(within - post);
            let necks = Necks::find(&map, map.harbors(), within, map.posts());
            assert_eq!(necks.joined, joined(within));
            assert_eq!(necks.behind, map.posts().iter().map(cut).collect());
            assert!(
                map.posts()
                    .iter()
                    .all(|post| usize::from(necks.stakes[post.index()]) == cut(post).len())
            );
            found += necks.behind.len();
        }
        assert!(found > 500);
    }
}
