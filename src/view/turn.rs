//! Moves in words: before they are played, and after.

use super::control::Choice;
use super::text::Text;
use super::{Language, say};
use crate::rules::{Card, Game, Move, Post, PostSet, Seat, Ties, Turn};

/// Stands between a post's number and what there is to say about it.
pub const DETAIL: &str = " · ";

pub fn token(seat: Seat) -> Text {
    Text::words(["🔵", "🟡", "🔴", "🟢"][seat.index()])
}

/// The move alone.
pub fn deed(language: Language, turn: &Turn, name: impl Fn(Seat) -> Text) -> Text {
    let mover = name(turn.seat);
    match (turn.played, turn.charmed()) {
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
    }
}

pub fn loss(language: Language, who: Text, lost: PostSet) -> Option<Text> {
    (!lost.is_empty()).then(|| {
        say!(
            language,
            story_scattered,
            who,
            lost.len(),
            language.posts(lost)
        )
    })
}

/// What happened, in sentences. `name` says how to call a seat.
pub fn story(language: Language, turn: &Turn, name: impl Fn(Seat) -> Text) -> Text {
    let mut story = deed(language, turn, &name);
    for seat in turn.after.seats() {
        story = story.then(loss(language, name(seat), turn.lost(seat)).unwrap_or_default());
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

/// Who wins a level score, unless they would share it.
pub fn tie_rule(language: Language, game: &Game, name: impl Fn(Seat) -> Text) -> Option<Text> {
    match (game.setup().ties, game.setup().players) {
        (Ties::Shared, _) => None,
        (Ties::Later, 2) => Some(say!(language, ties_go_to, name(Seat::at(1)))),
        (Ties::Later, _) => Some(say!(language, ties_go_later)),
    }
}

/// "12", "the match on 12".
pub fn noun(language: Language, played: Move) -> Text {
    match played {
        Move::Boat(post) => say!(language, noun_boat, post),
        Move::Match(post) => say!(language, noun_match, post),
        Move::Pass => say!(language, noun_pass),
        other => Text::words(other),
    }
}

/// "12", "boat 5": as it is typed.
pub fn notation(language: Language, played: Move) -> Text {
    match played {
        Move::Boat(post) => say!(language, notation_boat, post),
        Move::Match(post) => say!(language, notation_match, post),
        Move::Pass => say!(language, notation_pass),
        other => Text::words(other),
    }
}

/// What a move scatters.
pub fn effects(language: Language, turn: &Turn) -> Vec<Text> {
    let own = turn.lost(turn.seat).len();
    let others = turn.scattered.len() - own;
    let scatters = (others > 0).then(|| say!(language, choice_scatters, others));
    scatters
        .into_iter()
        .chain((own > 0).then(|| say!(language, choice_loses, own)))
        .collect()
}

/// "12 · forest harbor", and then the `effects`.
pub fn choice(language: Language, game: &Game, post: Post, effects: Vec<Text>) -> Choice {
    let details = vec![post.into(), language.ground(game.map().site(post))];
    Choice::new(
        Text::join([details, effects].concat(), DETAIL).plain(),
        post,
    )
}

/// The legal moves with this card, or with none.
pub fn choices(language: Language, game: &Game, card: Option<Card>) -> Vec<Choice> {
    let legal = game.legal_moves().into_iter();
    let entry = |legal: Move| {
        let effects = effects(language, &game.preview(legal).ok()?);
        Some(choice(language, game, legal.post()?, effects))
    };
    Vec::from_iter(legal.filter(|legal| legal.card() == card).filter_map(entry))
}

/// "12", "Match 12": for a button or a menu that has moves of every kind.
pub fn label(language: Language, played: Move) -> String {
    match played {
        Move::Boat(post) => say!(language, label_boat_to, post).plain(),
        Move::Match(post) => say!(language, label_match_on, post).plain(),
        Move::Pass => language.catalog().label_pass(),
        other => other.to_string(),
    }
}
