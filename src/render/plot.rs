//! Where a map's posts go on the picture.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, dvec2, vec2};

use super::fold::fold;
use crate::geometry::{distance_to_segment, nearest_on_segment, push_apart};
use crate::rules::{Map, Post};

/// The sizes of a board, in pixels. The rest of it is the chart.
pub const WIDTH: f32 = 960.0;
pub const HEADER: f32 = 56.0;
pub const FOOTER: f32 = 122.0;
pub const EDGE: f32 = 14.0;
/// The range of spacings: readable on a phone, but not comical.
const SPACING: (f32, f32) = (72.0, 136.0);
/// Of the chart. It is taller than the first only to keep the least spacing.
const TALL: f32 = 900.0;
const TALLEST: f32 = 1480.0;
/// Between the outer posts and the edge, in spacings: room for the coast and the piers.
const MARGIN: f32 = 0.74;
/// A post's nearest neighbor is a little nearer than its usual one.
const GAP_TO_SPACING: f32 = 1.07;

pub struct Plot {
    points: Vec<Vec2>,
    piers: Vec<Option<Vec2>>,
    radius: f32,
    /// The usual distance between neighboring posts. Everything on the chart scales with it.
    pub spacing: f32,
    /// Where the chart ends and the footer begins.
    pub bottom: f32,
}

impl Plot {
    pub fn new(map: &Map) -> Self {
        let sites = map.posts().iter().map(|post| map.site(post));
        let (mut points, mut extent) = normalized(sites.map(|site| dvec2(site.x, site.y)));
        let mut usual = usual_gap(&points);
        let fitting = |extent: Vec2, usual: f32| {
            (vec2(WIDTH, TALL) / (extent / usual + 2.0 * MARGIN)).min_element()
        };
        if fitting(extent, usual) < SPACING.0
            && let Some(folded) = fold(&points, usual / GAP_TO_SPACING)
        {
            (points, extent) = normalized(folded.iter().map(|point| point.as_dvec2()));
            usual = usual_gap(&points);
        }
        let spacing = fitting(extent, usual).clamp(SPACING.0, SPACING.1).floor();
        let margin = MARGIN * spacing;
        let within = |height: f32| {
            ((vec2(WIDTH, height) - 2.0 * margin) / extent.max(Vec2::splat(1e-6))).min_element()
        };
        let scale = within(TALL)
            .clamp(spacing / usual, 1.3 * spacing / usual)
            .min(within(TALLEST));
        let crowd = points.len() as f32 * spacing * spacing * 0.85 / (WIDTH - 2.0 * margin);
        let height = ((extent.y * scale).max(crowd) + 2.0 * margin)
            .clamp(380.0, TALLEST)
            .round();

        let middle = vec2(WIDTH, height) / 2.0 + Vec2::Y * HEADER;
        points
            .iter_mut()
            .for_each(|point| *point = middle + (*point - extent / 2.0) * scale);
        // Posts shrink more slowly than the spacing, to keep their numbers large.
        let mut plot = Self {
            points,
            piers: Vec::new(),
            radius: spacing * 0.2 + 10.0,
            spacing,
            bottom: HEADER + height,
        };
        plot.untangle(map);
        plot.radius = plot
            .radius
            .min(usual_gap(&plot.points) * 0.31)
            .max(20.0)
            .round();
        plot.piers = (map.posts().iter())
            .map(|post| map.site(post).harbor.then(|| plot.seaward(map, post)))
            .collect();
        plot
    }

    /// Moves posts off each other and off paths that pass them by. Tidy maps stay as they are.
    fn untangle(&mut self, map: &Map) {
        let margin = MARGIN * self.spacing;
        let low = vec2(margin, HEADER + margin);
        let high = vec2(WIDTH, self.bottom) - margin;
        let room = self.spacing * 0.88;
        let clearance = self.radius() * 1.4;
        for round in 0..160 {
            let mut crowded = push_apart(&mut self.points, room);
            // Not every map can clear its paths, so the last rounds serve the posts alone.
            for (a, b) in map.paths().take(if round < 40 { 400 } else { 0 }) {
                let [from, to] = [self.at(a), self.at(b)];
                for post in (map.posts() - a - b).iter() {
                    let away = self.at(post) - nearest_on_segment(self.at(post), from, to);
                    if away.length_squared() < clearance * clearance {
                        let direction = away.normalize_or((to - from).perp().normalize_or(Vec2::Y));
                        self.points[post.index()] +=
                            direction * (clearance * 1.1 - away.length()) / 2.0;
                        crowded = true;
                    }
                }
            }
            self.points
                .iter_mut()
                .for_each(|point| *point = point.clamp(low, high));
            if !crowded {
                break;
            }
        }
        self.points
            .iter_mut()
            .for_each(|point| *point = point.round());
    }

    pub fn at(&self, post: Post) -> Vec2 {
        self.points[post.index()]
    }

    pub fn ends(&self, (a, b): (Post, Post)) -> [Vec2; 2] {
        [self.at(a), self.at(b)]
    }

    /// A harbor's direction to the sea.
    pub fn pier(&self, post: Post) -> Option<Vec2> {
        self.piers[post.index()]
    }

    /// Of a post.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// The direction from a harbor in which there is most room for water.
    fn seaward(&self, map: &Map, harbor: Post) -> Vec2 {
        let from = self.at(harbor);
        let nearby = |[a, b]: &[Vec2; 2]| distance_to_segment(from, *a, *b) < 2.3 * self.spacing;
        let posts = (map.posts() - harbor).iter().map(|post| [self.at(post); 2]);
        let obstacles: Vec<[Vec2; 2]> = map
            .paths()
            .map(|path| self.ends(path))
            .chain(posts)
            .filter(nearby)
            .collect();
        let outward = (from - vec2(WIDTH, self.bottom + HEADER) / 2.0).normalize_or_zero();
        let room = |direction: Vec2| -> f32 {
            let clear = |out: f32| {
                let probe = from + direction * self.spacing * out;
                obstacles
                    .iter()
                    .map(|&[a, b]| distance_to_segment(probe, a, b))
                    .fold(f32::from(u16::MAX), f32::min)
            };
            2.0 * clear(0.7) + clear(1.3) + direction.dot(outward) * self.spacing * 0.1
        };
        let directions = (0..24).map(|step| Vec2::from_angle(step as f32 * TAU / 24.0));
        let scored = directions.map(|direction| (room(direction), direction));
        scored
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(Vec2::Y, |best| best.1)
    }
}

/// The points moved and scaled into the unit square, and how much of it they span.
fn normalized(raw: impl Iterator<Item = DVec2> + Clone) -> (Vec<Vec2>, Vec2) {
    let low = raw.clone().fold(DVec2::MAX, DVec2::min);
    let extent = raw.clone().fold(DVec2::MIN, DVec2::max) - low;
    let longest = extent.max_element().max(1e-30);
    let points = raw.map(|point| ((point - low) / longest).as_vec2());
    (points.collect(), (extent / longest).as_vec2())
}

/// A little more than the median distance to a post's nearest neighbor.
fn usual_gap(points: &[Vec2]) -> f32 {
    let nearest = |point: &Vec2| {
        points
            .iter()
            .map(|other| point.distance(*other))
            .filter(|&gap| gap > 1e-4)
            .reduce(f32::min)
            .unwrap_or(1.0)
    };
    let mut gaps: Vec<f32> = points.iter().map(nearest).collect();
    gaps.sort_by(f32::total_cmp);
    gaps[gaps.len() / 2] * GAP_TO_SPACING
}
