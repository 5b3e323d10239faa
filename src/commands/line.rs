//! A line from the sandbox, in two characters a move, so that it fits a button's id.

use crate::rules::{Move, Post};
use crate::view::control::Line;

const BASE: u32 = 36;
/// A move's code is its post, and this much more for a boat, and twice this for a match. 0 is a pass.
const CARD: usize = Post::LIMIT;

pub fn encode(line: Line) -> String {
    let mut text = String::new();
    for played in line.moves() {
        let card = played.card().map_or(0, |card| card as usize + 1);
        let code = played.post().map_or(0, |post| post.number() + card * CARD) as u32;
        text.extend(
            [code / BASE, code % BASE]
                .into_iter()
                .filter_map(|digit| char::from_digit(digit, BASE)),
        );
    }
    text
}

pub fn decode(text: &str) -> Option<Line> {
    let mut line = Line::default();
    for digits in text.as_bytes().chunks(2) {
        let code = usize::from_str_radix(str::from_utf8(digits).ok()?, BASE).ok()?;
        line = line.then(match code.checked_sub(1) {
            None => Move::Pass,
            Some(index) => {
                [Move::Place, Move::Boat, Move::Match].get(index / CARD)?(Post::at(index % CARD))
            }
        })?;
    }
    Some(line)
}
