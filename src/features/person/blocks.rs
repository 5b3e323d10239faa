//! Keeping two people apart, without a word to the one who is blocked.

use super::intent::PersonIntent;
use crate::app::{Context, Reply, ReplyResult, apply, names};
use crate::features::controls::{page_of, pager};
use crate::features::gate::update;
use crate::features::press::Pressable;
use crate::play::table::Action;
use crate::play::{Blocklist, Fingerprint, Names, TableId, UserId};
use crate::store::{Index, TableRecord};
use crate::view::{Block, Message, Naming, Text, say};

/// Each has a button.
const PAGE: usize = 10;

pub fn add(cx: &mut Context, other: UserId) -> ReplyResult {
    cx.charge(2)?;
    let user = cx.user();
    let now = cx.call.now;
    let mut list = cx.own(Blocklist::new)?;
    list.add(other, cx.call.place.server)?;
    cx.remember_names()?;
    cx.tx.put(&list)?;
    for player in [user, other] {
        for id in cx.tx.all(Index::Playing(player))? {
            update(cx.tx, TableId(id), now, |tx, record| {
                match to_dismiss(record, user, other) {
                    Some(dismissed) => apply(tx, record, Action::Dismiss(dismissed), now).map(drop),
                    None => Ok(()),
                }
            })?;
        }
    }
    show(cx, 1)
}

pub fn lift(cx: &mut Context, other: Fingerprint) -> ReplyResult {
    cx.charge(2)?;
    let mut list = cx.own(Blocklist::new)?;
    list.lift(other);
    cx.tx.put(&list)?;
    show(cx, 1)
}

pub fn show(cx: &Context, page: usize) -> ReplyResult {
    let list = cx.own(Blocklist::new)?;
    let mut names = Names::new();
    for block in &list.blocks {
        names.extend(names::load(cx.tx, block.server, [block.user])?);
    }
    Ok(Reply::step(message(
        Naming::new(cx.language, &names),
        &list,
        page,
    )))
}

/// At a table of both: whichever of them is only invited. The gate parts those who sit in one lobby.
fn to_dismiss(
    TableRecord { table, .. }: &TableRecord,
    blocker: UserId,
    blocked: UserId,
) -> Option<UserId> {
    let seats = table.seats();
    let is_at = |user: UserId| seats.seat_of(user).is_ok() || seats.is_guest(user);
    if !is_at(blocker) || !is_at(blocked) {
        return None;
    }
    [blocker, blocked]
        .into_iter()
        .find(|&user| seats.is_guest(user))
}

fn message(naming: Naming, list: &Blocklist, page: usize) -> Message {
    let language = naming.language;
    let blocks = &list.blocks;
    let effect = Block::Note(say!(language, block_effect));
    if blocks.is_empty() {
        return Message::from(say!(language, block_none)).with([effect]);
    }
    let (shown, pages) = page_of(blocks, PAGE, page);
    let names = language.and(shown.clone().map(|(_, block)| naming.bold(block.user)));
    let lift = shown.map(|(_, block)| {
        let label = say!(
            language,
            label_unblock,
            Text::name(&naming.name(block.user))
        );
        PersonIntent::Unblock(block.fingerprint).quiet(label.plain())
    });
    Message::from(say!(language, block_list, names))
        .with([effect])
        .buttons(lift)
        .buttons(pager(language, pages, |page| {
            PersonIntent::Blocks { page }.anywhere()
        }))
}
