//! Why a move is good, in words and on a picture.

use super::board::Board;
use super::catalog::say;
use super::text::Text;
use super::turn::{notation, token};
use crate::computer::{Contrast, Reason, Stake};
use crate::render::Focus;
use crate::rules::{Move, PostSet, Seat, Turn};

/// `board` is from before the move.
pub fn reason(board: &Board, reason: &Reason) -> Text {
    let language = board.language;
    match reason {
        Reason::Contrast(lines) => contrast(board, lines),
        Reason::KeepsCard => say!(language, reason_keeps_card),
        Reason::FillsIn => say!(language, reason_fills_in),
        Reason::OnlyMove => say!(language, reason_only_move),
        Reason::Prepares => say!(language, reason_prepares),
    }
}

fn contrast(board: &Board, contrast: &Contrast) -> Text {
    let (language, seat) = (board.language, contrast.good[0].seat);
    let [good, other] = [&contrast.good, &contrast.other].map(|turns| line(board, seat, turns));
    let (who, posts) = (board.name(seat).bold(), language.posts(contrast.posts));
    let loss = match contrast.stake {
        Stake::Scatters => return say!(language, reason_scatters, good, posts, other),
        Stake::Scattered => say!(language, reason_scattered, other, who.clone(), posts),
        Stake::ShutOut => say!(language, reason_shut_out, other, who.clone(), posts),
        Stake::Outrun => say!(language, reason_outrun, other, who.clone(), posts),
    };
    loss.then(say!(language, reason_keeps, good, who))
}

/// "12 and Bo's 7", or in a longer line each move with its seat's token.
fn line(board: &Board, own: Seat, turns: &[Turn]) -> Text {
    let language = board.language;
    language.and(
        turns
            .iter()
            .map(|turn| match notation(language, turn.played) {
                played if turns.len() > 2 => token(turn.seat).then(played),
                played if turn.seat == own => played,
                played => say!(language, reason_reply, board.name(turn.seat), played),
            }),
    )
}

/// `played` is what was chosen instead, if anything.
pub fn focus(tag: String, good: Move, played: Option<Move>, reason: &Reason) -> Focus {
    let (line, stakes) = match reason {
        Reason::Contrast(contrast) => (contrast.shown(), contrast.posts),
        _ => (&[][..], PostSet::NONE),
    };
    let line = line
        .iter()
        .map(|turn| (turn.seat, turn.played.post()))
        .collect();
    Focus::Choice {
        tag,
        good: good.post(),
        played: played.and_then(Move::post),
        line,
        stakes,
    }
}
