//! A server's games, to watch and to follow. A manager's view has lobbies too, and can end a game.

use super::intent::PersonIntent;
use crate::app::{Context, Error, Reply, ReplyResult, Snapshot, readable};
use crate::features::controls::{page_of, pager};
use crate::features::gate::{self, Asker};
use crate::features::press::{Press, Pressable, Widget};
use crate::features::server::intent::ServerIntent;
use crate::features::table::view::questions;
use crate::features::table::view::summary::{place, players, state};
use crate::play::{Refusal, ServerId, TableId, UserId};
use crate::store::{Index, TableRecord};
use crate::view::{Block, Choice, Language, Menu, Message, Text, say};

/// As many with the longest names as fit a message.
pub const PAGE: usize = 5;
const MOST_FOLLOWERS: usize = 50;

/// The newest running games of others that the caller may see, up to `most`.
pub fn to_watch(cx: &Context, most: usize) -> Result<Vec<Snapshot>, Error> {
    let all = cx
        .call
        .place
        .server
        .map(|server| cx.tx.all(Index::OpenIn(server)));
    let mut games = Vec::new();
    for id in all.transpose()?.into_iter().flatten() {
        if games.len() == most {
            break;
        }
        if let Some(record) = readable(cx.tx.get::<TableRecord>(TableId(id)))?
            && record.table.running().is_ok()
            && !cx.call.plays_at(&record.table)
            && cx.call.can_see(record.delivery.room())
        {
            games.push(cx.snapshot(record)?);
        }
    }
    Ok(games)
}

/// It has a star if the `reader` follows it.
pub fn line(language: Language, number: usize, game: &Snapshot, reader: UserId) -> Text {
    let state = match game.delivery.parked {
        Some(_) => say!(language, roster_parked),
        None => state(language, game, UserId::FORGOTTEN),
    };
    let star = game
        .delivery
        .followers
        .contains(&reader)
        .then(|| Text::words("⭐"));
    say!(
        language,
        roster_line,
        number,
        place(language, game),
        players(language, game),
        state
    )
    .then(star.unwrap_or_default())
}

fn menu<'a>(
    language: Language,
    press: Press,
    prompt: String,
    games: impl Iterator<Item = (usize, &'a Snapshot)>,
) -> Menu {
    let choice = |(number, game): (usize, &Snapshot)| Choice {
        label: format!("{number}. {}", players(language, game).plain()),
        value: game.table.id.to_string(),
    };
    press.menu(Widget::TableMenu(0), prompt, games.map(choice).collect())
}

pub fn follow_menu<'a>(
    language: Language,
    games: impl Iterator<Item = (usize, &'a Snapshot)>,
) -> Menu {
    menu(
        language,
        PersonIntent::Follow.anywhere(),
        language.catalog().label_follow(),
        games,
    )
}

pub fn watch(cx: &Context, page: usize) -> ReplyResult {
    let language = cx.language;
    // One more shows whether there is another page.
    let games = to_watch(cx, page.saturating_mul(PAGE).saturating_add(1))?;
    let (shown, pages) = page_of(&games, PAGE, page);
    let line = |(number, game)| Block::Line(line(language, number, game, cx.user()));
    let turn_to = |page| PersonIntent::Watch { page }.anywhere();
    let message = Message::from(say!(language, games_to_watch))
        .with(shown.clone().map(line))
        .menus([follow_menu(language, shown)])
        .buttons(pager(language, pages, turn_to));
    Ok(Reply::step(message))
}

/// Or stops following.
pub fn follow(cx: &mut Context) -> ReplyResult {
    cx.charge(1)?;
    let id = cx.call.anchor.table().ok_or(Refusal::NoGame)?;
    let record = cx
        .tx
        .get::<TableRecord>(id)?
        .filter(|record| cx.call.can_see(record.delivery.room()));
    let mut record = record.ok_or(Refusal::NoGame)?;
    record.table.running()?;
    let followers = &mut record.delivery.followers;
    let was_following = followers
        .extract_if(.., |follower| *follower == cx.user())
        .count()
        > 0;
    if !was_following && followers.len() >= MOST_FOLLOWERS {
        return Err(say!(cx.language, follow_full).into());
    }
    followers.extend((!was_following).then_some(cx.user()));
    gate::commit(cx.tx, &mut record, Asker::Bot(cx.call.now))?;
    let who = players(cx.language, &cx.snapshot(record)?);
    Ok(Reply::private(if was_following {
        say!(cx.language, follow_ended, who)
    } else {
        say!(cx.language, follow_begun, who)
    }))
}

/// Parked games come first, as they need a manager most, and then the oldest.
pub fn manage(cx: &Context, server: ServerId, page: usize) -> ReplyResult {
    let language = cx.language;
    let parked = cx.tx.all(Index::Parked(server))?;
    let mut ids = cx.tx.all(Index::OpenIn(server))?;
    if ids.is_empty() {
        return Ok(Reply::step(say!(language, roster_empty)));
    }
    ids.reverse();
    ids.sort_by_cached_key(|id| !parked.contains(id));
    let (listed, [page, pages]) = page_of(&ids, PAGE, page);
    let mut lines = vec![say!(language, roster_heading, ids.len(), parked.len())];
    let mut games = Vec::new();
    for (number, &id) in (1_usize..).zip(listed.map(|(_, id)| id)) {
        match readable(cx.tx.get::<TableRecord>(TableId(id)))? {
            Some(record) if cx.call.can_see_table(&record.table, record.delivery.room()) => {
                let game = cx.snapshot(record)?;
                lines.push(line(language, number, &game, cx.user()));
                games.push((number, game));
            }
            Some(_) => lines.push(say!(language, roster_hidden, number)),
            None => lines.push(say!(language, roster_damaged, number)),
        }
    }
    let shown = || games.iter().map(|(number, game)| (*number, game));
    let label = language.catalog().label_end_game();
    let end = menu(language, ServerIntent::EndGame.anywhere(), label, shown());
    let of_others =
        shown().filter(|(_, game)| game.table.running().is_ok() && !cx.call.plays_at(&game.table));
    let turn_to = |page| ServerIntent::Games { page }.anywhere();
    let message = Message::of(lines.into_iter().map(Block::Line))
        .with([Block::Note(say!(language, page_of, page, pages))])
        .menus([end, follow_menu(language, of_others)])
        .buttons(pager(language, [page, pages], turn_to));
    Ok(Reply::step(message))
}

/// Its Confirm button is the game's own cancel.
pub fn end(cx: &Context) -> ReplyResult {
    let seen = cx.table()?;
    if !seen.table.is_open() {
        return Err(Refusal::Over.into());
    }
    if seen.table.seats().has_player(cx.user()) {
        return Err(Refusal::OwnGame.into());
    }
    Ok(questions::cancel(seen.naming(cx.language), &seen.table).into())
}
