//! The picture that goes with the rules.

use glam::{Vec2, vec2};

use super::badge::Badge;
use super::canvas::{Canvas, EDGE, WIDTH};
use super::piece::{self, Halo, Piece};
use super::shapes;
use super::text::Pen;
use super::theme::Ink;
use crate::rules::Terrain::{self, Forest, Mountain, Plain};
use crate::rules::{Post, Seat};

const RADIUS: f32 = 34.0;

/// The words on the lesson.
#[derive(Clone, Debug)]
pub struct LessonWords {
    /// The first heading.
    pub reach: String,
    /// How far a move goes over plains, a forest and a mountain.
    pub ways: [String; 3],
    /// The second heading.
    pub scatter: String,
    /// Two lines on how the first seat scatters a group of the second.
    pub story: [String; 2],
}

pub fn lesson(words: &LessonWords) -> Canvas {
    let mut canvas = Canvas::new(vec2(WIDTH, 1060.0), Ink::Paper);
    let (blue, gold) = (Seat::at(0), Seat::at(1));
    let marker = |at: Vec2, seat: Seat| Piece {
        marker: Some(seat),
        ..Piece::bare(at, RADIUS, Plain)
    };
    let caption = Pen::label(36.0, Ink::Black);

    Pen::title(60.0).write(&mut canvas, vec2(EDGE, 50.0), &words.reach);
    canvas.band(96.0, 372.0, Ink::Land);
    let ways: [([Terrain; 4], usize, &str); 3] = [
        ([Plain; 4], 3, &words.ways[0]),
        ([Forest, Plain, Plain, Plain], 2, &words.ways[1]),
        ([Mountain, Plain, Plain, Plain], 1, &words.ways[2]),
    ];
    for (row, (terrains, reach, text)) in ways.into_iter().enumerate() {
        let at = |step: usize| vec2(84.0 + 140.0 * step as f32, 162.0 + 120.0 * row as f32);
        let mut pieces = vec![marker(at(0), blue)];
        pieces.extend((1..).zip(terrains).map(|(step, terrain)| Piece {
            halo: (step <= reach).then_some(Halo::Reach(blue)),
            ..Piece::bare(at(step), RADIUS, terrain)
        }));
        piece::draw_all(&mut canvas, &pieces, &[[0, 1], [1, 2], [2, 3], [3, 4]]);
        caption.write(&mut canvas, at(4) + Vec2::X * 80.0, text);
    }

    Pen::title(60.0).write(&mut canvas, vec2(EDGE, 526.0), &words.scatter);
    canvas.band(572.0, 350.0, Ink::Land);
    for (left, closed) in [(130.0, false), (730.0, true)] {
        let at = |x: f32, y: f32| vec2(left + 130.0 * x, 747.0 + 108.0 * y);
        let gold = |x: f32| match closed {
            false => Piece {
                exposed: true,
                badges: vec![Badge::LastGap],
                ..marker(at(x, 0.0), gold)
            },
            true => Piece {
                badges: vec![Badge::Scattered(gold)],
                ..Piece::bare(at(x, 0.0), RADIUS, Plain)
            },
        };
        let blue_at = |x: f32, y: f32| marker(at(x, y), blue);
        let gap = match closed {
            false => Piece {
                halo: Some(Halo::Reach(blue)),
                scatters: [1, 2].map(Post::at).into_iter().collect(),
                ..Piece::bare(at(3.0, 0.0), RADIUS, Plain)
            },
            true => Piece {
                halo: Some(Halo::New),
                ..blue_at(3.0, 0.0)
            },
        };
        let home = Piece {
            pier: Some(Vec2::NEG_X),
            ..blue_at(0.0, 0.0)
        };
        let pieces = [
            home,
            gold(1.0),
            gold(2.0),
            gap,
            blue_at(0.9, -1.0),
            blue_at(2.1, -1.0),
            blue_at(0.9, 1.0),
        ];
        piece::draw_all(
            &mut canvas,
            &pieces,
            &[
                [0, 1],
                [1, 2],
                [2, 3],
                [0, 4],
                [4, 5],
                [5, 3],
                [2, 5],
                [0, 6],
                [1, 6],
            ],
        );
    }
    canvas.stroke(
        shapes::ARROW,
        vec2(WIDTH / 2.0 + 8.0, 747.0),
        24.0,
        7.0,
        Ink::Black,
    );
    caption.center(&mut canvas, vec2(WIDTH / 2.0, 964.0), &words.story[0]);
    caption.center(&mut canvas, vec2(WIDTH / 2.0, 1012.0), &words.story[1]);
    canvas
}
