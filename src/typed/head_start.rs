//! A head start: `auto`, or so many points for somebody.

use super::error::ParseError;
use super::text::{normalize, whole_number};

const FILLER: [&str; 11] = [
    "to", "for", "the", "my", "gets", "get", "point", "points", "pts", "pt", "p",
];
/// The most that a record holds.
const MOST: i32 = u8::MAX as i32;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Handicap {
    Auto,
    /// For whom, normalized, and how many.
    Points(String, u8),
}

/// `me 4`, `4 points for gold`, `<@123>: +4`.
pub fn head_start(text: &str) -> Result<Handicap, ParseError> {
    let text = normalize(text);
    let text = text.trim_end_matches(['.', '!']);
    if matches!(text, "auto" | "automatic") {
        return Ok(Handicap::Auto);
    }
    let words = text.split([' ', ':', '=', '+', ',']);
    let mut words: Vec<&str> = words
        .filter(|word| !word.is_empty() && !FILLER.contains(word))
        .collect();
    // A name may hold a number, so the points stand at one end.
    let first = words.first();
    let last = words.last();
    let points = match [first, last].map(|word| word.and_then(|word| whole_number(word))) {
        [Some(_), Some(_)] => return Err(ParseError::Receiver),
        [Some(points), None] => (words.remove(0), points).1,
        [None, Some(points)] if words[0] != "seat" || words.len() > 2 => (words.pop(), points).1,
        _ => return Err(ParseError::Unreadable),
    };
    if !(1..=MOST).contains(&points) {
        return Err(ParseError::OutOfRange);
    }
    Ok(Handicap::Points(words.join(" "), points as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_points_can_stand_on_either_side_of_the_name() {
        for (text, who) in [
            ("me 4", "me"),
            ("4 points to Gold.", "gold"),
            ("<@12>: +4", "<@12>"),
            ("seat 2 4", "seat 2"),
            ("４ for my opponent", "opponent"),
        ] {
            assert_eq!(
                head_start(text),
                Ok(Handicap::Points(who.into(), 4)),
                "{text}"
            );
        }
        assert_eq!(head_start(" AUTO "), Ok(Handicap::Auto));
    }

    #[test]
    fn nothing_is_guessed() {
        for text in ["4", "4 points", "0, 3", "2 4"] {
            assert_eq!(head_start(text), Err(ParseError::Receiver), "{text}");
        }
        for text in ["", "me", "me -4", "me 1.5", "seat 2"] {
            assert_eq!(head_start(text), Err(ParseError::Unreadable), "{text}");
        }
        assert_eq!(head_start("me 256"), Err(ParseError::OutOfRange));
    }
}
