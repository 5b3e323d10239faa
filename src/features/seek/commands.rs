use super::intent::SeekIntent;
use super::{matching, regulars, view};
use crate::app::{Context, Reply, ReplyResult, listed, names, preferences, readable};
use crate::features::command::Command;
use crate::features::gate::{self, Asker};
use crate::features::help::commands::welcoming;
use crate::options::{Integer, Pace, options};
use crate::play::access::{Inquiry, Membership};
use crate::play::seek::{PaceWish, Seek};
use crate::play::{Refusal, SeekId};
use crate::store::{Index, SeekRecord, TableRecord};
use crate::view::{Catalog, Message, Naming, say};

options! {
    struct Wishes {
        players: Option<Integer<2, 4>> = option_seek_players,
        pace: Option<Pace> = option_seek_pace,
    }
}

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use SeekIntent::*;
    vec![
        Command::new("play", Catalog::command_play, |Wishes { players, pace }| Play {
            players: players.map(Integer::get),
            pace: pace.map_or(PaceWish::Any, |pace| PaceWish::exactly(pace.0)),
        }).in_servers(),
    ]
}

pub fn handle(cx: &mut Context, intent: SeekIntent) -> ReplyResult {
    use SeekIntent::*;
    match intent {
        Play { players, pace } => play(
            cx,
            Seek {
                user: cx.user(),
                players,
                pace,
                since: cx.call.now,
            },
        ),
        Stop(id) => stop(cx, id),
        Offer => regulars::offer(cx),
        Keep { games, terms } => regulars::keep(cx, games, terms),
        StopKeeping(id) => regulars::stop(cx, id),
    }
}

/// Takes a free seat, or starts a game with those who wait, or else waits.
fn play(cx: &mut Context, seek: Seek) -> ReplyResult {
    cx.charge(2)?;
    let server = cx.call.server()?;
    let now = cx.call.now;
    let limits = cx.app.limits;
    if cx.call.room().private {
        return Err(say!(cx.language, problem_seek_in_private).into());
    }
    let thread = cx.venue(Some(true)).or_else(|_| cx.venue(None))?;
    let earlier = listed::<SeekRecord>(cx.tx, Index::SeeksOf(seek.user))?
        .into_iter()
        .find(|record| record.server == server);
    if let Some(SeekRecord {
        found: Some(table),
        due,
        ..
    }) = earlier
        && now < due
        && let Some(record) = readable(cx.tx.get::<TableRecord>(table))?
        && record.table.is_open()
    {
        return seated(cx, record);
    }
    limits.admit_user(cx.tx, &cx.call)?;
    cx.remember_names()?;
    preferences::remember_locale(cx.tx, &cx.call)?;
    let roles = match cx
        .call
        .access
        .membership(Inquiry::Server(server, seek.user))?
    {
        Membership::Member(roles) => roles.clone(),
        Membership::Outsider | Membership::Unknown => Vec::new(),
    };
    let own = SeekRecord {
        id: earlier
            .as_ref()
            .map_or(SeekId(cx.call.id), |earlier| earlier.id),
        seek,
        server,
        channel: cx.call.place.channel,
        parent: cx.call.parent,
        thread,
        roles,
        timeout: Some(cx.server.timeout),
        is_unrated: !cx.server.rated || cx.is_hidden(thread),
        found: None,
        failures: 0,
        due: seek.end(),
    };
    let waiting = matching::waiting(cx.tx, server, limits, &cx.call)?;
    let rater = matching::Rater::new(cx.tx, server, seek.user, now)?;
    let mut others = Vec::new();
    for other in waiting {
        let mismatch = rater.mismatch(&[other.seek.user])?;
        others.extend(mismatch.map(|mismatch| (other, mismatch)));
    }
    let mut table = if let Some(lobby) = matching::join_lobby(cx.tx, &cx.call, &own, &cx.server)? {
        lobby
    } else if let Some(table) = matching::gather(cx.tx, &cx.call, &own, &others, &cx.server)? {
        table
    } else {
        let is_new = earlier.is_none_or(|earlier| !earlier.is_waiting(now));
        return wait(cx, &own, &others, is_new);
    };
    gate::commit(cx.tx, &mut table, Asker::Person(&cx.call, limits))?;
    seated(cx, table)
}

fn seated(cx: &Context, record: TableRecord) -> ReplyResult {
    welcoming(
        cx,
        Reply::step(
            Message::from(view::seated(cx.language, &cx.snapshot(record)?))
                .buttons([view::keep_button(cx.language)]),
        ),
    )
}

/// A wait that `is_new` pings the server's role for open games.
fn wait(
    cx: &mut Context,
    own: &SeekRecord,
    others: &[(SeekRecord, u32)],
    is_new: bool,
) -> ReplyResult {
    /// The most that are named.
    const OTHERS: usize = 4;
    cx.tx.put(own)?;
    let shown = others
        .iter()
        .filter(|(other, _)| cx.call.can_see(other.room()));
    let others = Vec::from_iter(shown.map(|(other, _)| other.seek).take(OTHERS));
    let names = names::load(
        cx.tx,
        Some(own.server),
        others.iter().map(|other| other.user),
    )?;
    let message = view::waiting(Naming::new(cx.language, &names), own, &others);
    // Whoever has pinged a lot lately waits without it.
    if let Some(role) = cx.server.role.filter(|_| is_new)
        && let Ok(appeal) = Reply::private(view::call_for_players(
            cx.public_language(),
            role,
            &own.seek,
        ))
        .shared_if(true, cx)
    {
        return Ok(Reply {
            aside: Some(message),
            ..appeal
        });
    }
    Ok(Reply::step(message))
}

fn stop(cx: &mut Context, id: SeekId) -> ReplyResult {
    let own = cx
        .tx
        .get::<SeekRecord>(id)?
        .filter(|record| record.seek.user == cx.user() && record.found.is_none());
    cx.tx
        .remove::<SeekRecord>(own.ok_or(Refusal::NotWaiting)?.id)?;
    Ok(Reply::step(say!(cx.language, seek_stopped)))
}
