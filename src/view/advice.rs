//! Why a move is good, in words and on a picture.

use super::text::Text;
use super::turn::noun;
use super::{Language, say};
use crate::computer::{Idea, Reason};
use crate::lessons;
use crate::render::Focus;
use crate::rules::{Card, Game, Move, Turn};

/// More posts are counted, and marked on the picture.
const MOST_NAMED: usize = 4;

/// It follows a sentence that names the move.
pub fn reason(language: Language, reason: &Reason) -> Text {
    let posts = match reason.posts.len() {
        ..=MOST_NAMED => language.posts(reason.posts),
        count => say!(language, reason_marked, count),
    };
    let noun = |played| noun(language, played);
    match reason.idea {
        Idea::Scatters => say!(language, reason_scatters, posts),
        Idea::Threatens(next) => say!(language, reason_threatens, noun(next), posts),
        Idea::Guards(_, reply) => say!(language, reason_guards, noun(reply), posts),
        Idea::ReachesHarbor => say!(language, reason_harbor, posts),
        Idea::ShutsGate => say!(language, reason_gate, posts),
        Idea::HoldsGate(_, reply) => say!(language, reason_holds_gate, noun(reply), posts),
        Idea::BarsBoat => say!(language, reason_bars_boat, posts),
        Idea::BreaksIn => say!(language, reason_breaks_in, posts),
        Idea::GetsFirst => say!(language, reason_first, posts),
        Idea::GetsInTheWay => say!(language, reason_in_the_way, posts),
        Idea::TakesFirst => say!(language, reason_takes, posts),
        Idea::Charms => say!(language, reason_charms, posts),
        Idea::KeepsCard(_) => say!(language, reason_keeps_card),
        Idea::FillsIn => say!(language, reason_fills_in),
        Idea::OnlyMove => say!(language, reason_only_move),
        Idea::Prepares => say!(language, reason_prepares),
    }
}

/// The number of the lesson on the idea. `game` is from before the move.
pub fn lesson(game: &Game, reason: &Reason) -> usize {
    let position = game.position();
    let is_landing = position
        .turn()
        .is_some_and(|seat| position.held(seat).is_empty());
    let card = reason.line.first().and_then(|good| good.card());
    lessons::number(match (reason.idea, card) {
        _ if is_landing => "shore",
        (Idea::KeepsCard(Card::Boat) | Idea::BarsBoat, _) | (_, Some(Card::Boat)) => "boat-timing",
        (Idea::KeepsCard(Card::Match), _) | (_, Some(Card::Match)) => "match-timing",
        (Idea::Scatters | Idea::Threatens(_), _) => "scatter",
        (Idea::Guards(..) | Idea::ReachesHarbor, _) => "harbor",
        (Idea::ShutsGate | Idea::HoldsGate(..) | Idea::FillsIn, _) => "gate",
        _ => "tempo",
    })
}

/// `played` is what was chosen instead, if anything, and `line` the moves to number.
pub fn focus(
    tag: String,
    game: &Game,
    reason: &Reason,
    played: Option<Move>,
    line: &[Turn],
) -> Focus {
    let threat = match reason.idea {
        Idea::Threatens(next) => game.position().turn().zip(next.post()),
        Idea::Guards(rival, reply) | Idea::HoldsGate(rival, reply) => {
            reply.post().map(|post| (rival, post))
        }
        _ => None,
    };
    Focus::Choice {
        tag,
        good: reason.line.first().and_then(|good| good.post()),
        played: played.and_then(Move::post),
        threat,
        line: line
            .iter()
            .map(|turn| (turn.seat, turn.played.post()))
            .collect(),
        stakes: reason.posts,
    }
}
