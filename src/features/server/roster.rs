//! A server's lobbies and running games, for a manager.

use super::intent::ServerIntent;
use crate::app::{Answer, Context, Reply, readable};
use crate::features::controls::pager;
use crate::features::press::{Pressable, Widget};
use crate::features::table::view::questions;
use crate::features::table::view::summary::{place, players, state};
use crate::play::{Refusal, ServerId, TableId, UserId};
use crate::store::{Index, TableRecord};
use crate::view::{Block, Choice, Message, say};

/// As many with the longest names as fit a message.
const PAGE: usize = 5;

/// Parked games come first, as they need a manager most, and then the oldest.
pub fn show(cx: &Context, server: ServerId, page: usize) -> Answer {
    let (mut ids, parked) = (
        cx.tx.newest(Index::OpenIn(server), usize::MAX)?,
        cx.tx.newest(Index::Parked(server), usize::MAX)?,
    );
    let (language, pages) = (cx.language, ids.len().div_ceil(PAGE));
    if ids.is_empty() {
        return Ok(Reply::step(say!(language, roster_empty)));
    }
    ids.reverse();
    ids.sort_by_cached_key(|id| !parked.contains(id));
    let (page, mut lines, mut choices) = (
        page.clamp(1, pages),
        vec![say!(language, roster_heading, ids.len(), parked.len())],
        Vec::new(),
    );
    for (number, &id) in (1_usize..).zip(ids.iter().skip((page - 1) * PAGE).take(PAGE)) {
        lines.push(match readable(cx.tx.get::<TableRecord>(TableId(id)))? {
            Some(record) if cx.call.can_see_table(&record.table, record.delivery.room()) => {
                let game = cx.snapshot(record)?;
                choices.push(Choice {
                    label: format!("{number}. {}", players(language, &game).plain()),
                    value: id.to_string(),
                });
                let state = match game.delivery.parked {
                    Some(_) => say!(language, roster_parked),
                    None => state(language, &game, UserId::FORGOTTEN),
                };
                say!(
                    language,
                    roster_line,
                    number,
                    place(language, &game),
                    players(language, &game),
                    state
                )
            }
            Some(_) => say!(language, roster_hidden, number),
            None => say!(language, roster_damaged, number),
        });
    }
    let end = ServerIntent::EndGame.anywhere().menu(
        Widget::TableMenu(0),
        language.catalog().label_end_game(),
        choices,
    );
    Ok(Reply::step(
        Message::of(lines.into_iter().map(Block::Line))
            .with([Block::Note(say!(language, page_of, page, pages))])
            .with((!end.choices.is_empty()).then_some(Block::Menu(end)))
            .buttons(pager(language, [page, pages], |page| {
                ServerIntent::Games { page }.anywhere()
            })),
    ))
}

/// Its Confirm button is the game's own cancel.
pub fn end(cx: &Context) -> Answer {
    let seen = cx.table()?;
    if !seen.table.is_open() {
        return Err(Refusal::Over.into());
    }
    if seen.table.seats().has_player(cx.user()) {
        return Err(Refusal::OwnGame.into());
    }
    Ok(questions::cancel(seen.naming(cx.language), &seen.table).into())
}
