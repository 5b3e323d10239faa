//! Maps unlike ours, for the arena and the trainer. They stand for those that users draw.

use chartagon::rules::Map;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use serde_json::json;

type Point = (f64, f64);

/// Scattered posts, with inland harbors, dead ends and crossings.
pub fn wild_map(posts: usize, rng: &mut Pcg64Mcg) -> Map {
    let stretch = rng.random_range(1.0..2.5);
    let density = rng.random_range(0.5..2.0);
    let harbors = rng.random_range(4..=5 + posts / 6);
    let terrain = terrain(rng);
    let points: Vec<Point> = (0..posts)
        .map(|_| (rng.random::<f64>() * stretch, rng.random()))
        .collect();
    let nearest = |post: usize, among: usize| {
        let gap = |other: &usize| {
            (points[post].0 - points[*other].0).hypot(points[post].1 - points[*other].1)
        };
        let mut others: Vec<usize> = (0..among).filter(|&other| other != post).collect();
        others.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        others.into_iter().map(move |other| [post + 1, other + 1])
    };
    let mut kinds = Vec::new();
    let mut paths = Vec::new();
    for post in 0..posts {
        kinds.push(terrain(rng));
        let count = (1.0 + density + rng.random::<f64>()) as usize;
        paths.extend(
            nearest(post, post)
                .take(1)
                .chain(nearest(post, posts).take(count)),
        );
    }
    assemble(&points, &kinds, &Vec::from_iter(0..harbors), &paths).unwrap()
}

/// Rows of squares or triangles with some paths left out, and harbors anywhere on the rim.
pub fn lattice_map(posts: usize, rng: &mut Pcg64Mcg) -> Map {
    let columns = (posts as f64 * rng.random_range(1.0..2.0)).sqrt().round() as usize;
    let straight = rng.random_range(0.75..1.0);
    let diagonal = rng.random_range(0.0..0.9);
    let terrain = terrain(rng);
    let points: Vec<Point> = (0..posts)
        .map(|post| ((post % columns) as f64, (post / columns) as f64))
        .collect();
    let kinds: Vec<&str> = (0..posts).map(|_| terrain(rng)).collect();
    let on_rim =
        |&post: &usize| post < columns || post + columns >= posts || (post + 1) % columns < 2;
    let rim = Vec::from_iter((0..posts).filter(on_rim));
    let count = rng.random_range(4..=5 + posts / 8);
    let harbors: Vec<usize> = rim.sample(rng, count).copied().collect();
    let mut paths = Vec::new();
    for post in 0..posts {
        for (step, share) in [(1, straight), (columns, straight), (columns + 1, diagonal)] {
            let wraps = step != columns && (post + 1) % columns == 0;
            if post + step < posts && !wraps && rng.random_bool(share) {
                paths.push([post + 1, post + step + 1]);
            }
        }
    }
    assemble(&points, &kinds, &harbors, &paths).unwrap_or_else(|| lattice_map(posts, rng))
}

/// Settles on a mix of terrain, to draw each post's from.
fn terrain(rng: &mut Pcg64Mcg) -> impl Fn(&mut Pcg64Mcg) -> &'static str + use<> {
    let shares = [
        ("mountain", rng.random_range(0.0..0.4)),
        ("forest", rng.random_range(0.1..0.6)),
    ];
    move |rng| {
        shares
            .iter()
            .find(|(_, share)| rng.random_bool(*share))
            .map_or("plain", |(kind, _)| kind)
    }
}

fn assemble(
    points: &[Point],
    kinds: &[&str],
    harbors: &[usize],
    paths: &[[usize; 2]],
) -> Option<Map> {
    let sites = points.iter().zip(kinds).enumerate().map(|(post, ((x, y), kind))| {
        json!({"id": post + 1, "x": x, "y": y, "terrain": kind, "harbor": harbors.contains(&post)})
    });
    Map::from_json(
        json!({"name": "Far", "posts": Vec::from_iter(sites), "paths": paths})
            .to_string()
            .as_bytes(),
    )
    .ok()
}
