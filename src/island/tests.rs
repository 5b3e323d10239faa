use glam::{Vec2, vec2};
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::geometry::distance_to_segment;
use crate::rules::Terrain;
use crate::rules::testing::seeded;

fn crosses([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let side = |from: Vec2, to: Vec2, point: Vec2| (to - from).perp_dot(point - from);
    side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn islands_of_every_size_are_well_formed(seed: u64, variations in 0..20) {
        for &size in Size::VARIANTS {
            let rng = &mut Pcg64Mcg::seed_from_u64(seed);
            let map = (0..variations).fold(Draft::new(size, rng), |draft, _| draft.varied(rng)).map().unwrap();
            let at = |post| vec2(map.site(post).x as f32, map.site(post).y as f32);
            let paths: Vec<_> = map.paths().collect();
            prop_assert_eq!(map.posts().len(), size.posts());
            prop_assert_eq!(map.parts(map.posts()).count(), 1);
            prop_assert!((3.5..=4.0).contains(&(2.0 * paths.len() as f32 / size.posts() as f32)));
            for terrain in [Terrain::Plain, Terrain::Forest, Terrain::Mountain] {
                prop_assert!(map.posts().iter().filter(|&post| map.site(post).terrain == terrain).count() >= 3);
            }
            prop_assert!(map.harbors().len() >= 4);
            prop_assert!(!map.around(map.harbors()).meets(map.harbors()));
            for &(a, b) in &paths {
                prop_assert!((88.0..150.0).contains(&at(a).distance(at(b))));
                prop_assert!(paths.iter().all(|&(c, d)| !crosses([at(a), at(b)], [at(c), at(d)])));
                let others = map.posts() - a - b;
                prop_assert!(others.iter().all(|post| distance_to_segment(at(post), at(a), at(b)) > 50.0));
            }
            // Numbers run like text: onward to the right, or down to a new row.
            for (a, b) in map.posts().iter().zip(map.posts().iter().skip(1)) {
                prop_assert!(at(b).x > at(a).x || at(b).y > at(a).y);
            }
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_island() {
    assert_eq!(generate(Size::Tiny, 2, 7), generate(Size::Tiny, 2, 7));
    assert_ne!(generate(Size::Tiny, 2, 7), generate(Size::Tiny, 2, 8));
}
