//! What surrounds the chart: the title, the players and the legend.

use glam::{Vec2, vec2};

use super::canvas::{Canvas, WIDTH};
use super::font::Font;
use super::labels::{Labels, Words};
use super::piece::{self, Badge, Halo, Piece, Safety};
use super::plot::HEADER;
use super::text::Pen;
use super::theme::Ink;
use super::{coast, shapes};
use crate::rules::{Card, Game, Seat, Terrain};

pub const HEIGHT: f32 = 196.0;
pub const EDGE: f32 = 28.0;
const CARD_HEIGHT: f32 = 104.0;
const KEY: Pen = Pen {
    font: Font::Label,
    size: 30.0,
    ink: Ink::Black,
};

/// The paper above and below the chart, the chart's border, the title and the kinds of post.
pub fn frame(canvas: &mut Canvas, name: &str, words: &Words, bottom: f32) {
    canvas.band(0.0, HEADER, Ink::Paper);
    canvas.band(bottom, HEIGHT, Ink::Paper);
    for top in [HEADER - 4.0, bottom - 6.0] {
        canvas.band(top, 10.0, Ink::Trail);
        (0..12).for_each(|tick| {
            canvas.rect(
                vec2(25.0 + tick as f32 * 100.0, top + 2.0),
                vec2(50.0, 6.0),
                Ink::Paper,
            )
        });
    }
    let middle = HEADER / 2.0;
    let mut right = WIDTH - EDGE;
    for terrain in [
        None,
        Some(Terrain::Mountain),
        Some(Terrain::Forest),
        Some(Terrain::Plain),
    ] {
        let label = terrain.map_or(words.harbor.as_str(), |terrain| words.terrain(terrain));
        right -= KEY.width(label);
        KEY.write(canvas, vec2(right, middle), label);
        match terrain {
            Some(terrain) => Piece::bare(vec2(right - 26.0, middle), 16.0, terrain).draw(canvas),
            None => coast::anchor(canvas, vec2(right - 27.0, middle), 20.0),
        }
        right -= 68.0;
    }
    Pen::title(58.0).fit(
        canvas,
        vec2(EDGE, middle - 2.0),
        &Font::Title.legible(name, &words.untitled),
        right - EDGE,
    );
}

pub fn players(
    canvas: &mut Canvas,
    game: &Game,
    labels: &Labels,
    (highlighted, tag): (Vec<Seat>, &str),
    bottom: f32,
) {
    let position = game.position();
    let width = ((WIDTH - 2.0 * EDGE + 10.0) / game.setup().players as f32).floor();
    for seat in position.seats() {
        let corner = vec2(EDGE + width * seat.index() as f32, bottom + 16.0);
        let size = vec2(width - 10.0, CARD_HEIGHT);
        let ink = Ink::of_seat(seat);
        let leads = highlighted.contains(&seat);
        let border = if leads { 6.0 } else { 2.0 };
        canvas.rounded(corner, size, 18.0, if leads { ink } else { Ink::Rule });
        canvas.rounded(
            corner + border,
            size - 2.0 * border,
            18.0 - border,
            if leads { Ink::White } else { Ink::Paper },
        );

        let token = corner + CARD_HEIGHT / 2.0;
        canvas.fill(shapes::DISC, token, 39.0, ink);
        Pen::label(42.0, ink.contrast()).center(
            canvas,
            token - Vec2::Y * 8.0,
            &position.score(seat).to_string(),
        );
        canvas.fill(
            shapes::of_seat(seat),
            token + Vec2::Y * 22.0,
            8.5,
            ink.contrast(),
        );

        let (text, room) = (corner + vec2(102.0, 32.0), size.x - 114.0);
        Pen::label(36.0, Ink::Black).fit(canvas, text, &labels.name(seat), room);
        hand(canvas, game, labels, seat, text + Vec2::Y * 42.0, room);
        if leads {
            let (tab, pen) = (
                vec2(corner.x + 18.0, corner.y - 30.0),
                Pen::label(29.0, ink.contrast()),
            );
            canvas.rounded(tab, vec2(pen.width(tag) + 28.0, 36.0), 10.0, ink);
            pen.write(canvas, tab + vec2(14.0, 17.0), tag);
        }
    }
}

/// Unspent cards, and the supply of markers once it could run out.
fn hand(canvas: &mut Canvas, game: &Game, labels: &Labels, seat: Seat, mut at: Vec2, room: f32) {
    let position = game.position();
    let pen = Pen::label(28.0, Ink::Faded);
    if position.has_resigned(seat) {
        pen.write(canvas, at, &labels.words.resigned);
        return;
    }
    if position.winners().contains(&seat) {
        canvas.fill(shapes::CROWN, at + Vec2::X * 20.0, 20.0, Ink::Black);
    }
    if position.turn().is_none() {
        return;
    }
    let supply = position
        .markers_are_short(seat)
        .then(|| (labels.markers_left)(position.markers_left(seat)));
    let cards: Vec<Card> = position.cards(seat).collect();
    let spelled: f32 = cards
        .iter()
        .map(|&card| pen.width(labels.words.card(card)) + 50.0)
        .sum();
    let spell = spelled + supply.as_deref().map_or(0.0, |supply| pen.width(supply)) <= room;
    for card in cards {
        canvas.fill(shapes::of_card(card), at + Vec2::X * 15.0, 15.0, Ink::Trail);
        at.x += 36.0;
        if spell {
            at.x += pen.write(canvas, at, labels.words.card(card)) + 14.0;
        }
    }
    if let Some(supply) = supply {
        pen.write(canvas, at, &supply);
    }
}

/// Explains the marks that are on this board, and no others.
pub fn legend(canvas: &mut Canvas, pieces: &[Piece], words: &Words, bottom: f32) {
    let mut at = vec2(EDGE + 26.0, bottom + 156.0);
    let mut entry = |label: &str, draw: &dyn Fn(&mut Canvas, Vec2)| {
        draw(canvas, at);
        at.x += KEY.write(canvas, at + Vec2::X * 31.0, label) + 76.0;
    };
    let sample = |at: Vec2| Piece::bare(at, 15.0, Terrain::Plain);
    let halos = || pieces.iter().filter_map(|piece| piece.halo);
    let with = |wanted: Safety| {
        pieces
            .iter()
            .filter_map(|piece| piece.marker)
            .find(|&(_, safety)| safety == wanted)
    };
    for (label, halo) in [
        (&words.in_reach, halos().find(|&halo| halo != Halo::New)),
        (&words.new, halos().find(|&halo| halo == Halo::New)),
    ] {
        if halo.is_some() {
            entry(label, &|canvas, at| {
                Piece { halo, ..sample(at) }.draw(canvas)
            });
        }
    }
    if let marker @ Some(_) = with(Safety::NoHarbor) {
        entry(&words.no_harbor, &|canvas, at| {
            Piece {
                marker,
                radius: 20.0,
                ..sample(at)
            }
            .draw(canvas)
        });
    }
    if with(Safety::LastGap).is_some() {
        entry(&words.last_gap, &|canvas, at| {
            piece::warning(canvas, at, 18.0)
        });
    }
    // In a fixed order, whatever the language.
    let badges = || pieces.iter().filter_map(|piece| piece.badge);
    let better = badges().find(|badge| matches!(badge, Badge::Better));
    let charmed = badges().find(|badge| matches!(badge, Badge::Charmed(_)));
    let scattered = badges().find(|badge| matches!(badge, Badge::Scattered(_)));
    for (label, badge) in [
        (&words.better, better),
        (&words.charmed, charmed),
        (&words.scattered, scattered),
    ] {
        if let Some(badge) = badge {
            entry(label, &|canvas, at| badge.draw(canvas, at, 17.0));
        }
    }
}
