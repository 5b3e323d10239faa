//! The line above the chart: what the picture shows, and after which move.

use glam::vec2;

use super::canvas::Canvas;
use super::focus::Focus;
use super::font::Font;
use super::labels::{Labels, Words};
use super::piece::{self, Piece};
use super::plot::{EDGE, HEADER, WIDTH};
use super::text::{KEY, Pen};
use super::theme::Ink;
use crate::rules::{Game, Terrain};

const MIDDLE: f32 = HEADER / 2.0 - 1.0;

pub fn draw(canvas: &mut Canvas, game: &Game, labels: &Labels, focus: &Focus) {
    let words = &labels.words;
    let caption = match focus {
        Focus::Reach(seat) =>
        // The marks keep a right-to-left name from turning the caption around.
        {
            Some((labels.reach_of)(&format!(
                "\u{2068}{}\u{2069}",
                labels.name(*seat)
            )))
        }
        Focus::Race => Some(words.race.clone()),
        Focus::Threats(None) => Some(words.threats.clone()),
        Focus::Threats(Some(seat)) => Some(format!(
            "{} · \u{2068}{}\u{2069}",
            words.threats,
            labels.name(*seat)
        )),
        Focus::NextTurn | Focus::LastMove | Focus::Choice { .. } | Focus::Refused { .. } => None,
    };
    let ink = (labels.banner.as_ref()).map_or(Ink::Black, |_| Ink::White);
    let small = Pen { ink, ..KEY };
    let large = Pen::label(42.0, ink);
    let moves = (labels.moves_made)(game.turns().len());
    let mut right = WIDTH - EDGE - small.width(&moves);
    small.write(canvas, vec2(right, MIDDLE), &moves);
    right -= 24.0;
    let (pen, heading) = match (&labels.banner, caption) {
        (Some(banner), caption) => {
            if let Some(caption) = caption {
                let room = small.width(&caption).min(270.0) + 1.0;
                small.fit(canvas, vec2(right - room, MIDDLE), &caption, room);
                right -= room + 24.0;
            }
            (large, Font::Label.legible(banner, &words.untitled))
        }
        (None, Some(caption)) => (Pen::label(36.0, ink), caption),
        (None, None) => return of_island(canvas, game, words, right),
    };
    pen.fit(canvas, vec2(EDGE, MIDDLE), &heading, right - EDGE);
}

/// Its name, and the key up to `right`.
pub fn of_island(canvas: &mut Canvas, game: &Game, words: &Words, right: f32) {
    let right = key(canvas, words, right);
    let name = Font::Title.legible(game.map().name(), &words.untitled);
    Pen::title(40.0).fit(canvas, vec2(EDGE, MIDDLE), &name, right - EDGE);
}

/// The kinds of post, leftward from `right`. Returns where they begin.
fn key(canvas: &mut Canvas, words: &Words, mut right: f32) -> f32 {
    let pen = Pen::label(21.0, Ink::Faded);
    let terrains = [Terrain::Mountain, Terrain::Forest, Terrain::Plain];
    for terrain in [None].into_iter().chain(terrains.map(Some)) {
        let label = terrain.map_or(words.harbor.as_str(), |terrain| words.terrain(terrain));
        right -= pen.width(label);
        pen.write(canvas, vec2(right, MIDDLE), label);
        let at = vec2(right - 17.0, MIDDLE);
        match terrain {
            Some(terrain) => Piece::bare(at, 13.0, terrain).draw(canvas),
            None => piece::anchor(canvas, at, 13.0),
        }
        right -= 42.0;
    }
    right
}
