//! Woods, peaks, waves and ornaments. All paler than the posts and paths, and never under them.

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::canvas::Canvas;
use super::coast::Coast;
use super::field::Field;
use super::plot::{HEADER, Plot, WIDTH};
use super::shapes::{self, Shape};
use super::theme::Ink;
use crate::rules::{Map, Terrain};

pub fn on_land(canvas: &mut Canvas, map: &Map, plot: &Plot, coast: &Coast, seed: u64) {
    let spacing = plot.spacing;
    let [woods, heights] = [Terrain::Forest, Terrain::Mountain]
        .map(|terrain| coast.inland(region(map, plot, terrain, seed)));
    woods.paint(canvas, Ink::Land, &[(0.0, Ink::Wood)]);
    heights.paint(canvas, Ink::Land, &[(0.0, Ink::Scree)]);

    let size = spacing * 0.11;
    let mut taken: Vec<Vec2> = Vec::new();
    for at in scatter(plot, size * 1.45, seed) {
        let room = coast.clearance.at(at).min(-coast.offshore.at(at));
        let high = heights.at(at) < 0.0;
        let wooded = woods.at(at) < 0.0;
        let apart = |other: &Vec2| other.distance(at) > size * 3.0;
        if room > size * 1.6 && (high || wooded) && taken.iter().rev().take(20).all(apart) {
            if high {
                two_tone(canvas, shapes::CRAG, at, size * 1.3, [Ink::Sand, Ink::Crag]);
            } else {
                canvas.fill(shapes::FIR, at, size, Ink::Leaf);
            }
            taken.push(at);
        }
    }
}

/// The ground of one terrain: its posts, joined into belts and ranges.
fn region(map: &Map, plot: &Plot, terrain: Terrain, seed: u64) -> Field {
    let far = plot.spacing * 0.2;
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
    field.roughen(seed / 7 + terrain as u64 * 61, plot.spacing * 0.16);
    field
}

pub fn at_sea(canvas: &mut Canvas, plot: &Plot, coast: &Coast, seed: u64) {
    let inside = |at: Vec2| {
        at.x.min(WIDTH - at.x)
            .min(at.y - HEADER)
            .min(plot.bottom - at.y)
    };
    let mut taken: Vec<Vec2> = coast.piers.clone();
    let spots: Vec<Vec2> = scatter(plot, 30.0, seed).collect();
    let mut claim = |room: f32, apart: f32| {
        let space = |&at: &Vec2| (coast.offshore.at(at) * 1.1).min(inside(at) - 8.0);
        let free = spots
            .iter()
            .copied()
            .filter(|at| space(at) > room && taken.iter().all(|other| other.distance(*at) > apart));
        free.max_by(|a, b| space(a).total_cmp(&space(b)))
            .inspect(|&at| taken.push(at))
    };
    if let Some(at) = claim(46.0, 96.0) {
        canvas.fill(shapes::DISC, at, 27.0, Ink::Wave);
        two_tone(canvas, shapes::ROSE, at, 40.0, [Ink::Paper, Ink::Deep]);
    }
    if let Some(at) = claim(42.0, 150.0) {
        canvas.fill(shapes::SAILS, at, 30.0, Ink::Paper);
        canvas.fill(shapes::HULL, at, 30.0, Ink::Deep);
        canvas.stroke(shapes::WAVE, at + vec2(0.0, 25.0), 30.0, 2.5, Ink::Shallows);
    }
    for at in scatter(plot, 74.0, seed) {
        if coast.offshore.at(at) > plot.spacing * 0.4
            && inside(at) > 30.0
            && taken.iter().all(|other| other.distance(at) > 80.0)
        {
            canvas.stroke(shapes::WAVE, at, 14.0, 2.0, Ink::Wave);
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
    let columns = (WIDTH / step) as u32;
    let rows = ((plot.bottom - HEADER) / step) as u32;
    (0..columns * rows).map(move |cell| {
        let column = cell % columns;
        let row = cell / columns;
        let jitter = vec2(rng.random_range(0.0..0.6), rng.random_range(0.2..0.8));
        (vec2(column as f32 + (row % 2) as f32 / 2.0, row as f32) + jitter) * step
            + Vec2::Y * HEADER
    })
}
