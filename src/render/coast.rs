//! The coastline follows from the posts and paths, so every map gets one and no path is wet.

use glam::Vec2;

use super::canvas::Canvas;
use super::field::Field;
use super::piece::PIER;
use super::plot::{HEADER, Plot, WIDTH};
use super::theme::Ink;
use crate::rules::{Map, PostSet};

/// The shore is known this many pixels out and in. Slivers about as thin are smoothed away.
const SHORE: f32 = 16.0;

pub struct Coast {
    /// The distance out to sea, up to [`SHORE`] either way.
    pub water: Field,
    /// The same further out, but before the finishing touches.
    pub offshore: Field,
    /// The distance from the nearest post or path.
    pub clearance: Field,
    /// The end of each pier.
    pub piers: Vec<Vec2>,
}

impl Coast {
    pub fn new(map: &Map, plot: &Plot, seed: u64) -> Self {
        let spacing = plot.spacing;
        let radius = plot.radius();
        let far = spacing * 0.5;
        let mut water = Field::new(plot.bottom, far);
        // Where two islands come close, a strait keeps them apart.
        let mut straits = Field::new(plot.bottom, -far);
        for part in map.parts(map.posts()) {
            let island = island(map, plot, part, far);
            if part != map.posts() {
                let mut between = island.clone();
                between.merge(&water, |a, b| {
                    if a.max(b) < far {
                        SHORE - (a - b).abs() / 2.0
                    } else {
                        -far
                    }
                });
                straits.merge(&between, f32::max);
            }
            water.merge(&island, f32::min);
        }
        water.roughen(seed, spacing * 0.17);
        water.merge(&straits, f32::max);
        // The coast stays in the picture.
        water.change(|at, water| {
            let inside = (at.x.min(WIDTH - at.x)).min((at.y - HEADER).min(plot.bottom - at.y));
            water.max(7.0 - inside)
        });

        let mut piers = Vec::new();
        for harbor in map.harbors().iter() {
            let at = plot.at(harbor);
            let seaward = plot.pier(harbor).unwrap_or_default();
            piers.push(at + seaward * radius * PIER);
            // A wide, shallow cove brings the sea up to the post, and leaves no spits beside it.
            let cove = [at + seaward * radius * 2.85; 2];
            water.near(cove, radius * 1.9 + far, |sample, distance| {
                *sample = sample.max(radius * 1.9 - distance)
            });
        }
        // Each sample goes with the majority around it, so that the coast cannot pinch.
        let offshore = water.clone();
        water.change(|_, water| (water * 3.0).clamp(-SHORE, SHORE));
        water.smooth(SHORE);

        let mut clearance = Field::new(plot.bottom, far);
        let near = spacing * 0.3;
        map.paths()
            .for_each(|path| clearance.add(plot.ends(path), 0.0, near));
        map.posts()
            .iter()
            .for_each(|post| clearance.add([plot.at(post); 2], radius * 0.6, near));
        water.merge(&clearance, |water, clear| {
            if clear < near {
                water.min(clear - 12.0)
            } else {
                water
            }
        });
        water.smooth(8.0);
        let posts = map.posts().iter().map(|post| plot.at(post));
        water.drop_specks(SHORE * 0.7, posts.chain(piers.iter().copied()));
        Self {
            water,
            offshore,
            clearance,
            piers,
        }
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let layers = [
            (SHORE * 0.55, Ink::Shallows),
            (0.8, Ink::Trail),
            (-0.7, Ink::Land),
        ];
        self.water.paint(canvas, Ink::Sea, &layers);
    }

    /// The land as blank paper.
    pub fn paint_flat(&self, canvas: &mut Canvas) {
        self.water.paint(canvas, Ink::Night, &[(0.8, Ink::Rule)]);
    }

    /// The field of an inland area, kept off the beach.
    pub fn inland(&self, mut area: Field) -> Field {
        area.merge(&self.water, |area, water| area.max(water + 4.0));
        area
    }
}

fn island(map: &Map, plot: &Plot, posts: PostSet, far: f32) -> Field {
    let mut field = Field::new(plot.bottom, far);
    posts
        .iter()
        .for_each(|post| field.add([plot.at(post); 2], plot.spacing * 0.6, far));
    for [a, b] in map
        .paths()
        .filter(|&(a, _)| posts.contains(a))
        .map(|path| plot.ends(path))
    {
        // The land around its ends already covers a short path.
        if a.distance(b) > plot.spacing * 1.1 {
            field.add([a, b], plot.spacing * 0.48, far);
        }
    }
    field
}
