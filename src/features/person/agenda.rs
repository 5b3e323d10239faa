//! `/games`: a person's games, waits and leagues, the lobbies that have a seat for them, and games to watch.

use jiff::Timestamp;

use super::intent::PersonIntent;
use super::roster;
use crate::app::{
    Anchor, Context, Reply, ReplyResult, Snapshot, is_unwelcome, latest, listed, readable,
};
use crate::features::controls::pager;
use crate::features::press::{Pressable, Widget};
use crate::features::seek;
use crate::features::table::intent::TableIntent;
use crate::features::table::practice;
use crate::features::table::view::summary::{island, place, players, state, title};
use crate::play::league::Round;
use crate::play::regular::Regular;
use crate::play::seek::PaceWish;
use crate::play::{TableId, UserId};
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
    regulars: Vec<Regular>,
    practice: Option<Snapshot>,
    /// Those in which they have no game just now.
    leagues: Vec<LeagueRecord>,
    to_watch: Vec<Snapshot>,
    /// Others' lobbies in this server that have a seat for them.
    lobbies: Vec<Snapshot>,
}

pub fn show(cx: &Context, page: usize) -> ReplyResult {
    let tx = &*cx.tx;
    let user = cx.user();
    let mut agenda = Agenda::default();
    let own = tx.all(Index::Playing(user))?;
    for &id in &own {
        match readable(tx.get(TableId(id)))? {
            Some(record) => agenda.games.push(cx.snapshot(record)?),
            None => agenda.damaged += 1,
        }
    }
    agenda.waits = listed::<SeekRecord>(tx, Index::SeeksOf(user))?;
    agenda.waits.retain(|wait| wait.is_waiting(cx.call.now));
    agenda.leagues = latest(tx, Index::Entered(user), NEWEST)?;
    agenda.leagues.retain(|LeagueRecord { league, .. }| {
        league.is_open()
            && league.index_of(user).is_ok()
            && league.fixtures_of(user).next().is_none()
    });
    agenda.regulars = listed::<Regular>(tx, Index::RegularsOf(user))?;
    agenda.regulars.retain(|regular| regular.ending.is_none());
    agenda
        .regulars
        .sort_by_key(|regular| Some(regular.server) != cx.call.place.server);
    agenda.practice = practice::open_game(cx)?
        .map(|record| cx.snapshot(record))
        .transpose()?;
    agenda.to_watch = roster::to_watch(cx, roster::PAGE + 1)?;
    let offered = cx
        .call
        .place
        .server
        .map(|server| tx.all(Index::FreeSeats(server)))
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
    lines.extend(
        agenda
            .practice
            .iter()
            .map(|game| say!(language, games_practice, island(language, game))),
    );
    lines.extend(
        agenda
            .leagues
            .iter()
            .map(|record| between_games(language, record, user)),
    );
    lines.extend(
        agenda
            .regulars
            .iter()
            .map(|regular| seek::view::regular(language, regular)),
    );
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
    let watched = || (1..).zip(&agenda.to_watch).take(roster::PAGE);
    lines.extend(watched().next().map(|_| say!(language, games_to_watch)));
    lines.extend(watched().map(|(number, game)| roster::line(language, number, game, user)));
    let (message, pages) = Message::page(lines.into_iter().map(Block::Line), page);
    let catalog = language.catalog();
    let mut buttons = pager(language, pages, |page| {
        PersonIntent::Games { page }.anywhere()
    });
    buttons.extend(
        agenda
            .regulars
            .first()
            .map(|regular| seek::view::stop_keeping_button(language, regular)),
    );
    buttons.extend(
        agenda
            .waits
            .first()
            .map(|wait| seek::view::stop_button(language, wait)),
    );
    buttons.extend(agenda.practice.as_ref().map(|game| {
        TableIntent::Status
            .on(Anchor::Table(game.table.id))
            .quiet(catalog.label_resume_game())
    }));
    buttons.extend(
        (agenda.to_watch.len() > roster::PAGE)
            .then(|| PersonIntent::Watch { page: 2 }.quiet(catalog.label_more_games())),
    );
    message
        .menus(leaving(language, &agenda.games, user))
        .menus([roster::follow_menu(language, watched())])
        .buttons(buttons)
}

fn between_games(language: Language, record: &LeagueRecord, user: UserId) -> Text {
    let league = &record.league;
    let name = Text::name(&language.league_title(league)).bold();
    let channel = record.place.channel;
    let rests = |round: &Round| {
        league
            .index_of(user)
            .is_ok_and(|entrant| round.byes.contains(&entrant))
    };
    match league.rounds.last() {
        None => say!(language, games_signed_up, channel, name),
        Some(round) if league.games_at_once().is_none() && rests(round) => {
            say!(language, games_bye, channel, name, league.rounds.len())
        }
        Some(_) => say!(language, games_between, channel, name),
    }
}

/// With rows left for the other menu and the buttons.
fn leaving(language: Language, games: &[Snapshot], user: UserId) -> Vec<Menu> {
    let is_in = |game: &&Snapshot| {
        !game
            .table
            .running()
            .is_ok_and(|running| running.playing_seat(user).is_err())
    };
    let choice = |game: &Snapshot| {
        Choice::new(
            Text::join([island(language, game), players(language, game)], DETAIL).plain(),
            game.table.id,
        )
    };
    let choices = Vec::from_iter(games.iter().filter(is_in).map(choice));
    let prompt = |_: &_| language.catalog().label_leave_game();
    TableIntent::Quit
        .anywhere()
        .menus(Widget::TableMenu, prompt, &choices)
        .take(ROWS - 3)
        .collect()
}
