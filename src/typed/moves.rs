//! Lines of moves, and plans with cards and conditions.

use super::error::ParseError;
use super::posts::{post, posts};
use super::text::normalize;
use crate::rules::{Move, Post};

const FILLERS: [&str; 18] = [
    "implies",
    "i",
    "take",
    "play",
    "place",
    "then",
    "or",
    "and",
    "else",
    "otherwise",
    "post",
    "the",
    "a",
    "life",
    "card",
    "at",
    "on",
    "to",
];
const VERBS: [&str; 5] = ["takes", "plays", "places", "lands", "take"];

/// An entry of a plan, before anybody's name is looked up.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct PlanWish {
    /// Who, as typed or else empty, has to take which post first.
    pub condition: Option<(String, Post)>,
    pub play: Move,
}

/// `12, boat 5, pass`.
pub fn moves(text: &str) -> Result<Vec<Move>, ParseError> {
    let text = normalize(text);
    let mut moves = Vec::new();
    let mut words = &words(&text)[..];
    while let Some(played) = next_move(&mut words)? {
        moves.push(played);
    }
    Ok(moves)
}

/// `12, boat 5` or `if Bo takes 12, I take 13, else 14`.
pub fn plan(text: &str) -> Result<Vec<PlanWish>, ParseError> {
    let normal = normalize(text);
    let mut words = &words(&normal)[..];
    // It stands for a word that can mark a condition by itself, from behind.
    let count = |wanted: &str| words.iter().filter(|word| **word == wanted).count();
    if count("implies") > count("if") {
        return Err(ParseError::Condition);
    }
    if !words
        .iter()
        .any(|word| *word == "if" || word.starts_with("boat") || word.starts_with("match"))
    {
        return Ok(posts(text)?
            .into_iter()
            .map(|post| PlanWish {
                condition: None,
                play: Move::Place(post),
            })
            .collect());
    }
    let mut wishes = Vec::new();
    loop {
        skip_fillers(&mut words);
        let condition = match words.strip_prefix(&["if"]) {
            Some(rest) => {
                words = rest;
                Some(next_condition(&mut words)?)
            }
            None => None,
        };
        match next_move(&mut words)? {
            Some(Move::Pass) => return Err(ParseError::NotAPost("pass".into())),
            // In "13 if 12", what follows the condition would be taken for its answer.
            None if condition.is_some() => return Err(ParseError::Condition),
            None => return Ok(wishes),
            Some(play) => wishes.push(PlanWish { condition, play }),
        }
        if words.first() == Some(&"if")
            && wishes.last().is_some_and(|wish| wish.condition.is_none())
            && !is_parted_before_if(&normal)
        {
            return Err(ParseError::Condition);
        }
    }
}

/// Whether every `if` opens the text or a part of it.
fn is_parted_before_if(text: &str) -> bool {
    text.match_indices(" if ")
        .all(|(at, _)| !text[..at].ends_with(|letter: char| letter.is_ascii_digit()))
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', ';', ':', '>'])
        .filter(|word| !["", "-"].contains(word))
        .collect()
}

fn skip_fillers(words: &mut &[&str]) {
    while words.first().is_some_and(|word| FILLERS.contains(word)) {
        *words = &words[1..];
    }
}

fn next_word<'a>(words: &mut &[&'a str]) -> Option<&'a str> {
    skip_fillers(words);
    words.split_off_first().copied()
}

fn next_move(words: &mut &[&str]) -> Result<Option<Move>, ParseError> {
    let Some(word) = next_word(words) else {
        return Ok(None);
    };
    let mut target = || post(next_word(words).unwrap_or(word));
    Ok(Some(match word {
        "boat" => Move::Boat(target()?),
        "match" => Move::Match(target()?),
        _ => match word.parse() {
            Ok(Move::Resign(_)) | Err(_) => Move::Place(post(word)?),
            Ok(played) => played,
        },
    }))
}

fn next_condition(words: &mut &[&str]) -> Result<(String, Post), ParseError> {
    let own = words
        .iter()
        .take_while(|word| !["if", "then", "implies", "i"].contains(word));
    let mut who = String::new();
    if let Some(verb) = own.into_iter().position(|word| VERBS.contains(word)) {
        who = words[..verb].join(" ");
        *words = &words[verb + 1..];
    } else if let [color @ ("blue" | "gold" | "red" | "green"), rest @ ..] = *words {
        who = (*color).to_owned();
        *words = rest;
    }
    let taken =
        post(next_word(words).ok_or(ParseError::Condition)?).map_err(|_| ParseError::Condition)?;
    let anybody = [
        "anybody", "anyone", "somebody", "someone", "they", "a rival",
    ]
    .contains(&who.as_str());
    Ok((if anybody { String::new() } else { who }, taken))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, ParseError> {
        let show = |wish: &PlanWish| match &wish.condition {
            Some((who, post)) => format!("{who}@{post}>{}", wish.play),
            None => wish.play.to_string(),
        };
        Ok(plan(text)?.iter().map(show).collect::<Vec<_>>().join(","))
    }

    #[test]
    fn plans_hold_cards_and_conditions() {
        for (text, meant) in [
            ("12 7", "12,7"),
            ("１２，Boat ５; match7", "12,boat 5,match 7"),
            ("if Bo takes 12, I take 13", "bo@12>13"),
            ("if 12 then 13 else 14", "@12>13,14"),
            (
                "4, if player 2 plays 12: life boat to 5, if they take 9 -> match 9",
                "4,player 2@12>boat 5,@9>match 9",
            ),
        ] {
            assert_eq!(read(text).as_deref(), Ok(meant), "{text}");
        }
        for text in ["if 12", "13 if 12", "13 if 12, 14", "if bo 12 13"] {
            assert_eq!(read(text), Err(ParseError::Condition), "{text}");
        }
        assert_eq!(read("boat"), Err(ParseError::NotAPost("boat".into())));
    }

    #[test]
    fn a_line_is_moves_in_record_notation() {
        let line: Vec<String> = moves("1, boat 5,match 5 pass")
            .unwrap()
            .iter()
            .map(Move::to_string)
            .collect();
        assert_eq!(line, ["1", "boat 5", "match 5", "pass"]);
        assert!(moves("resign 2").is_err());
    }
}
