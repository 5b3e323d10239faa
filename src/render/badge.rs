//! The small signs that are pinned to a post's rim.

use glam::Vec2;

use super::canvas::Canvas;
use super::shapes::{self, DISC, Shape};
use super::text::Pen;
use super::theme::Ink;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Badge {
    NoHarbor,
    /// One match would scatter the marker.
    CutOff,
    LastGap,
    /// The two moves of a choice.
    Good,
    Played,
    /// A move that is not allowed, and why.
    Refused,
    InTheWay,
    /// From this seat.
    Charmed(Seat),
    Scattered(Seat),
    /// This seat gets here first.
    First(Seat),
    /// By this seat, whose marker stands in this direction.
    CouldCharm(Seat, Vec2),
    CouldScatter(Seat),
    /// This seat would scatter by playing here.
    FromHere(Seat),
    /// This seat's move, with its number in a line.
    Step(Seat, u8),
}

impl Badge {
    pub fn draw(self, canvas: &mut Canvas, at: Vec2, size: f32) {
        let mut disc = |rim: Ink, ink: Ink| {
            canvas.fill(DISC, at, size * 1.12, rim);
            canvas.fill(DISC, at, size, ink);
        };
        match self {
            Self::Step(seat, number) => {
                let ink = Ink::of_seat(seat);
                canvas.fill(DISC, at, size * 1.45, ink.contrast());
                canvas.fill(DISC, at, size * 1.3, ink);
                Pen::label((size * 2.1).round(), ink.contrast()).center(
                    canvas,
                    at,
                    &number.to_string(),
                );
            }
            Self::NoHarbor => {
                disc(Ink::Black, Ink::White);
                canvas.stroke(shapes::ANCHOR, at, size * 0.72, size * 0.18, Ink::Black);
                canvas.stroke(shapes::SLASH, at, size * 0.9, size * 0.2, Ink::Alarm);
            }
            Self::CutOff => {
                disc(Ink::White, Ink::Alarm);
                canvas.stroke(shapes::SCISSORS, at, size * 0.75, size * 0.18, Ink::White);
            }
            Self::LastGap => {
                outlined(canvas, shapes::TRIANGLE, at, size, Ink::Alarm);
                canvas.stroke(shapes::ALERT, at, size, size * 0.26, Ink::White);
            }
            Self::Good => outlined(canvas, shapes::STAR, at, size * 1.5, Ink::Black),
            Self::Played | Self::Refused => {
                disc(Ink::Alarm, Ink::White);
                canvas.stroke(shapes::CROSS, at, size * 0.66, size * 0.32, Ink::Alarm);
            }
            Self::InTheWay => {
                disc(Ink::White, Ink::Alarm);
                canvas.fill(shapes::BAR, at, size * 0.46, Ink::White);
            }
            Self::Charmed(seat) | Self::CouldCharm(seat, _) => {
                outlined(canvas, shapes::HEART, at, size * 1.15, Ink::of_seat(seat));
                symbol(canvas, seat, at - Vec2::Y * size * 0.08, size * 0.4);
            }
            Self::Scattered(seat) | Self::CouldScatter(seat) => {
                let ink = Ink::of_seat(seat);
                for (width, ink) in [(0.75, ink.contrast()), (0.5, ink)] {
                    canvas.stroke(shapes::CROSS, at, size * 1.25, size * width, ink);
                }
                canvas.fill(DISC, at, size * 0.7, ink);
                symbol(canvas, seat, at, size * 0.38);
            }
            Self::First(seat) | Self::FromHere(seat) => {
                let ink = Ink::of_seat(seat);
                disc(ink.contrast(), ink);
                symbol(canvas, seat, at, size * 0.5);
            }
        }
    }
}

fn outlined(canvas: &mut Canvas, shape: Shape, at: Vec2, size: f32, ink: Ink) {
    canvas.fill(shape, at, size * 1.32, ink.contrast());
    canvas.fill(shape, at, size, ink);
}

/// It tells the seats apart without color.
pub fn symbol(canvas: &mut Canvas, seat: Seat, at: Vec2, size: f32) {
    canvas.fill(
        shapes::of_seat(seat),
        at,
        size,
        Ink::of_seat(seat).contrast(),
    );
}
