//! The players' cards below the chart.

use glam::{Vec2, vec2};

use super::canvas::Canvas;
use super::labels::Labels;
use super::plot::{EDGE, WIDTH};
use super::shapes;
use super::text::{KEY, Pen};
use super::theme::Ink;
use crate::rules::{Card, Game, Seat, Ties};

const CARD_HEIGHT: f32 = 68.0;
const GAP: f32 = 8.0;

pub fn draw(
    canvas: &mut Canvas,
    game: &Game,
    labels: &Labels,
    (highlighted, tag): (Vec<Seat>, &str),
    bottom: f32,
) {
    let position = game.position();
    let width = ((WIDTH - 2.0 * EDGE + GAP) / game.setup().players as f32).floor();
    for seat in position.seats() {
        let corner = vec2(EDGE + width * seat.index() as f32, bottom + 11.0);
        let size = vec2(width - GAP, CARD_HEIGHT);
        let ink = Ink::of_seat(seat);
        let leads = highlighted.contains(&seat);
        let border = if leads { 4.0 } else { 2.0 };
        canvas.rounded(corner, size, 12.0, if leads { ink } else { Ink::Rule });
        canvas.rounded(
            corner + border,
            size - 2.0 * border,
            12.0 - border,
            if leads { Ink::White } else { Ink::Paper },
        );

        let token = corner + CARD_HEIGHT / 2.0;
        canvas.fill(shapes::DISC, token, 28.0, ink);
        Pen::label(31.0, ink.contrast()).center(
            canvas,
            token - Vec2::Y * 7.0,
            &position.score(seat).to_string(),
        );
        canvas.fill(
            shapes::of_seat(seat),
            token + Vec2::Y * 16.0,
            6.5,
            ink.contrast(),
        );

        let (text, room) = (corner + vec2(68.0, 21.0), size.x - 76.0);
        Pen::label(27.0, Ink::Black).fit(canvas, text, &labels.name(seat), room);
        hand(canvas, game, labels, seat, text + Vec2::Y * 28.0, room);
        let mut tabs = vec2(corner.x + 12.0, corner.y - 23.0);
        if leads {
            tabs.x += tab(canvas, tabs, tag, KEY.size, ink) + 6.0;
        }
        if let Some(terms) = terms(game, labels, seat) {
            let (pen, room) = (
                Pen::label(21.0, Ink::Black),
                corner.x + size.x - tabs.x - 26.0,
            );
            let width = pen.width(&terms).min(room) + 1.0;
            let at = vec2(corner.x + size.x - 26.0 - width, tabs.y);
            canvas.rounded(at, vec2(width + 20.0, 27.0), 8.0, Ink::Rule);
            canvas.rounded(at + 2.0, vec2(width + 16.0, 23.0), 6.0, Ink::White);
            pen.fit(canvas, at + vec2(10.0, 13.0), &terms, width);
        }
    }
}

/// Returns its width.
fn tab(canvas: &mut Canvas, at: Vec2, text: &str, size: f32, ink: Ink) -> f32 {
    let pen = Pen::label(size, ink.contrast());
    let width = pen.width(text) + 20.0;
    canvas.rounded(at, vec2(width, 27.0), 8.0, ink);
    pen.write(canvas, at + vec2(10.0, 13.0), text);
    width
}

/// What the seat has in its favor: a head start, and a level score.
fn terms(game: &Game, labels: &Labels, seat: Seat) -> Option<String> {
    let (setup, points) = (game.setup(), game.position().head_start(seat));
    let wins_ties = setup.ties == Ties::Later && seat.number() == setup.players;
    // More cards leave room for the number alone.
    let head_start = (points > 0).then(|| match setup.players {
        2 => (labels.head_start)(points),
        _ => format!("+{points}"),
    });
    let terms: Vec<String> = head_start
        .into_iter()
        .chain(wins_ties.then(|| labels.words.wins_ties.clone()))
        .collect();
    (!terms.is_empty()).then(|| terms.join(" · "))
}

/// Unspent cards, and the supply of markers once it could run out.
fn hand(canvas: &mut Canvas, game: &Game, labels: &Labels, seat: Seat, mut at: Vec2, room: f32) {
    let position = game.position();
    let pen = Pen::label(21.0, Ink::Faded);
    if position.has_resigned(seat) {
        pen.write(canvas, at, &labels.words.resigned);
        return;
    }
    if position.winners().contains(&seat) {
        canvas.fill(shapes::CROWN, at + Vec2::X * 14.0, 14.0, Ink::Black);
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
        .map(|&card| pen.width(labels.words.card(card)) + 34.0)
        .sum();
    let spell = spelled + supply.as_deref().map_or(0.0, |supply| pen.width(supply)) <= room;
    for card in cards {
        canvas.fill(shapes::of_card(card), at + Vec2::X * 11.0, 11.0, Ink::Trail);
        at.x += 26.0;
        if spell {
            at.x += pen.write(canvas, at, labels.words.card(card)) + 8.0;
        }
    }
    if let Some(supply) = supply {
        pen.write(canvas, at, &supply);
    }
}
