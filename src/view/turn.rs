//! Moves in words: before they are played, and after.

use super::catalog::{Language, say};
use super::control::Choice;
use super::text::Text;
use crate::rules::{Card, Game, Move, Seat, Turn};

/// Stands between a post's number and what there is to say about it.
pub const DETAIL: &str = " · ";

/// What happened, in sentences. `name` says how to call a seat.
pub fn story(language: Language, turn: &Turn, name: impl Fn(Seat) -> Text) -> Text {
    let mover = name(turn.seat);
    let mut story = match (turn.played, turn.charmed()) {
        (Move::Match(post), Some(victim)) => {
            say!(language, story_charmed, mover, name(victim), post)
        }
        (Move::Boat(post), _) => say!(language, story_boat, mover, post),
        (Move::Place(post), _) if turn.before.held(turn.seat).is_empty() => {
            say!(language, story_landed, mover, post)
        }
        (Move::Place(post) | Move::Match(post), _) => say!(language, story_placed, mover, post),
        (Move::Pass, _) => say!(language, story_passed, mover),
        (Move::Resign(_), _) => say!(language, story_resigned, mover),
    };
    for seat in turn.after.seats() {
        let lost = turn.lost(seat);
        if !lost.is_empty() {
            story = story.then(say!(
                language,
                story_scattered,
                name(seat),
                lost.len(),
                language.posts(lost)
            ));
        }
    }
    for seat in turn.skipped() {
        story = story.then(say!(language, story_skipped, name(seat)));
    }
    story
}

/// What the player to move can do.
pub fn options(language: Language, game: &Game, seat: Seat) -> Text {
    let reach = game.position().placements(game.map(), seat);
    if reach.is_empty() {
        say!(language, options_none)
    } else if game.position().held(seat).is_empty() {
        say!(language, options_land, language.or(reach.iter()))
    } else {
        say!(language, options_reach, language.posts(reach))
    }
}

/// The legal moves with this card, or with none.
pub fn choices(language: Language, game: &Game, card: Option<Card>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for legal in game
        .legal_moves()
        .into_iter()
        .filter(|legal| legal.card() == card)
    {
        let (Some(post), Ok(turn)) = (legal.post(), game.preview(legal)) else {
            continue;
        };
        let own = turn.lost(turn.seat).len();
        let others = turn.scattered.len() - own;
        let mut details = vec![post.into(), language.ground(game.map().site(post))];
        if others > 0 {
            details.push(say!(language, choice_scatters, others));
        }
        if own > 0 {
            details.push(say!(language, choice_loses, own));
        }
        choices.push(Choice {
            label: Text::join(details, DETAIL).plain(),
            value: post.to_string(),
        });
    }
    choices
}
