//! The picture that goes with the rules.

use glam::{Vec2, vec2};

use super::badge::Badge;
use super::canvas::{Canvas, EDGE, WIDTH};
use super::piece::{self, Halo, Piece};
use super::shapes;
use super::text::Pen;
use super::theme::Ink;
use crate::language::Catalog;
use crate::rules::Terrain::{Forest, Mountain, Plain};
use crate::rules::{Card, Post, Seat};

const RADIUS: f32 = 34.0;

pub fn rule_sheet(catalog: &Catalog) -> Canvas {
    let mut canvas = Canvas::new(vec2(WIDTH, 1480.0), Ink::Paper);
    for (heading, top, height) in [
        (catalog.sheet_reach(), 96.0, 372.0),
        (catalog.sheet_scatter(), 572.0, 350.0),
        (catalog.sheet_cards(), 1140.0, 310.0),
    ] {
        Pen::heading(60.0, &mut canvas, top - 46.0, &heading);
        canvas.band(top, height, Ink::Land);
    }
    reach(&mut canvas, catalog);
    scatter(&mut canvas, catalog);
    cards(&mut canvas, catalog);
    canvas
}

fn reach(canvas: &mut Canvas, catalog: &Catalog) {
    let ways = [
        ([Plain; 4], 3, catalog.sheet_plains()),
        ([Forest, Plain, Plain, Plain], 2, catalog.sheet_forest()),
        ([Mountain, Plain, Plain, Plain], 1, catalog.sheet_mountain()),
    ];
    for (row, (terrains, reach, words)) in ways.into_iter().enumerate() {
        let at = |step: usize| vec2(84.0 + 140.0 * step as f32, 162.0 + 120.0 * row as f32);
        let mut pieces = vec![marker(at(0), 0)];
        pieces.extend((1..).zip(terrains).map(|(step, terrain)| Piece {
            halo: (step <= reach).then_some(Halo::Reach(Seat::at(0))),
            ..Piece::bare(at(step), RADIUS, terrain)
        }));
        piece::draw_all(canvas, &pieces, &[[0, 1], [1, 2], [2, 3], [3, 4]]);
        caption(canvas, at(4) + Vec2::X * 70.0, &words, Ink::Black);
    }
}

fn scatter(canvas: &mut Canvas, catalog: &Catalog) {
    for (left, closed) in [(130.0, false), (730.0, true)] {
        let at = |x: f32, y: f32| vec2(left + 130.0 * x, 747.0 + 108.0 * y);
        let gold = |x: f32| match closed {
            false => Piece {
                exposed: true,
                badges: vec![Badge::LastGap],
                ..marker(at(x, 0.0), 1)
            },
            true => Piece {
                badges: vec![Badge::Scattered(Seat::at(1))],
                ..Piece::bare(at(x, 0.0), RADIUS, Plain)
            },
        };
        let blue = |x: f32, y: f32| marker(at(x, y), 0);
        let gap = match closed {
            false => Piece {
                halo: Some(Halo::Reach(Seat::at(0))),
                scatters: [1, 2].map(Post::at).into_iter().collect(),
                ..Piece::bare(at(3.0, 0.0), RADIUS, Plain)
            },
            true => new(blue(3.0, 0.0)),
        };
        let pieces = [
            harbor(blue(0.0, 0.0), Vec2::NEG_X),
            gold(1.0),
            gold(2.0),
            gap,
            blue(0.9, -1.0),
            blue(2.1, -1.0),
            blue(0.9, 1.0),
        ];
        #[rustfmt::skip]
            let paths = [[0, 1], [1, 2], [2, 3], [0, 4], [4, 5], [5, 3], [2, 5], [0, 6], [1, 6]];
        piece::draw_all(canvas, &pieces, &paths);
    }
    arrow(canvas, vec2(WIDTH / 2.0 + 8.0, 747.0));
    caption(
        canvas,
        vec2(EDGE, 964.0),
        &catalog.sheet_before(),
        Ink::Black,
    );
    caption(
        canvas,
        vec2(EDGE, 1012.0),
        &catalog.sheet_after(),
        Ink::Black,
    );
}

fn cards(canvas: &mut Canvas, catalog: &Catalog) {
    for (card, name, effect) in [
        (Card::Boat, catalog.label_boat(), catalog.sheet_boat()),
        (Card::Match, catalog.label_match(), catalog.sheet_match()),
    ] {
        let y = 1222.0 + 150.0 * card as usize as f32;
        let at = |x: f32| vec2(x, y);
        match card {
            Card::Boat => {
                let ends = [
                    harbor(marker(at(84.0), 0), Vec2::X),
                    new(harbor(marker(at(510.0), 0), Vec2::NEG_X)),
                ];
                canvas.rounded(
                    at(130.0) - Vec2::Y * 50.0,
                    vec2(334.0, 100.0),
                    30.0,
                    Ink::Shallows,
                );
                piece::draw_all(canvas, &ends, &[]);
                canvas.fill(shapes::of_card(card), at(260.0), 36.0, Ink::Black);
                arrow(canvas, at(350.0));
            }
            Card::Match => {
                let charmed = Piece {
                    badges: vec![Badge::Charmed(Seat::at(1))],
                    ..new(marker(at(510.0), 0))
                };
                let pieces = [
                    marker(at(84.0), 0),
                    marker(at(194.0), 1),
                    marker(at(390.0), 0),
                    charmed,
                ];
                piece::draw_all(canvas, &pieces, &[[0, 1], [2, 3]]);
                arrow(canvas, at(292.0));
            }
        }
        caption(canvas, at(590.0) - Vec2::Y * 24.0, &name, Ink::Black);
        caption(canvas, at(590.0) + Vec2::Y * 24.0, &effect, Ink::Faded);
    }
}

fn marker(at: Vec2, seat: usize) -> Piece {
    Piece {
        marker: Some(Seat::at(seat)),
        ..Piece::bare(at, RADIUS, Plain)
    }
}

fn harbor(piece: Piece, seaward: Vec2) -> Piece {
    Piece {
        pier: Some(seaward),
        ..piece
    }
}

fn new(piece: Piece) -> Piece {
    Piece {
        halo: Some(Halo::New),
        ..piece
    }
}

fn arrow(canvas: &mut Canvas, at: Vec2) {
    canvas.stroke(shapes::ARROW, at, 24.0, 7.0, Ink::Black);
}

fn caption(canvas: &mut Canvas, at: Vec2, text: &str, ink: Ink) {
    Pen::label(36.0, ink).fit(canvas, at, text, WIDTH - EDGE - at.x);
}
