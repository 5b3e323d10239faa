//! Lists of games: a person's, and a server's.

use jiff::Timestamp;

use super::catalog::{Language, say};
use super::control::{Choice, Menu, Press, pager};
use super::message::{Block, Message, ROWS};
use super::naming::Naming;
use super::seek;
use super::text::{Text, clip};
use super::turn::DETAIL;
use crate::app::{Agenda, Listed, Roster, Snapshot};
use crate::play::UserId;
use crate::play::delivery::Barrier;
use crate::play::seek::PaceWish;
use crate::play::table::{Phase, Waiting};

pub(super) fn place(language: Language, snapshot: &Snapshot) -> Text {
    match snapshot.delivery.place.server {
        Some(_) => snapshot.delivery.place.channel.into(),
        None => say!(language, games_direct),
    }
}

pub(super) fn title(language: Language, snapshot: &Snapshot) -> Text {
    place(language, snapshot).then(island(language, snapshot))
}

fn island(language: Language, snapshot: &Snapshot) -> Text {
    snapshot
        .table
        .game()
        .map_or(say!(language, games_lobby), |game| {
            Text::name(game.map().name()).bold()
        })
}

pub(super) fn state(language: Language, snapshot: &Snapshot, user: UserId) -> Text {
    if let Some(barrier) = snapshot.delivery.parked {
        return parked(language, barrier);
    }
    let running = match &snapshot.table.phase {
        Phase::Running(running) if running.waiting == Waiting::Anyone => {
            return say!(language, games_asleep);
        }
        Phase::Running(running) => running,
        Phase::Lobby(lobby) if lobby.closed => return say!(language, games_charting),
        Phase::Lobby(_) | Phase::Over(_) => return say!(language, games_waiting),
    };
    let names = Naming::new(language, &snapshot.names).seats(&running.seats);
    let mover = Text::quote(&clip(
        running.turn().map_or("", |seat| &names[seat.index()]),
        20,
    ));
    match (running.on_turn(user).is_ok(), running.deadline()) {
        (true, Some(deadline)) => say!(language, games_own_turn_due, deadline),
        (true, None) => say!(language, games_own_turn),
        (false, Some(deadline)) => say!(language, games_other_turn_due, mover, deadline),
        (false, None) => say!(language, games_other_turn, mover),
    }
}

pub(super) fn parked(language: Language, barrier: Barrier) -> Text {
    match barrier {
        Barrier::ChannelGone => say!(language, parked_channel_gone),
        Barrier::ThreadLocked => say!(language, parked_thread_locked),
        Barrier::NoPermission => say!(language, parked_no_permission),
        Barrier::Rejected => say!(language, parked_rejected),
        Barrier::ServerGone => say!(language, parked_server_gone),
    }
}

fn players(language: Language, snapshot: &Snapshot) -> Text {
    let names = Naming::new(language, &snapshot.names).seats(snapshot.table.seats());
    language.and(names.iter().map(|name| Text::quote(&clip(name, 16))))
}

/// Those that wait for `user` first, and then by deadline.
pub fn agenda(language: Language, mut agenda: Agenda, user: UserId, page: usize) -> Message {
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
            seek::wishes(language, &wait.seek),
            wait.seek.end()
        ));
    }
    let is_idle = lines.is_empty();
    lines.extend(is_idle.then(|| say!(language, games_none)));
    for lobby in &agenda.lobbies {
        let settings = &lobby.table.settings;
        let terms = seek::terms(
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
        .map(|wait| seek::stop_button(language, wait));
    message
        .menus(leaving(language, &agenda.games, user))
        .buttons(
            pager(language, pages, |page| Press::Games(page).anywhere())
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
    let menu = |(menu, part): (usize, &[Choice])| Menu {
        control: Press::ChooseGameToLeave { menu }.anywhere(),
        prompt: language.catalog().label_leave_game(),
        choices: part.to_vec(),
    };
    choices
        .chunks(Choice::LIMIT)
        .take(ROWS - 1)
        .enumerate()
        .map(menu)
        .collect()
}

/// For a manager.
pub fn roster(language: Language, roster: &Roster) -> Message {
    if roster.count == 0 {
        return say!(language, roster_empty).into();
    }
    let (mut blocks, mut choices) = (
        vec![Block::Line(say!(
            language,
            roster_heading,
            roster.count,
            roster.parked
        ))],
        Vec::new(),
    );
    for (number, game) in (1_usize..).zip(&roster.games) {
        let Listed::Game(game) = game else {
            blocks.push(Block::Line(match game {
                Listed::Hidden => say!(language, roster_hidden, number),
                _ => say!(language, roster_damaged, number),
            }));
            continue;
        };
        let state = match game.delivery.parked {
            Some(_) => say!(language, roster_parked),
            None => state(language, game, UserId::FORGOTTEN),
        };
        blocks.push(Block::Line(say!(
            language,
            roster_line,
            number,
            place(language, game),
            players(language, game),
            state
        )));
        choices.push(Choice {
            label: format!("{number}. {}", players(language, game).plain()),
            value: game.table.id.to_string(),
        });
    }
    blocks.push(Block::Note(say!(
        language,
        page_of,
        roster.page[0],
        roster.page[1]
    )));
    let end = Menu {
        control: Press::ChooseGameToEnd.anywhere(),
        prompt: language.catalog().label_end_game(),
        choices,
    };
    Message::of(blocks)
        .with((!end.choices.is_empty()).then_some(Block::Menu(end)))
        .buttons(pager(language, roster.page, |page| {
            Press::ServerGames(page).anywhere()
        }))
}
