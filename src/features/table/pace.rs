//! Keeping a game moving, or ending it early.

use super::act::act;
use super::draft::Draft;
use super::view::questions;
use crate::app::{Context, Reply, ReplyResult};
use crate::play::Refusal;
use crate::play::table::Act;
use crate::view::say;

pub fn cancel(cx: &mut Context) -> ReplyResult {
    let seen = cx.table()?;
    // Only a manager takes something from others without their consent.
    if seen.table.seats().as_seen_here(cx.call.actor()).manager && seen.table.is_open() {
        let question = questions::cancel(seen.naming(cx.language), &seen.table);
        if !question.is_confirmed(cx) {
            return Ok(question.into());
        }
    }
    act(cx, Act::Cancel)
}

pub fn snooze(cx: &mut Context) -> ReplyResult {
    let draft = Draft::load(cx)?.act(cx, Act::Snooze)?;
    let reminder = draft
        .table()
        .running()?
        .clock
        .reminder()
        .ok_or(Refusal::Stale)?;
    draft.save(cx)?;
    Ok(Reply::private(say!(cx.language, snoozed, reminder)))
}
