//! The players' cards below the chart.

use glam::{Vec2, vec2};

use super::badge::symbol;
use super::canvas::Canvas;
use super::labels::Labels;
use super::plot::{EDGE, WIDTH};
use super::shapes;
use super::text::{KEY, Pen};
use super::theme::Ink;
use crate::rules::{Card, Game, PostSet, Seat, Ties};

const CARD_HEIGHT: f32 = 68.0;
const GAP: f32 = 8.0;
const BAR: f32 = 9.0;

pub fn draw(
    canvas: &mut Canvas,
    game: &Game,
    labels: &Labels,
    (highlighted, tag): (Vec<Seat>, String),
    bottom: f32,
) {
    let position = game.position();
    let width = ((WIDTH - 2.0 * EDGE + GAP) / game.setup().players as f32).floor();
    let land = position.land(game.map());
    if let Some(land) = &land {
        land_bar(canvas, game, land);
    }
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
        symbol(canvas, seat, token + Vec2::Y * 16.0, 6.5);

        let text = corner + vec2(68.0, 21.0);
        let room = size.x - 76.0;
        Pen::label(27.0, Ink::Black).fit(canvas, text, &labels.name(seat), room);
        let second_line = text + Vec2::Y * 28.0;
        let own = land
            .filter(|_| !position.has_resigned(seat))
            .map(|land| land[seat.index()].len());
        let taken = own.map_or(0.0, |own| {
            land_count(canvas, labels, own, second_line, room)
        });
        hand(canvas, game, labels, seat, second_line, room - taken);
        let tag = leads.then_some(tag.as_str());
        tabs(
            canvas,
            vec2(corner.x + 12.0, corner.y - 23.0),
            size.x - 18.0,
            tag,
            terms(game, labels, seat),
            ink,
        );
    }
}

/// Along the bottom edge: each seat's share of the island, with the open posts in the middle.
fn land_bar(canvas: &mut Canvas, game: &Game, land: &[PostSet]) {
    let all = game.map().posts();
    let open = all - land.iter().copied().collect::<PostSet>();
    let seats = game.position().seats();
    let mut shares = Vec::from_iter(seats.map(|seat| (land[seat.index()], Ink::of_seat(seat))));
    shares.insert(shares.len().div_ceil(2), (open, Ink::Rule));
    let mut corner = vec2(0.0, canvas.size().1 as f32 - BAR);
    for (posts, ink) in shares.into_iter().filter(|(posts, _)| !posts.is_empty()) {
        let width = WIDTH * posts.len() as f32 / all.len() as f32;
        canvas.rect(corner, vec2(width - 3.0, BAR), ink);
        corner.x += width;
    }
}

/// At the right end of `room`, of which it leaves enough for the cards. Returns what it takes.
fn land_count(canvas: &mut Canvas, labels: &Labels, land: usize, at: Vec2, room: f32) -> f32 {
    let pen = Pen::label(21.0, Ink::Black);
    let most = room - 56.0;
    let text = Some(format!("{} {land}", labels.catalog().picture_land()))
        .filter(|named| pen.width(named) * 0.85 < most)
        .unwrap_or(land.to_string());
    let width = pen.width(&text).min(most) + 1.0;
    pen.fit(canvas, at + Vec2::X * (room - width), &text, width);
    width + 4.0
}

/// A card's tag, and at its other end the first of `terms` that there is room for.
fn tabs(
    canvas: &mut Canvas,
    at: Vec2,
    mut room: f32,
    tag: Option<&str>,
    terms: [Option<String>; 2],
    ink: Ink,
) {
    let pen = Pen::label(21.0, Ink::Black);
    let [full, short] = terms;
    let free = room - tag.map_or(0.0, |tag| KEY.width(tag) + 26.0) - 20.0;
    let full = full
        .filter(|full| pen.width(full) * 0.8 < free)
        .map(|full| (pen.width(&full).min(free) + 1.0, full));
    if let Some((width, terms)) = full.or(short.map(|short| (pen.width(&short) + 1.0, short))) {
        let corner = at + Vec2::X * (room - width - 20.0);
        canvas.rounded(corner, vec2(width + 20.0, 27.0), 8.0, Ink::Rule);
        canvas.rounded(corner + 2.0, vec2(width + 16.0, 23.0), 6.0, Ink::White);
        pen.fit(canvas, corner + vec2(10.0, 13.0), &terms, width);
        room -= width + 24.0;
    }
    if let Some(tag) = tag {
        let width = KEY.width(tag).min(room - 20.0) + 1.0;
        canvas.rounded(at, vec2(width + 20.0, 27.0), 8.0, ink);
        Pen {
            ink: ink.contrast(),
            ..KEY
        }
        .fit(canvas, at + vec2(10.0, 13.0), tag, width);
    }
}

/// What the seat has in its favor, a head start and a level score, in full and at its shortest.
fn terms(game: &Game, labels: &Labels, seat: Seat) -> [Option<String>; 2] {
    let setup = game.setup();
    let points = game.position().head_start(seat);
    let wins_ties = setup.ties == Ties::Later && seat.number() == setup.players;
    let head_start = (points > 0).then(|| labels.catalog().picture_head_start(points));
    let full: Vec<String> = head_start
        .into_iter()
        .chain(wins_ties.then(|| labels.catalog().picture_wins_ties()))
        .collect();
    [
        (!full.is_empty()).then(|| full.join(" · ")),
        (points > 0).then(|| format!("+{points}")),
    ]
}

/// Unspent cards, and the supply of markers once it could run out.
fn hand(canvas: &mut Canvas, game: &Game, labels: &Labels, seat: Seat, mut at: Vec2, room: f32) {
    let position = game.position();
    let pen = Pen::label(21.0, Ink::Faded);
    let end = at.x + room;
    let result = labels.result(game);
    if position.has_resigned(seat)
        || result
            .as_ref()
            .is_some_and(|result| result.score(seat).is_none())
    {
        pen.write(canvas, at, &labels.catalog().picture_resigned());
        return;
    }
    if result.is_some_and(|result| result.is_winner(seat)) {
        canvas.fill(shapes::CROWN, at + Vec2::X * 14.0, 14.0, Ink::Black);
    }
    if position.turn().is_none() {
        return;
    }
    let supply = position.markers_are_short(seat).then(|| {
        labels
            .catalog()
            .picture_markers_left(position.markers_left(seat))
    });
    let name = |card: Card| match card {
        Card::Boat => labels.catalog().card_boat(),
        Card::Match => labels.catalog().card_match(),
    };
    let cards: Vec<Card> = position.cards(seat).collect();
    let spelled: f32 = cards
        .iter()
        .map(|&card| pen.width(&name(card)) + 34.0)
        .sum();
    let spell = spelled + supply.as_deref().map_or(0.0, |supply| pen.width(supply)) <= room;
    for card in cards {
        canvas.fill(shapes::of_card(card), at + Vec2::X * 11.0, 11.0, Ink::Trail);
        at.x += 26.0;
        if spell {
            at.x += pen.write(canvas, at, &name(card)) + 8.0;
        }
    }
    if let Some(supply) = supply {
        let fits = at.x + pen.width(&supply) <= end;
        pen.write(
            canvas,
            at,
            &if fits {
                supply
            } else {
                format!("×{}", position.markers_left(seat))
            },
        );
    }
}
