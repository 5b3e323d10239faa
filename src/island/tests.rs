use glam::{Vec2, vec2};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use strum::VariantArray;

use super::draft::Geography;
use super::*;
use crate::geometry::distance_to_segment;
use crate::rules::testing::seeded;
use crate::rules::{Map, Terrain};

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
            let map = (0..variations).fold(Geography::new(size, rng), |draft, _| draft.varied(rng)).map().unwrap();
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

/// A CRC-32 of all that a map holds, spelled out here so that no file format can change it.
fn digest(map: &Map) -> u32 {
    let mut text = format!("{}\n", map.name());
    for post in map.posts().iter() {
        let site = map.site(post);
        text += &format!("{} {} {} {}\n", site.x, site.y, site.terrain, site.harbor);
    }
    for (a, b) in map.paths() {
        text += &format!("{a}-{b}\n");
    }
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}

/// The values come from the first release's `map` command. People share seeds, so never update them.
/// The generator judges its drafts with the computer's search, so a change there can fail this too.
#[test]
fn released_seeds_keep_their_islands() {
    for (size, players, seed, name, expected) in [
        (Size::Tiny, 2, 7, "Emberwick", 0xa218_6bac),
        (Size::Tiny, 4, 1, "Harrowhaven", 0x9a13_9324),
        (Size::Small, 2, 1, "Ottervale", 0x0e68_2ae9),
        (Size::Medium, 3, 42, "Saltmere", 0x6f6c_27fd),
        (Size::Large, 4, 2026, "Salt Isle", 0x1835_e6bc),
        (Size::Huge, 3, u64::MAX, "Isle of Heronmoor", 0xc7d0_ff60),
    ] {
        let map = generate(size, players, seed);
        assert_eq!(
            (map.name(), digest(&map)),
            (name, expected),
            "{size}, {players} players, seed {seed}"
        );
    }
}

#[test]
fn the_stock_passes_over_an_unfair_island() {
    for (players, unfair) in [(2, 5), (3, 1), (4, 11)] {
        let kind = IslandKind {
            size: Size::Tiny,
            players,
        };
        assert_eq!(kind.choose(unfair).seed, unfair + 1, "{players} players");
    }
}
