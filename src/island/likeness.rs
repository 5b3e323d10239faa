//! Recognising an island under another name, numbering or layout, or after small changes.

use crate::rules::{Map, Post};

/// Of an island's posts, the share that has to be found in another map, in percent.
const ALIKE: usize = 40;

/// What a post stands on, whether it is a harbor, and how many paths it has.
type Traits = (u8, bool, usize);

fn traits(map: &Map, post: Post) -> Traits {
    let site = map.site(post);
    (site.terrain as u8, site.harbor, map.neighbors(post).len())
}

/// For each post, its own traits and then its neighbors'.
fn surroundings(map: &Map) -> Vec<(Traits, Vec<Traits>)> {
    let around = |post: Post| {
        let mut neighbors =
            Vec::from_iter(map.neighbors(post).iter().map(|other| traits(map, other)));
        neighbors.sort();
        (traits(map, post), neighbors)
    };
    map.posts().iter().map(around).collect()
}

/// Whether what is learned on `map` would be of use on `island`.
pub fn resembles(map: &Map, island: &Map) -> bool {
    let mut unmatched = surroundings(map);
    let mut found = 0;
    for wanted in surroundings(island) {
        if let Some(at) = unmatched.iter().position(|post| *post == wanted) {
            unmatched.swap_remove(at);
            found += 1;
        }
    }
    100 * found >= ALIKE * island.posts().len()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64Mcg;

    use super::*;
    use crate::island::{Size, draft};
    use crate::rules::Site;

    fn islands() -> Vec<Map> {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let sizes = [
            Size::Tiny,
            Size::Small,
            Size::Medium,
            Size::Large,
            Size::Huge,
        ];
        sizes
            .into_iter()
            .cycle()
            .take(60)
            .map(|size| draft(size, &mut rng))
            .collect()
    }

    /// Renamed, numbered backward, mirrored, and with one more post.
    fn disguised(map: &Map) -> Map {
        let count = map.posts().len();
        let mirrored = |post: Post| Site {
            x: -map.site(post).x,
            ..*map.site(post)
        };
        let mut sites = Vec::from_iter(map.posts().iter().map(mirrored));
        sites.reverse();
        sites.push(sites[0]);
        let mut paths = vec![[1, count + 1]];
        paths.extend(
            map.paths()
                .map(|(a, b)| [count - a.index(), count - b.index()]),
        );
        Map::new("Other".into(), sites, &paths).unwrap()
    }

    #[test]
    fn an_island_is_known_in_disguise_and_taken_for_no_other() {
        let islands = islands();
        for (number, island) in islands.iter().enumerate() {
            assert!(resembles(&disguised(island), island), "{number}");
            let alike = islands.iter().filter(|other| resembles(other, island));
            assert_eq!(alike.count(), 1, "{number}");
        }
    }
}
