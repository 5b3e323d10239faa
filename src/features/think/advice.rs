//! What takes the processor a while: hints, reviews and replays.

use std::hash::Hash;

use super::intent::ThinkIntent;
use super::review;
use crate::app::{Anchor, Audience, Context, Error, Lane, Reply, ReplyResult, Snapshot, Source};
use crate::computer::{self, Reason};
use crate::features::press::Pressable;
use crate::features::table::fair_play;
use crate::features::table::intent::TableIntent;
use crate::features::table::practice::{self, beside};
use crate::play::Refusal;
use crate::play::table::Swap;
use crate::rules::Move;
use crate::view::board::Board;
use crate::view::{Message, advice, say, turn};

/// For the caller's game in this channel, or else for their practice game.
pub fn hint(cx: &mut Context) -> ReplyResult {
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
    let game = running.game.clone();
    let retry = seen.table.open_retry();
    let position = Anchor::Position(seen.table.id, running.revision);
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
    let language = board.language;
    let noun = turn::noun(language, good);
    let focus = advice::focus(
        language.catalog().picture_to_move(),
        board.game,
        &reason,
        None,
        &[],
    );
    let play = TableIntent::Play(good)
        .on(position)
        .main(say!(language, label_play_for_real, noun.clone()).plain());
    let show = ThinkIntent::Try(reason.line.clone())
        .on(position)
        .quiet(language.catalog().label_show_me());
    Message::from(say!(
        language,
        hint,
        noun,
        advice::reason(language, &reason)
    ))
    .attach([board.picture("hint.png", focus)])
    .buttons([
        play,
        show,
        review::lesson_button(language, advice::lesson(board.game, &reason)),
    ])
}

pub fn replay(cx: &mut Context, share: bool) -> ReplyResult {
    cx.charge(6)?;
    let seen = cx.game()?;
    let sharing = ThinkIntent::Replay { share: true };
    let (subject, make) = shareable(cx, seen, share, sharing, |board| board.time_lapse())?;
    Reply::slow(subject, make).shared_if(share, cx)
}

pub fn review(cx: &mut Context, share: bool, page: Option<usize>) -> ReplyResult {
    let seen = cx.game()?;
    let id = seen.table.id;
    let reviews = cx.app.reviews.clone();
    let seats = seen.table.seats().clone();
    let is_known = reviews.lock().contains(&id);
    cx.charge(if is_known { 1 } else { 6 })?;
    if seen.table.is_open() {
        return Err(Refusal::StillRunning.into());
    }
    fair_play::check_advice(cx, seen.board(cx.language)?.game.map())?;
    let people = Vec::from_iter(
        seats
            .all()
            .filter(|&seat| !seats.chair(seat).is_computers_own()),
    );
    let reader = seats.seat_of(cx.user()).ok();
    let skipped = usize::from(seats.swap != Swap::Off);
    let (subject, make) = shareable(
        cx,
        seen,
        share,
        ThinkIntent::Review { share: true, page },
        move |board| {
            let review =
                reviews.get_or_make(id, || computer::review(board.game, skipped, &people).into());
            review::Pages {
                board,
                review: &review,
                table: Anchor::Table(id),
                reader,
            }
            .show(page.unwrap_or(0))
        },
    )?;
    let mut reply = if is_known {
        Reply::private(make())
    } else {
        Reply::slow((subject, reader), make)
    };
    if page.is_some() {
        reply.audience = Audience::Replacing;
    }
    reply.shared_if(share, cx)
}

/// All that the message depends on, and what makes it. `sharing` is for its Share button.
fn shareable<F: FnOnce(&Board) -> Message + Send + Sync + 'static>(
    cx: &Context,
    seen: Snapshot,
    share: bool,
    sharing: ThinkIntent,
    make: F,
) -> Result<
    (
        impl Hash + use<F>,
        impl FnOnce() -> Message + Send + Sync + use<F>,
    ),
    Error,
> {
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
    Ok((subject, make))
}
