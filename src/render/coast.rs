//! The coastline follows from the posts and paths, so every map gets one and no path is wet.

use glam::Vec2;

use super::canvas::Canvas;
use super::field::Field;
use super::plot::Plot;
use super::shapes;
use super::theme::Ink;
use crate::rules::{Map, PostSet};

const BEACH: f32 = 11.0;

pub struct Coast {
    /// The distance out to sea.
    pub water: Field,
    /// The distance from the nearest post or path.
    pub clearance: Field,
    /// Each harbor, and the end of its pier.
    pub piers: Vec<[Vec2; 2]>,
}

impl Coast {
    pub fn new(map: &Map, plot: &Plot, seed: u64) -> Self {
        let (spacing, radius) = (plot.spacing, plot.radius());
        let far = spacing * 0.7;
        let mut water = Field::new(plot.bottom, far);
        // Where two islands come close, a strait keeps them apart.
        let mut straits = Field::new(plot.bottom, -far);
        for part in map.parts(map.posts()) {
            let island = island(map, plot, part, far);
            if part != map.posts() {
                let mut between = island.clone();
                between.merge(&water, |a, b| {
                    if a.max(b) < far {
                        16.0 - (a - b).abs() / 2.0
                    } else {
                        -far
                    }
                });
                straits.merge(&between, f32::max);
            }
            water.merge(&island, f32::min);
        }
        water.smooth(spacing * 0.13);
        water.roughen(seed, spacing * 0.19);
        [2.0, BEACH]
            .into_iter()
            .for_each(|rim| water.fill_puddles(spacing * 0.2, rim));
        water.merge(&straits, f32::max);

        let mut piers = Vec::new();
        for harbor in map.harbors().iter() {
            let (at, seaward) = (plot.at(harbor), plot.seaward(map, harbor));
            piers.push([at, at + seaward * radius * 1.92]);
            // A cove brings the sea right up to the post.
            for (out, width) in [(1.85, 1.05), (3.0, 1.35)] {
                let cove = [at + seaward * radius * out; 2];
                water.near(cove, radius * width + far, |sample, distance| {
                    *sample = sample.max(radius * width - distance)
                });
            }
        }

        let mut clearance = Field::new(plot.bottom, far);
        map.paths()
            .for_each(|path| clearance.add(plot.ends(path), 0.0, spacing * 0.45));
        map.posts()
            .iter()
            .for_each(|post| clearance.add([plot.at(post); 2], radius * 0.7, spacing * 0.45));
        water.merge(&clearance, |water, clear| {
            if clear < spacing * 0.45 {
                water.min(clear - 14.0)
            } else {
                water
            }
        });
        water.smooth(6.0);
        Self {
            water,
            clearance,
            piers,
        }
    }

    pub fn paint_sea(&self, canvas: &mut Canvas, spacing: f32) {
        for (out, ink) in [(0.42, Ink::Shelf), (0.24, Ink::Shallows), (0.1, Ink::Surf)] {
            self.water.paint(canvas, spacing * out, 3, ink);
        }
    }

    pub fn paint_land(&self, canvas: &mut Canvas) {
        let layers = [
            (1.5, 6, Ink::Trail),
            (-0.5, 6, Ink::Cliff),
            (1.5, 0, Ink::Trail),
            (-1.0, 0, Ink::Sand),
            (-BEACH, 0, Ink::Land),
        ];
        for (level, drop, ink) in layers {
            self.water.paint(canvas, level, drop, ink);
        }
    }

    /// The field of an inland area, kept off the beach.
    pub fn inland(&self, mut area: Field) -> Field {
        area.merge(&self.water, |area, water| area.max(water + BEACH));
        area
    }

    pub fn paint_piers(&self, canvas: &mut Canvas, radius: f32) {
        for &[harbor, end] in &self.piers {
            canvas.line(harbor, end, radius * 0.42, Ink::Black);
            anchor(canvas, end, radius * 0.58);
        }
    }
}

pub fn anchor(canvas: &mut Canvas, at: Vec2, radius: f32) {
    canvas.fill(shapes::DISC, at, radius, Ink::Black);
    canvas.stroke(shapes::ANCHOR, at, radius * 0.68, radius * 0.17, Ink::White);
}

fn island(map: &Map, plot: &Plot, posts: PostSet, far: f32) -> Field {
    let mut field = Field::new(plot.bottom, far);
    posts
        .iter()
        .for_each(|post| field.add([plot.at(post); 2], plot.spacing * 0.62, far));
    for [a, b] in map
        .paths()
        .filter(|&(a, _)| posts.contains(a))
        .map(|path| plot.ends(path))
    {
        // The land around its ends already covers a short path.
        if a.distance(b) > plot.spacing * 1.1 {
            field.add([a, b], plot.spacing * 0.5, far);
        }
    }
    field
}
