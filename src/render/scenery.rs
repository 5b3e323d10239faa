//! Woods, peaks, waves and ornaments. All paler than the posts and paths, and never under them.

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::canvas::{Canvas, WIDTH};
use super::coast::Coast;
use super::field::Field;
use super::plot::{HEADER, Plot};
use super::shapes::{self, Shape};
use super::theme::Ink;
use crate::rules::{Map, Terrain};

pub fn on_land(canvas: &mut Canvas, map: &Map, plot: &Plot, coast: &Coast, seed: u64) {
    let spacing = plot.spacing;
    let [woods, heights] = [Terrain::Forest, Terrain::Mountain]
        .map(|terrain| coast.inland(region(map, plot, terrain, seed)));
    woods.paint(canvas, 0.0, 0, Ink::Wood);
    heights.paint(canvas, 0.0, 0, Ink::Scree);

    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let size = spacing * 0.105;
    let mut peaks: Vec<Vec2> = Vec::new();
    for at in scatter(plot, size * 1.25, seed) {
        let room = coast.clearance.at(at).min(-coast.water.at(at)) / size;
        if heights.at(at) < size * 0.3 {
            let scale = if room > 2.3 { 2.1 } else { 1.5 };
            if room > 1.7
                && peaks
                    .iter()
                    .rev()
                    .take(40)
                    .all(|peak| peak.distance(at) > size * 2.5)
            {
                two_tone(
                    canvas,
                    shapes::CRAG,
                    at,
                    size * scale,
                    [Ink::Paper, Ink::Crag],
                );
                canvas.stroke(shapes::RIDGE, at, size * scale, 2.0, Ink::Crag);
                peaks.push(at);
            }
        } else if woods.at(at) < 0.0 {
            if room > 1.5 && rng.random_bool(0.5) {
                let tree = if rng.random_bool(0.7) {
                    shapes::FIR
                } else {
                    shapes::OAK
                };
                two_tone(canvas, tree, at, size, [Ink::Leaf, Ink::Pine]);
            }
        } else if room > 1.8 && rng.random_bool(0.12) {
            canvas.stroke(shapes::TUFT, at, size * 0.6, 2.0, Ink::Grass);
        }
    }
}

/// The ground of one terrain: its posts, joined into belts and ranges.
fn region(map: &Map, plot: &Plot, terrain: Terrain, seed: u64) -> Field {
    let far = plot.spacing * 0.3;
    let mut field = Field::new(plot.bottom, far);
    let posts = map
        .posts()
        .iter()
        .filter(|&post| map.site(post).terrain == terrain);
    for a in posts.clone() {
        for b in posts
            .clone()
            .filter(|&b| a <= b && plot.at(a).distance(plot.at(b)) < plot.spacing * 1.35)
        {
            field.add(plot.ends((a, b)), plot.spacing * 0.54, far);
        }
    }
    field.roughen(seed / 7 + terrain as u64 * 61, plot.spacing * 0.22);
    field
}

pub fn at_sea(canvas: &mut Canvas, plot: &Plot, coast: &Coast, seed: u64) {
    let inside = |at: Vec2| {
        at.x.min(WIDTH - at.x)
            .min(at.y - HEADER)
            .min(plot.bottom - at.y)
    };
    let mut taken: Vec<Vec2> = coast.piers.iter().map(|&[_, end]| end).collect();
    let spots: Vec<Vec2> = scatter(plot, 22.0, seed).collect();
    let mut claim = |room: f32, apart: f32| {
        let space = |&at: &Vec2| (coast.water.at(at) + 8.0).min(inside(at) - 18.0);
        let free = spots
            .iter()
            .copied()
            .filter(|at| space(at) > room && taken.iter().all(|other| other.distance(*at) > apart));
        free.max_by(|a, b| space(a).total_cmp(&space(b)))
            .inspect(|&at| taken.push(at))
    };
    if let Some(at) = claim(60.0, 120.0) {
        canvas.stroke(shapes::DISC, at, 41.0, 2.0, Ink::Deep);
        canvas.dashed(shapes::DISC, at, 35.0, [5.0, 6.875], Ink::Surf);
        two_tone(canvas, shapes::ROSE, at, 60.0, [Ink::Paper, Ink::Deep]);
    }
    if let Some(at) = claim(52.0, 190.0) {
        canvas.fill(shapes::SAILS, at, 38.0, Ink::Paper);
        canvas.fill(shapes::HULL, at, 38.0, Ink::Deep);
        canvas.stroke(shapes::WAVE, at + vec2(0.0, 31.0), 38.0, 3.0, Ink::Surf);
    }
    for at in scatter(plot, 74.0, seed) {
        if coast.water.at(at) > plot.spacing * 0.55
            && inside(at) > 30.0
            && taken.iter().all(|other| other.distance(at) > 80.0)
        {
            canvas.stroke(shapes::WAVE, at, 17.0, 2.5, Ink::Wave);
        }
    }
}

fn two_tone(canvas: &mut Canvas, shapes: [Shape; 2], at: Vec2, radius: f32, inks: [Ink; 2]) {
    shapes
        .into_iter()
        .zip(inks)
        .for_each(|(shape, ink)| canvas.fill(shape, at, radius, ink));
}

/// Irregular points about `step` apart, from the top down, so that nearer things hide further ones.
fn scatter(plot: &Plot, step: f32, seed: u64) -> impl Iterator<Item = Vec2> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let (columns, rows) = (
        (WIDTH / step) as u32,
        ((plot.bottom - HEADER) / step) as u32,
    );
    (0..columns * rows).map(move |cell| {
        let (column, row) = ((cell % columns) as f32, (cell / columns) as f32);
        let jitter = vec2(rng.random_range(0.0..0.6), rng.random_range(0.2..0.8));
        (vec2(column + row % 2.0 / 2.0, row) + jitter) * step + Vec2::Y * HEADER
    })
}
