//! What takes the processor a while: hints, reviews and replays.

use super::intent::ThinkIntent;
use super::review;
use crate::app::{Anchor, Answer, Context, Lane, Reply, Snapshot, Source};
use crate::computer::{self, Reason};
use crate::features::press::Pressable;
use crate::features::table::fair_play;
use crate::features::table::intent::TableIntent;
use crate::features::table::practice::{self, beside};
use crate::play::Refusal;
use crate::play::table::Swap;
use crate::render::Focus;
use crate::rules::Move;
use crate::view::advice;
use crate::view::board::Board;
use crate::view::{Message, say, turn};

/// For the caller's game in this channel, or else for their practice game.
pub fn hint(cx: &mut Context) -> Answer {
    cx.charge(3)?;
    let is_playing =
        |seen: Snapshot| seen.table.is_open() && seen.table.seats().seat_of(cx.user()).is_ok();
    if cx.call.source == Source::Typed && !cx.table().is_ok_and(is_playing) {
        cx.call.anchor = Anchor::Table(practice::open_game(cx)?.ok_or(Refusal::NoHint)?.table.id);
    }
    let seen = cx.table()?;
    let running = seen.table.running()?;
    if !running.allows_hints() {
        return Err(Refusal::NoHint.into());
    }
    running.on_turn(cx.user())?;
    fair_play::check_advice(cx, running.game.map())?;
    let (game, retry, position) = (
        running.game.clone(),
        seen.table.open_retry(),
        Anchor::Position(seen.table.id, running.revision),
    );
    let think = move || match retry {
        Some(retry) => Some((
            retry.better,
            computer::reason(&game, retry.better, Some(retry.slip)),
        )),
        None => computer::hint(&game),
    };
    Ok(Reply::after(Lane::Learning, think, move |cx, hint| {
        let message = show_hint(
            &seen.board(cx.language)?,
            hint.ok_or(Refusal::Over)?,
            position,
        );
        Ok(beside(cx, &seen.table, message))
    }))
}

fn show_hint(board: &Board, (good, reason): (Move, Reason), position: Anchor) -> Message {
    let (language, noun) = (board.language, turn::noun(board.language, good));
    let focus = advice::focus(language.catalog().picture_to_move(), good, None, &reason);
    let play = TableIntent::Play(good)
        .on(position)
        .main(say!(language, label_play_for_real, noun.clone()).plain());
    Message::from(say!(language, hint, noun, advice::reason(board, &reason)))
        .attach([board.picture("hint.png", focus)])
        .buttons([play])
}

pub fn replay(cx: &mut Context, share: bool) -> Answer {
    cx.charge(6)?;
    let seen = cx.game()?;
    slowly(
        cx,
        seen,
        share,
        ThinkIntent::Replay { share: true },
        |board| board.time_lapse(),
    )
}

pub fn review(cx: &mut Context, share: bool) -> Answer {
    cx.charge(6)?;
    let seen = cx.game()?;
    if seen.table.is_open() {
        return Err(Refusal::StillRunning.into());
    }
    fair_play::check_advice(cx, seen.board(cx.language)?.game.map())?;
    let (table, skipped) = (
        Anchor::Table(seen.table.id),
        usize::from(seen.table.seats().swap != Swap::Off),
    );
    slowly(
        cx,
        seen,
        share,
        ThinkIntent::Review { share: true },
        move |board| review::review(board, &computer::review(board.game, skipped), table),
    )
}

/// Makes it once for all who ask. `sharing` is for its Share button.
fn slowly(
    cx: &mut Context,
    seen: Snapshot,
    share: bool,
    sharing: ThinkIntent,
    make: impl FnOnce(&Board) -> Message + Send + Sync + 'static,
) -> Answer {
    let may_share = cx
        .call
        .access
        .may_post(seen.delivery.room(), cx.call.room());
    if share && !may_share {
        return Err(Refusal::NotForThisChannel.into());
    }
    let language = cx.language_if(share);
    let Board { game, names, .. } = seen.board(language)?;
    let moves: Vec<Move> = game.turns().iter().map(|turn| turn.played).collect();
    let button = sharing
        .on(Anchor::Table(seen.table.id))
        .quiet(language.catalog().label_share());
    let subject = (button.id.clone(), may_share, moves, names, language);
    let make = move || {
        seen.board(language)
            .map(|board| make(&board).buttons(may_share.then_some(button)))
            .unwrap_or_default()
    };
    Reply::slow(subject, make).shared_if(share, cx)
}
