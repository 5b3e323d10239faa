//! One post, with whatever stands on it. The board, its legend and the rules all draw these.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::canvas::Canvas;
use super::shapes::{self, Shape};
use super::text::Pen;
use super::theme::Ink;
use crate::rules::{Post, Seat, Terrain};

/// What lies around a post, beneath the paths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halo {
    Reach(Seat),
    New,
}

/// What is pinned to a post's shoulder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Badge {
    /// From this seat.
    Charmed(Seat),
    Scattered(Seat),
    /// A review's better move.
    Better,
}

/// Whether a marker's group can be scattered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Safety {
    Harbored,
    NoHarbor,
    LastGap,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub at: Vec2,
    pub radius: f32,
    pub terrain: Terrain,
    pub harbor: bool,
    pub post: Option<Post>,
    pub marker: Option<(Seat, Safety)>,
    pub halo: Option<Halo>,
    pub badge: Option<Badge>,
}

/// Draws in layers, so that no halo hides a path. `paths` holds indexes into `pieces`.
pub fn draw_all(
    canvas: &mut Canvas,
    pieces: &[Piece],
    paths: impl IntoIterator<Item = [usize; 2]>,
) {
    pieces.iter().for_each(|piece| piece.draw_halo(canvas));
    paths
        .into_iter()
        .for_each(|[a, b]| path(canvas, &pieces[a], &pieces[b]));
    pieces.iter().for_each(|piece| piece.draw_body(canvas));
    pieces.iter().for_each(|piece| piece.draw_badges(canvas));
}

impl Piece {
    pub fn bare(at: Vec2, radius: f32, terrain: Terrain) -> Self {
        Self {
            at,
            radius,
            terrain,
            harbor: false,
            post: None,
            marker: None,
            halo: None,
            badge: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_all(canvas, &[*self], []);
    }

    fn draw_halo(&self, canvas: &mut Canvas) {
        let Self { at, radius, .. } = *self;
        match self.halo {
            Some(Halo::Reach(seat)) => {
                let ring = radius * 1.36;
                canvas.fill(shapes::DISC, at, ring + radius * 0.1, Ink::White);
                // The pale colors would not show on white.
                let ink = Some(Ink::of_seat(seat))
                    .filter(|ink| ink.contrast() == Ink::White)
                    .unwrap_or(Ink::Trail);
                canvas.dashed(
                    shapes::DISC,
                    at,
                    ring,
                    [radius * 0.2, ring * PI / 12.0],
                    ink,
                );
            }
            Some(Halo::New) => {
                canvas.fill(shapes::BURST, at, radius * 1.76, Ink::Black);
                canvas.fill(shapes::BURST, at, radius * 1.62, Ink::White);
            }
            None => {}
        }
    }

    fn draw_body(&self, canvas: &mut Canvas) {
        let Self { at, radius, .. } = *self;
        let shape = shapes::of_terrain(self.terrain);
        let ink = self
            .marker
            .map_or(Ink::of_terrain(self.terrain), |(seat, _)| {
                Ink::of_seat(seat)
            });
        canvas.fill(
            shape,
            at,
            radius * if self.harbor { 1.22 } else { 1.07 },
            Ink::Black,
        );
        match self.marker {
            Some(_) if self.harbor => {
                canvas.fill(shape, at, radius * 1.03, Ink::White);
                canvas.fill(shape, at, radius * 0.95, ink);
            }
            Some((_, Safety::NoHarbor | Safety::LastGap)) => {
                canvas.fill(shape, at, radius, ink);
                canvas.dashed(
                    shape,
                    at,
                    radius * 0.95,
                    [radius * 0.15, radius * 0.25],
                    ink.contrast(),
                );
            }
            _ => canvas.fill(shape, at, radius, ink),
        }
        let number = self.post.map(|post| post.to_string()).unwrap_or_default();
        let size = radius * if number.len() > 2 { 0.9 } else { 1.2 };
        match self.marker {
            Some((seat, _)) if self.post.is_some() => {
                Pen::label(size * 0.92, ink.contrast()).center(
                    canvas,
                    at - Vec2::Y * radius * 0.14,
                    &number,
                );
                // The dark seal tells a marker from an empty post where color cannot.
                let seal = at + Vec2::Y * radius * 0.82;
                canvas.fill(shapes::DISC, seal, radius * 0.46, Ink::Black);
                canvas.fill(shapes::of_seat(seat), seal, radius * 0.24, Ink::White);
            }
            Some((seat, _)) => {
                canvas.fill(shapes::of_seat(seat), at, radius * 0.36, ink.contrast())
            }
            None => Pen::label(size, Ink::Black).center(canvas, at, &number),
        }
    }

    fn draw_badges(&self, canvas: &mut Canvas) {
        let size = self.radius * 0.5;
        if let Some((_, Safety::LastGap)) = self.marker {
            warning(
                canvas,
                self.at + vec2(-0.98, -1.02) * self.radius,
                size * 0.9,
            );
        }
        if let Some(badge) = self.badge {
            badge.draw(canvas, self.at + vec2(0.95, -0.95) * self.radius, size);
        }
    }
}

impl Badge {
    pub fn draw(self, canvas: &mut Canvas, at: Vec2, size: f32) {
        let mut outlined = |shape: Shape, size: f32, ink: Ink| {
            canvas.stroke(shape, at, size, size * 0.4, Ink::White);
            canvas.fill(shape, at, size, ink);
        };
        match self {
            Self::Charmed(seat) => outlined(shapes::HEART, size * 1.05, Ink::of_seat(seat)),
            Self::Better => outlined(shapes::STAR, size * 1.5, Ink::Black),
            Self::Scattered(seat) => {
                outlined(shapes::DISC, size, Ink::of_seat(seat));
                canvas.stroke(
                    shapes::CROSS,
                    at,
                    size * 0.6,
                    size * 0.3,
                    Ink::of_seat(seat).contrast(),
                );
            }
        }
    }
}

pub fn warning(canvas: &mut Canvas, at: Vec2, size: f32) {
    canvas.stroke(shapes::TRIANGLE, at, size * 0.9, size * 0.45, Ink::White);
    canvas.fill(shapes::TRIANGLE, at, size, Ink::Alarm);
    canvas.stroke(shapes::ALERT, at, size, size * 0.26, Ink::White);
}

/// The path between two pieces: bold within a group, and red to a group's last gap.
fn path(canvas: &mut Canvas, a: &Piece, b: &Piece) {
    // The pieces hide the rest.
    let hidden = (b.at - a.at).normalize_or_zero() * a.radius * 0.75;
    let mut line =
        |width: f32, ink: Ink| canvas.line(a.at + hidden, b.at - hidden, a.radius * width, ink);
    match (a.marker, b.marker) {
        (Some((seat, safety)), Some((other, _))) if seat == other => {
            line(0.56, Ink::Black);
            line(0.44, Ink::of_seat(seat));
            if safety != Safety::Harbored {
                line(0.14, Ink::White);
            }
        }
        (Some((_, Safety::LastGap)), None) | (None, Some((_, Safety::LastGap))) => {
            line(0.3, Ink::Alarm)
        }
        _ => line(0.19, Ink::Trail),
    }
}
