//! Shared by the arena and the trainer.

use chartagon::rules::Map;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use serde_json::json;

/// A map unlike ours: scattered posts, any mix of terrain, inland harbors, dead ends and crossings.
pub fn wild_map(posts: usize, rng: &mut Pcg64Mcg) -> Map {
    let (stretch, density, harbors) =
        (rng.random_range(1.0..2.5), rng.random_range(0.5..2.0), rng.random_range(4..=5 + posts / 6));
    let (mountains, forests) = (rng.random_range(0.0..0.4), rng.random_range(0.1..0.6));
    let points: Vec<(f64, f64)> = (0..posts).map(|_| (rng.random::<f64>() * stretch, rng.random())).collect();
    let nearest = |post: usize, among: usize| {
        let gap = |other: &usize| (points[post].0 - points[*other].0).hypot(points[post].1 - points[*other].1);
        let mut others: Vec<usize> = (0..among).filter(|&other| other != post).collect();
        others.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        others.into_iter().map(move |other| [post + 1, other + 1])
    };
    let (mut sites, mut paths) = (Vec::new(), Vec::new());
    for (post, (x, y)) in points.iter().enumerate() {
        let terrain = if rng.random_bool(mountains) {
            "mountain"
        } else if rng.random_bool(forests) {
            "forest"
        } else {
            "plain"
        };
        sites.push(json!({"id": post + 1, "x": x, "y": y, "terrain": terrain, "harbor": post < harbors}));
        paths.extend(
            nearest(post, post)
                .take(1)
                .chain(nearest(post, posts).take((1.0 + density + rng.random::<f64>()) as usize)),
        );
    }
    Map::from_json(json!({"name": "Wild", "posts": sites, "paths": paths}).to_string().as_bytes()).unwrap()
}
