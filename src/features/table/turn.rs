//! Seeing the board, choosing a move and making it.

use super::act::act_on;
use super::draft::Draft;
use super::practice;
use super::view::{self, questions};
use crate::app::{Context, Reply, ReplyResult, Source, circumstances, lookup};
use crate::play::table::Act;
use crate::rules::{Card, Move};
use crate::typed;
use crate::view::Choice;

pub fn play(cx: &mut Context, wanted: Move) -> ReplyResult {
    let draft = Draft::load(cx)?;
    let user = cx.user();
    let running = draft.table().running()?;
    let turn = running.preview(user, wanted)?;
    if let Some(retry) = draft.table().open_retry() {
        return practice::judge(cx, &draft.record, retry, wanted);
    }
    let picked_card = wanted.card().is_some() && cx.call.source != Source::Typed;
    if picked_card
        || !turn.lost(turn.seat).is_empty()
        || circumstances(cx.tx, [user], cx.call.now)?
            .profile(user)
            .confirms
    {
        let question = questions::play(cx.language, &cx.snapshot(draft.record.clone())?, &turn)?;
        if !question.is_confirmed(cx) {
            return Ok(question.into());
        }
    }
    act_on(cx, draft, Act::Play(wanted))
}

pub fn resign(cx: &mut Context) -> ReplyResult {
    let draft = Draft::load(cx)?;
    let seat = draft.table().running()?.playing_seat(cx.user())?;
    let question = questions::resign(cx.language, draft.table().id, draft.stakes(cx, seat)?);
    if !question.is_confirmed(cx) {
        return Ok(question.into());
    }
    act_on(cx, draft, Act::Play(Move::Resign(seat)))
}

pub fn status(cx: &mut Context) -> ReplyResult {
    cx.charge(1)?;
    let record = lookup::table(cx.tx, &cx.call)?;
    if record.table.origin.is_practice() {
        return practice::show(cx, record, None);
    }
    Ok(Reply::private(view::status(
        cx.language,
        &cx.snapshot(record)?,
    )))
}

pub fn pick(cx: &Context, card: Option<Card>, page: usize) -> ReplyResult {
    let table = lookup::table(cx.tx, &cx.call)?.table;
    let running = table.running()?;
    let seat = running.on_turn(cx.user())?;
    Ok(practice::beside(
        cx,
        &table,
        view::picker::picker(cx.language, table.id, running, seat, card, page),
    ))
}

pub fn suggest(cx: &Context, card: Option<Card>, typed: &str) -> Vec<Choice> {
    let record = lookup::table(cx.tx, &cx.call).ok();
    let running = record
        .as_ref()
        .and_then(|record| record.table.running().ok());
    let Some(running) = running.filter(|running| running.on_turn(cx.user()).is_ok()) else {
        return Vec::new();
    };
    let start = typed::post(typed)
        .map(|post| post.to_string())
        .unwrap_or_default();
    let mut choices = crate::view::turn::choices(cx.language, &running.game, card);
    choices.retain(|choice| choice.value.starts_with(&start));
    choices
}
