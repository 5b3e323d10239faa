//! Carrying a parked game on in another channel.

use super::draft::Draft;
use crate::app::{Context, Error, Reply, ReplyResult, apply, listed};
use crate::play::Refusal;
use crate::play::delivery::News;
use crate::play::table::Action;
use crate::store::{Index, TableRecord};
use crate::view::say;

/// Moves one of the caller's parked games in this server here, or asks its other players to.
pub fn rescue(cx: &mut Context) -> ReplyResult {
    cx.charge(1)?;
    let record = choose(cx)?;
    cx.check_place(false)?;
    let mut moved = Draft::of(record.clone());
    moved.record.delivery.relocate(cx.call.room());
    moved.record.delivery.outbox.push(News::Unparked);
    apply(cx.tx, &mut moved.record, Action::Refresh, cx.call.now)?;
    match moved.check(cx) {
        Err(Error::Refused(Refusal::MoreOpen)) => wish(cx, record),
        _ => moved.tell(cx),
    }
}

/// First one that somebody else wants here, and last one that the caller has asked for already.
fn choose(cx: &Context) -> Result<TableRecord, Error> {
    let server = cx.call.place.server.ok_or(Refusal::NoGame)?;
    let mut games = listed::<TableRecord>(cx.tx, Index::Playing(cx.user()))?;
    games.retain(|own| own.delivery.parked.is_some() && own.delivery.place.server == Some(server));
    let here = cx.call.place.channel;
    let best = games
        .into_iter()
        .min_by_key(|TableRecord { delivery, .. }| {
            let is_wanted = delivery.wishes.iter().any(|wish| wish.channel == here);
            (delivery.has_wish(cx.user(), here), !is_wanted)
        });
    Ok(best.ok_or(Refusal::NoGame)?)
}

fn wish(cx: &mut Context, record: TableRecord) -> ReplyResult {
    let here = cx.call.place.channel;
    let mut draft = Draft::of(record);
    let TableRecord { table, delivery } = &mut draft.record;
    let undecided = delivery.wish(table, cx.user(), here);
    let record = draft.save(cx)?;
    let seen = cx.snapshot(record)?;
    let naming = seen.naming(cx.language);
    let names = cx
        .language
        .and(undecided.into_iter().map(|user| naming.bold(user)));
    Ok(Reply::private(say!(cx.language, rescue_needs, names)))
}
