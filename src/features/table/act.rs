//! One thing that the caller does at a table, and the answer to it.

use super::draft::Draft;
use super::practice;
use crate::app::{Context, ReplyResult};
use crate::play::table::Act;

pub fn act(cx: &mut Context, act: Act) -> ReplyResult {
    act_on(cx, Draft::load(cx)?, act)
}

pub fn act_on(cx: &mut Context, draft: Draft, act: Act) -> ReplyResult {
    let draft = draft.act(cx, act)?;
    if draft.table().origin.is_practice() {
        let record = draft.save(cx)?;
        practice::show(cx, record, None)
    } else {
        draft.tell(cx)
    }
}
