//! One post, with whatever stands on it. The board, its legend and the rules all draw these.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::badge::Badge;
use super::canvas::Canvas;
use super::shapes;
use super::text::Pen;
use super::theme::Ink;
use crate::rules::{Post, PostSet, Seat, Terrain};

/// From a harbor to the end of its pier, in radii.
pub const PIER: f32 = 1.78;

/// What lies around a post, beneath the paths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halo {
    Reach(Seat),
    New,
    /// The two moves of a choice.
    Good,
    Played,
    /// What a choice is about.
    Stake,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub at: Vec2,
    pub radius: f32,
    pub terrain: Terrain,
    /// A harbor's direction to the sea.
    pub pier: Option<Vec2>,
    pub post: Option<Post>,
    pub marker: Option<Seat>,
    /// Whether the marker lacks a harbor, or one match could take that from it.
    pub exposed: bool,
    /// The markers that a move here would scatter.
    pub scatters: PostSet,
    pub halo: Option<Halo>,
    pub badges: Vec<Badge>,
}

/// Draws in layers, so that no halo hides a path. `paths` holds indexes into `pieces`.
pub fn draw_all(canvas: &mut Canvas, pieces: &[Piece], paths: &[[usize; 2]]) {
    pieces.iter().for_each(|piece| piece.draw_halo(canvas));
    let mut ways = vec![Vec::new(); pieces.len()];
    for &[a, b] in paths {
        let way = (pieces[b].at - pieces[a].at).normalize_or_zero();
        ways[a].push(way);
        ways[b].push(-way);
        path(canvas, [a, b], pieces);
    }
    pieces.iter().for_each(|piece| piece.draw_body(canvas));
    for (piece, ways) in pieces.iter().zip(ways) {
        piece.draw_badges(canvas, ways);
    }
}

impl Piece {
    pub fn bare(at: Vec2, radius: f32, terrain: Terrain) -> Self {
        Self {
            at,
            radius,
            terrain,
            pier: None,
            post: None,
            marker: None,
            exposed: false,
            scatters: PostSet::NONE,
            halo: None,
            badges: Vec::new(),
        }
    }

    pub fn draw(self, canvas: &mut Canvas) {
        draw_all(canvas, &[self], &[]);
    }

    /// Inside the border and outside it, in radii. Markers are larger than empty posts.
    fn border(&self) -> (f32, f32) {
        match (self.marker, self.pier) {
            (None, None) => (0.89, 0.95),
            (None, Some(_)) => (0.89, 1.1),
            (Some(_), None) => (1.0, 1.06),
            (Some(_), Some(_)) => (1.0, 1.19),
        }
    }

    fn draw_halo(&self, canvas: &mut Canvas) {
        let shape = shapes::of_terrain(self.terrain);
        let (_, border) = self.border();
        let mut layer = |shape, width: f32, ink| {
            canvas.fill(shape, self.at, self.radius * (border + width), ink)
        };
        match self.halo {
            Some(Halo::Reach(seat)) => {
                // Gold needs an edge against the land, and blue a gap against a harbor's border.
                let ink = Ink::of_seat(seat);
                let pale = ink.contrast() == Ink::Black;
                layer(shape, if pale { 0.39 } else { 0.33 }, Ink::Black);
                layer(shape, 0.3, ink);
                layer(shape, 0.07, Ink::White);
            }
            Some(Halo::New) => {
                layer(shapes::BURST, 0.58, Ink::Black);
                layer(shapes::BURST, 0.45, Ink::White);
            }
            Some(Halo::Good) => {
                // No seat and no terrain has this color.
                layer(shapes::BURST, 0.74, Ink::White);
                layer(shapes::BURST, 0.62, Ink::Dusk);
                layer(shape, 0.09, Ink::White);
            }
            Some(Halo::Stake) => {
                layer(shape, 0.4, Ink::Dusk);
                layer(shape, 0.09, Ink::White);
            }
            Some(Halo::Played) => {
                layer(shape, 0.46, Ink::White);
                layer(shape, 0.38, Ink::Alarm);
                layer(shape, 0.09, Ink::White);
            }
            None => {}
        }
    }

    fn draw_body(&self, canvas: &mut Canvas) {
        let Self { at, radius, .. } = *self;
        let shape = shapes::of_terrain(self.terrain);
        let (inside, outside) = self.border();
        let number = self.post.map(|post| post.to_string()).unwrap_or_default();
        let size = radius * if number.len() > 2 { 0.88 } else { 1.16 };
        if let Some(seaward) = self.pier {
            let end = at + seaward * radius * PIER;
            canvas.fill(shapes::DISC, end, radius * 0.56, Ink::White);
            canvas.line(at + seaward * radius * 0.8, end, radius * 0.36, Ink::Black);
            anchor(canvas, end, radius * 0.49);
        }
        canvas.fill(shape, at, radius * outside, Ink::Black);
        let Some(seat) = self.marker else {
            canvas.fill(shape, at, radius * inside, Ink::of_terrain(self.terrain));
            Pen::label(size, Ink::Black).center(canvas, at, &number);
            return;
        };
        let ink = Ink::of_seat(seat);
        if self.pier.is_some() {
            canvas.fill(shape, at, radius * inside, Ink::White);
            canvas.fill(shape, at, radius * 0.93, ink);
        } else {
            canvas.fill(shape, at, radius * inside, ink);
        }
        if self.post.is_none() {
            canvas.fill(shapes::of_seat(seat), at, radius * 0.36, ink.contrast());
            return;
        }
        Pen::label(size, ink.contrast()).center(canvas, at - Vec2::Y * radius * 0.13, &number);
        // The dark seal tells a marker from an empty post where color cannot.
        let seal = at + Vec2::Y * radius * 0.82;
        canvas.fill(shapes::DISC, seal, radius * 0.43, Ink::Black);
        canvas.fill(shapes::of_seat(seat), seal, radius * 0.23, Ink::White);
    }

    /// Each goes where the rim is most free. `taken` holds the directions of the paths.
    fn draw_badges(&self, canvas: &mut Canvas, mut taken: Vec<Vec2>) {
        taken.extend(self.pier);
        taken.extend(self.marker.map(|_| Vec2::Y));
        for &badge in &self.badges {
            let way = match badge {
                Badge::CouldCharm(_, way) => way,
                _ => freest(&taken),
            };
            taken.push(way);
            let at = self.at + way * self.radius * 1.17;
            badge.draw(canvas, at, self.radius * 0.42);
        }
    }
}

pub fn anchor(canvas: &mut Canvas, at: Vec2, radius: f32) {
    canvas.fill(shapes::DISC, at, radius, Ink::Black);
    canvas.stroke(shapes::ANCHOR, at, radius * 0.68, radius * 0.17, Ink::White);
}

/// The direction furthest from those taken, and the upper right if there is a choice.
fn freest(taken: &[Vec2]) -> Vec2 {
    let ways = (0..24).map(|step| Vec2::from_angle(step as f32 * TAU / 24.0));
    let crowding = |way: Vec2| {
        let nearest = taken.iter().map(|other| other.dot(way)).fold(0.7, f32::max);
        nearest - 0.03 * way.dot(vec2(0.6, -0.8))
    };
    (ways.map(|way| (crowding(way), way)))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(Vec2::X, |best| best.1)
}

/// The path between two pieces: bold within a group, and red from where a move would scatter.
fn path(canvas: &mut Canvas, ends: [usize; 2], pieces: &[Piece]) {
    let [a, b] = ends.map(|end| &pieces[end]);
    // The pieces hide the rest.
    let hidden = (b.at - a.at).normalize_or_zero() * a.radius * 0.75;
    let mut line =
        |width: f32, ink: Ink| canvas.line(a.at + hidden, b.at - hidden, a.radius * width, ink);
    let scatters = |from: &Piece, to: usize| from.scatters.contains(Post::at(to));
    if scatters(a, ends[1]) || scatters(b, ends[0]) {
        line(0.52, Ink::White);
        line(0.36, Ink::Alarm);
    } else if let Some(seat) = a.marker.filter(|_| a.marker == b.marker) {
        line(0.56, Ink::Black);
        line(0.44, Ink::of_seat(seat));
        if a.exposed || b.exposed {
            line(0.16, Ink::White);
        }
    } else {
        line(0.21, Ink::Trail);
    }
}
