//! Keep me playing: asking for it, stopping it, and what a game's end does to it.

use jiff::Timestamp;

use super::view;
use crate::app::{ChannelKind, Context, Error, Reply, ReplyResult, listed, preferences};
use crate::play::access::{Inquiry, Room};
use crate::play::delivery::ThreadKind;
use crate::play::regular::{Regular, Terms};
use crate::play::table::Origin;
use crate::play::{RegularId, UserId};
use crate::store::{Index, StoreError, TableRecord, Transaction};
use crate::view::say;

/// The record by which `user` is at this table.
pub fn at(
    tx: &Transaction,
    user: UserId,
    record: &TableRecord,
) -> Result<Option<Regular>, StoreError> {
    let is_there = |regular: &Regular| {
        regular
            .games
            .iter()
            .any(|game| game.table == record.table.id)
    };
    Ok(listed::<Regular>(tx, Index::RegularsOf(user))?
        .into_iter()
        .find(is_there))
}

fn own(cx: &Context) -> Result<Option<Regular>, Error> {
    let server = cx.call.server()?;
    let mut all = listed::<Regular>(cx.tx, Index::RegularsOf(cx.user()))?.into_iter();
    Ok(all.find(|regular| regular.server == server))
}

/// Where the games would get their threads. From a thread, that is its channel.
fn home(cx: &Context) -> Result<(Room, ThreadKind), Error> {
    let here = cx.call.room();
    match (cx.call.channel_kind, cx.call.parent) {
        (ChannelKind::Thread, Some(parent)) => {
            let home = here.beside(parent);
            cx.server.check(home)?;
            let is_forum = cx.call.access.is_forum(home) || cx.server.forum == Some(parent);
            Ok((
                home,
                if is_forum {
                    ThreadKind::Forum(parent)
                } else {
                    ThreadKind::Public
                },
            ))
        }
        _ => Ok((here, cx.venue(Some(true))?.unwrap_or(ThreadKind::Public))),
    }
}

fn terms(cx: &Context, home: Room, thread: ThreadKind) -> Terms {
    Terms::usual(
        &cx.server,
        cx.server.hides(&cx.call.access, &thread.rooms(home)),
    )
}

pub fn offer(cx: &Context) -> ReplyResult {
    let own = own(cx)?.filter(|own| own.ending.is_none());
    let (home, thread) = home(cx)?;
    let terms = terms(cx, home, thread);
    Ok(Reply::step(view::offer(
        cx.language,
        home.place.channel,
        terms,
        own.as_ref(),
    )))
}

pub fn keep(cx: &mut Context, wanted: usize, shown: u64) -> ReplyResult {
    cx.charge(2)?;
    let old = own(cx)?;
    let (home, thread) = home(cx)?;
    let terms = terms(cx, home, thread);
    if shown != terms.digest() {
        return offer(cx);
    }
    let server = cx.call.server()?;
    let membership = cx
        .call
        .access
        .membership(Inquiry::Server(server, cx.user()))?;
    let regular = Regular {
        id: old.as_ref().map_or(RegularId(cx.call.id), |old| old.id),
        server,
        user: cx.user(),
        wanted: wanted.clamp(1, Regular::MOST_GAMES),
        terms,
        channel: home.place.channel,
        thread,
        roles: membership.roles()?.unwrap_or_default().to_vec(),
        previous: old.as_ref().and_then(|old| old.previous),
        games: old.map(|old| old.games).unwrap_or_default(),
        lapses: 0,
        since: cx.call.now,
        due: Some(cx.call.now),
        ending: None,
        last_seen: cx.call.place.channel,
        failures: 0,
    };
    cx.remember_names()?;
    preferences::remember_locale(cx.tx, &cx.call)?;
    cx.tx.put(&regular)?;
    Ok(Reply::step(view::kept(cx.language, &regular)))
}

pub fn stop(cx: &mut Context, id: RegularId) -> ReplyResult {
    if cx
        .tx
        .get::<Regular>(id)?
        .is_some_and(|regular| regular.user == cx.user())
    {
        cx.tx.remove::<Regular>(id)?;
    }
    Ok(Reply::step(say!(cx.language, regular_stopped)))
}

/// A game that has ended makes room for the next.
pub fn follow(
    tx: &mut Transaction,
    before: Option<&TableRecord>,
    record: &TableRecord,
    now: Timestamp,
) -> Result<(), StoreError> {
    let TableRecord { table, delivery } = record;
    let Some(before) = before
        .filter(|old| old.table.is_open() && !table.is_open() && table.origin == Origin::Paired)
    else {
        return Ok(());
    };
    let chairs = before.table.seats().chairs.iter();
    for &user in chairs.flat_map(|chair| chair.entrants.iter().chain(&chair.people)) {
        if let Some(mut regular) = at(tx, user, record)? {
            let mut chairs = table.seats().chairs.iter();
            regular.finish(
                table.id,
                chairs.find(|chair| chair.entrants.contains(&user)),
                now,
            );
            regular.last_seen = delivery.place.channel;
            tx.put(&regular)?;
        }
    }
    Ok(())
}
