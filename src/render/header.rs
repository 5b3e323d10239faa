//! The line above the chart: what the picture shows, and after which move.

use glam::vec2;

use super::canvas::Canvas;
use super::focus::Focus;
use super::font::Font;
use super::labels::Labels;
use super::piece::{self, Piece};
use super::plot::{EDGE, HEADER, WIDTH};
use super::text::{KEY, Pen};
use super::theme::Ink;
use crate::language::Catalog;
use crate::rules::{Game, Seat, Terrain};

const MIDDLE: f32 = HEADER / 2.0 - 1.0;

pub fn draw(canvas: &mut Canvas, game: &Game, labels: &Labels, focus: &Focus) {
    let catalog = labels.catalog();
    // The marks keep a right-to-left name from turning the caption around.
    let name = |seat: Seat| format!("\u{2068}{}\u{2069}", labels.name(seat));
    let caption = match *focus {
        Focus::Reach(seat) => Some(catalog.picture_reach_of(name(seat))),
        Focus::Race => Some(catalog.picture_race()),
        Focus::Threats(None) => Some(catalog.picture_threats()),
        Focus::Threats(Some(seat)) => Some(catalog.picture_threats() + " · " + &name(seat)),
        Focus::NextTurn | Focus::LastMove | Focus::Choice { .. } | Focus::Refused { .. } => None,
    };
    let ink = (labels.banner.as_ref()).map_or(Ink::Black, |_| Ink::White);
    let small = Pen { ink, ..KEY };
    let large = Pen::label(42.0, ink);
    let moves = catalog.picture_moves_made(game.turns().len());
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
            (
                large,
                Font::Label.legible(banner, &catalog.picture_untitled()),
            )
        }
        (None, Some(caption)) => (Pen::label(36.0, ink), caption),
        (None, None) => return of_island(canvas, game, catalog, right),
    };
    pen.fit(canvas, vec2(EDGE, MIDDLE), &heading, right - EDGE);
}

/// Its name, and the key up to `right`.
pub fn of_island(canvas: &mut Canvas, game: &Game, catalog: &Catalog, right: f32) {
    let right = key(canvas, catalog, right);
    let name = Font::Title.legible(game.map().name(), &catalog.picture_untitled());
    Pen::title(40.0).fit(canvas, vec2(EDGE, MIDDLE), &name, right - EDGE);
}

/// The kinds of post, leftward from `right`. Returns where they begin.
fn key(canvas: &mut Canvas, catalog: &Catalog, mut right: f32) -> f32 {
    let pen = Pen::label(21.0, Ink::Faded);
    for (terrain, label) in &[
        (None, catalog.picture_harbor()),
        (Some(Terrain::Mountain), catalog.terrain_mountain()),
        (Some(Terrain::Forest), catalog.terrain_forest()),
        (Some(Terrain::Plain), catalog.terrain_plain()),
    ] {
        right -= pen.width(label);
        pen.write(canvas, vec2(right, MIDDLE), label);
        let at = vec2(right - 17.0, MIDDLE);
        match *terrain {
            Some(terrain) => Piece::bare(at, 13.0, terrain).draw(canvas),
            None => piece::anchor(canvas, at, 13.0),
        }
        right -= 42.0;
    }
    right
}
