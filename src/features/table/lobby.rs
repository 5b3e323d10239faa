//! Opening a table, and filling it with computers.

use super::draft::Draft;
use super::fair_play;
use super::intent::{NewGame, TableIntent};
use super::options;
use super::view::{self, questions};
use crate::app::{
    Anchor, Audience, Body, Context, Error, Reply, ReplyResult, circumstances, listed, lookup,
    ratings,
};
use crate::computer::Level;
use crate::features::help::commands::welcoming;
use crate::features::press::Pressable;
use crate::play::delivery::ThreadKind;
use crate::play::table::{Act, Origin, Table};
use crate::play::{Circumstances, MapId, Opponent, Refusal, TableId};
use crate::store::{Index, StoreError, TableRecord};
use crate::view::{Message, say};

/// `saved` is the map whose button was pressed.
pub fn open(cx: &mut Context, options: NewGame, saved: Option<MapId>) -> ReplyResult {
    cx.charge(2)?;
    let thread = venue(cx, options.thread)?;
    let settings = options::settings(cx, cx.server.usual_game(), &options, saved)?;
    let mut acts = Vec::from_iter(options.opponent.map(Act::Reserve));
    let computer = Act::AddComputer(cx.computer(options.computer.unwrap_or_default())?);
    acts.extend(options.computer.map(|_| computer.clone()));
    if acts.len() >= settings.players {
        return Err(say!(cx.language, problem_too_many).into());
    }
    if cx.call.place.server.is_none() {
        // Nobody else can come here.
        if options.opponent.is_some() {
            return Err(Refusal::NotInServer.into());
        }
        acts = vec![computer; settings.players - 1];
    } else if cx.server.role.is_some() && acts.len() + 1 < settings.players {
        cx.charge_sharing()?;
    }
    let seed = settings.seed_or(cx.call.random);
    let circumstances = circumstances(cx.tx, [], cx.call.now)?;
    let opened = Table::open(
        TableId(cx.call.id),
        cx.user(),
        settings,
        seed,
        &circumstances,
    )?;
    let mut draft = Draft::new(cx, opened, cx.call.room(), thread)?;
    for act in acts {
        draft = draft.act(cx, act)?;
    }
    let reply = admit(cx, draft)?;
    welcoming(cx, reply)
}

/// Beside a game that is here already, it gets a thread if it can.
fn venue(cx: &Context, thread: Option<bool>) -> Result<Option<ThreadKind>, Error> {
    let usual = cx.venue(thread)?;
    let is_taken = !cx
        .tx
        .newest(Index::Open(cx.call.place.channel), 1)?
        .is_empty();
    if usual.is_none()
        && thread.is_none()
        && is_taken
        && lookup::open_table(cx.tx, &cx.call).is_ok()
    {
        return Ok(cx.venue(Some(true)).unwrap_or(None));
    }
    Ok(usual)
}

/// Commits a new table, if there is room for it.
fn admit(cx: &mut Context, draft: Draft) -> ReplyResult {
    let wants_thread = draft.record.delivery.wants_thread();
    match lookup::open_table(cx.tx, &cx.call) {
        _ if wants_thread => {}
        Ok(None) => {}
        Ok(Some(_)) => return Err(Refusal::ChannelTaken.into()),
        Err(StoreError::Damaged { key, .. }) => cx.tx.set_aside(&key, true)?,
        Err(error) => return Err(error.into()),
    }
    let reply = draft.tell(cx)?;
    Ok(if wants_thread {
        Reply::private(say!(cx.language, thread_opening))
    } else {
        reply
    })
}

/// Asks for a rematch of the request's game, or accepts the same one if that is asked for already.
pub fn rematch(cx: &mut Context, same_island: Option<bool>) -> ReplyResult {
    cx.charge(2)?;
    let TableRecord {
        table: old,
        delivery,
    } = lookup::game(cx.tx, &cx.call)?;
    if delivery.place.server != cx.call.place.server {
        return Err(Refusal::NotInServer.into());
    }
    let circumstances = Circumstances {
        ratings: ratings(cx.tx, cx.call.place.server, old.seats().people())?,
        ..circumstances(cx.tx, [], cx.call.now)?
    };
    let new = old.rematch(
        TableId(cx.call.id),
        (cx.user(), cx.student()?.climb.level()),
        same_island,
        cx.call.random,
        &circumstances,
    )?;
    for asked in listed::<TableRecord>(cx.tx, Index::Playing(cx.user()))? {
        if asked.table.origin == Origin::Rematch(old.id) {
            let is_as_meant = asked.table.island() == new.0.island()
                && cx
                    .call
                    .access
                    .may_post(cx.call.room(), asked.delivery.room())
                && (asked.table.settings.is_hidden || !cx.is_hidden(None));
            if !is_as_meant && asked.table.seats().is_guest(cx.user()) {
                return Err(Refusal::UnseenTerms(asked.table.id).into());
            }
            return Draft::of(asked).act(cx, Act::SitDown)?.tell(cx);
        }
    }
    fair_play::check_act(cx.tx, cx.user(), &Act::SitDown, &new.0)?;
    let draft = Draft::new(cx, new, cx.call.room(), venue(cx, None)?)?;
    admit(cx, draft)
}

/// The table as it stands, under `reason`, for somebody who meant to sit down to other terms.
pub fn show_terms(cx: &mut Context, id: TableId, reason: Message) -> ReplyResult {
    cx.call.anchor = Anchor::Table(id);
    let message = reason.with(view::terms_to_accept(cx.language, &cx.table()?).blocks);
    Ok(Reply::new(
        Audience::ReplacingDirect,
        Body::Message(message),
    ))
}

pub fn add_computer(cx: &mut Context, shown: Option<usize>, level: Opponent) -> ReplyResult {
    let draft = Draft::load(cx)?;
    if shown.is_some_and(|shown| shown != draft.table().seats().computers()) {
        return Err(Refusal::Stale.into());
    }
    draft
        .act(cx, Act::AddComputer(cx.computer(level)?))?
        .tell(cx)
}

pub fn ask_level(cx: &Context, shown: usize) -> ReplyResult {
    let table = Draft::load(cx)?.rehearse(cx, Act::AddComputer(Level::NORMAL.into()))?;
    let add = |level| {
        TableIntent::AddComputer {
            shown: Some(shown),
            level,
        }
        .on(Anchor::Table(table.id))
    };
    Ok(Reply::private(questions::level(
        cx.language,
        cx.student()?.climb.level(),
        add,
    )))
}
