//! `/games`: a person's games and waits, and the lobbies that have a seat for them.

use jiff::Timestamp;

use super::intent::PersonIntent;
use crate::app::{Answer, Context, Reply, Snapshot, is_unwelcome, readable};
use crate::features::controls::pager;
use crate::features::league::snapshot::LeagueSnapshot;
use crate::features::press::{Pressable, Widget};
use crate::features::seek::{self, matching};
use crate::features::table::intent::TableIntent;
use crate::features::table::view::summary::{island, place, players, state, title};
use crate::play::league::Stage;
use crate::play::seek::PaceWish;
use crate::play::{LeagueId, TableId, UserId};
use crate::store::{Index, LeagueRecord, SeekRecord, TableRecord};
use crate::view::turn::DETAIL;
use crate::view::{Block, Choice, Language, Menu, Message, ROWS, Text, say};

/// How many of the server's newest lobbies are shown, and of a person's newest leagues looked at.
const NEWEST: usize = 25;

#[derive(Default)]
struct Agenda {
    /// Their lobbies and running games, and how many more are damaged.
    games: Vec<Snapshot>,
    damaged: usize,
    waits: Vec<SeekRecord>,
    /// The leagues in which they rest this round.
    byes: Vec<LeagueSnapshot>,
    /// Others' lobbies in this server that have a seat for them.
    lobbies: Vec<Snapshot>,
}

pub fn show(cx: &Context, page: usize) -> Answer {
    let (tx, user, mut agenda) = (&*cx.tx, cx.user(), Agenda::default());
    let own = tx.newest(Index::Playing(user), usize::MAX)?;
    for &id in &own {
        match readable(tx.get(TableId(id)))? {
            Some(record) => agenda.games.push(cx.snapshot(record)?),
            None => agenda.damaged += 1,
        }
    }
    agenda.waits = matching::load(tx, Index::SeeksOf(user))?;
    agenda.waits.retain(|wait| wait.is_waiting(cx.call.now));
    for id in tx.newest(Index::Entered(user), NEWEST)? {
        if let Some(record) = readable(tx.get::<LeagueRecord>(LeagueId(id)))?
            && let (Stage::Running, Ok(entrant), Some(round)) = (
                record.league.stage,
                record.league.index_of(user),
                record.league.rounds.last(),
            )
            && round.byes.contains(&entrant)
        {
            agenda.byes.push(LeagueSnapshot::of(tx, record)?);
        }
    }
    let offered = cx
        .call
        .place
        .server
        .map(|server| tx.newest(Index::FreeSeats(server), usize::MAX))
        .transpose()?;
    for id in offered.into_iter().flatten().filter(|id| !own.contains(id)) {
        if agenda.lobbies.len() == NEWEST {
            break;
        }
        if let Some(record) = readable(tx.get::<TableRecord>(TableId(id)))?
            && record
                .delivery
                .rooms()
                .into_iter()
                .all(|room| cx.call.can_see(room))
            && !is_unwelcome(tx, record.table.seats(), user)?
        {
            agenda.lobbies.push(cx.snapshot(record)?);
        }
    }
    Ok(Reply::step(message(cx.language, agenda, user, page)))
}

/// Those that wait for `user` first, and then by deadline.
fn message(language: Language, mut agenda: Agenda, user: UserId, page: usize) -> Message {
    agenda.games.sort_by_key(|game| {
        let running = game.table.running().ok();
        let deadline = running.and_then(|running| running.deadline());
        (
            running.is_none_or(|running| running.on_turn(user).is_err()),
            deadline.unwrap_or(Timestamp::MAX),
        )
    });
    let line = |game: &Snapshot| {
        say!(
            language,
            games_line,
            title(language, game),
            state(language, game, user)
        )
    };
    let mut lines: Vec<Text> = agenda.games.iter().map(line).collect();
    lines.extend((agenda.damaged > 0).then(|| say!(language, games_damaged, agenda.damaged)));
    for bye in &agenda.byes {
        let name = bye
            .league
            .name
            .clone()
            .unwrap_or_else(|| language.catalog().league_unnamed());
        lines.push(say!(
            language,
            games_bye,
            bye.channel,
            Text::name(&name).bold(),
            bye.league.rounds.len()
        ));
    }
    for wait in &agenda.waits {
        lines.push(say!(
            language,
            games_wait,
            wait.channel,
            seek::view::wishes(language, &wait.seek),
            wait.seek.end()
        ));
    }
    let is_idle = lines.is_empty();
    lines.extend(is_idle.then(|| say!(language, games_none)));
    for lobby in &agenda.lobbies {
        let settings = &lobby.table.settings;
        let terms = seek::view::terms(
            language,
            Some(settings.players),
            PaceWish::exactly(settings.pace),
        );
        lines.push(say!(
            language,
            games_free_seat,
            place(language, lobby),
            players(language, lobby),
            terms
        ));
    }
    let (message, pages) = Message::page(lines.into_iter().map(Block::Line), page);
    let stop = agenda
        .waits
        .first()
        .map(|wait| seek::view::stop_button(language, wait));
    message
        .menus(leaving(language, &agenda.games, user))
        .buttons(
            pager(language, pages, |page| {
                PersonIntent::Games { page }.anywhere()
            })
            .into_iter()
            .chain(stop),
        )
}

/// With a row left for the buttons.
fn leaving(language: Language, games: &[Snapshot], user: UserId) -> Vec<Menu> {
    let is_in = |game: &&Snapshot| {
        !game
            .table
            .running()
            .is_ok_and(|running| running.playing_seat(user).is_err())
    };
    let choice = |game: &Snapshot| Choice {
        label: Text::join([island(language, game), players(language, game)], DETAIL).plain(),
        value: game.table.id.to_string(),
    };
    let choices = Vec::from_iter(games.iter().filter(is_in).map(choice));
    let menu = |(number, part): (u8, &[Choice])| {
        TableIntent::Quit.anywhere().menu(
            Widget::TableMenu(number),
            language.catalog().label_leave_game(),
            part.to_vec(),
        )
    };
    (0..)
        .zip(choices.chunks(Choice::LIMIT).take(ROWS - 1))
        .map(menu)
        .collect()
}
