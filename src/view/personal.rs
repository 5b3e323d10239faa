//! What only one person reads.

use jiff::Timestamp;
use jiff::civil::Time;

use super::catalog::{Language, say};
use super::message::{Block, Message};
use super::naming::Naming;
use super::text::{Span, Text, clip};
use crate::app::Snapshot;
use crate::play::table::{Phase, Waiting};
use crate::play::{Profile, UserId};
use crate::store::{Barrier, Letter};

/// With room left for a tag.
pub fn thread_name(language: Language, snapshot: &Snapshot) -> String {
    let players = Naming::new(language, &snapshot.names).all(snapshot.table.seats());
    clip(&say!(language, thread_name, players).plain(), 90)
}

fn title(language: Language, snapshot: &Snapshot) -> Text {
    let name = snapshot
        .table
        .game()
        .map_or(say!(language, games_lobby), |game| {
            Text::name(game.map().name()).bold()
        });
    Text::from(Span::Channel(snapshot.delivery.place.channel)).then(name)
}

fn state(language: Language, snapshot: &Snapshot, user: UserId) -> Text {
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

fn parked(language: Language, barrier: Barrier) -> Text {
    match barrier {
        Barrier::ChannelGone => say!(language, parked_channel_gone),
        Barrier::ThreadLocked => say!(language, parked_thread_locked),
        Barrier::NoPermission => say!(language, parked_no_permission),
        Barrier::Rejected => say!(language, parked_rejected),
        Barrier::ServerGone => say!(language, parked_server_gone),
    }
}

/// Those that wait for `user` first, and then by deadline.
pub fn games(
    language: Language,
    mut games: Vec<Snapshot>,
    damaged: usize,
    user: UserId,
) -> Message {
    if games.is_empty() && damaged == 0 {
        return say!(language, games_none).into();
    }
    games.sort_by_key(|game| {
        let running = game.table.running().ok();
        let deadline = running.and_then(|running| running.deadline());
        (
            running.is_none_or(|running| running.on_turn(user).is_err()),
            deadline.unwrap_or(Timestamp::MAX),
        )
    });
    let lines = games.iter().map(|game| {
        say!(
            language,
            games_line,
            title(language, game),
            state(language, game, user)
        )
    });
    let damaged = (damaged > 0).then(|| say!(language, games_damaged, damaged));
    Message::fitted(language, lines.chain(damaged).map(Block::Line).collect())
}

/// `None` for one that has no words. None has buttons, as those work only in the game's channel.
pub fn letter(language: Language, snapshot: &Snapshot, letter: Letter) -> Option<Message> {
    let title = title(language, snapshot);
    let on_turn = |user: UserId| {
        snapshot
            .table
            .running()
            .is_ok_and(|running| running.on_turn(user).is_ok())
    };
    Some(Message::from(match (letter, snapshot.delivery.parked) {
        (Letter::Ping(user), _) if on_turn(user) => say!(
            language,
            letter_turn,
            title,
            state(language, snapshot, user)
        ),
        (Letter::Ping(_), _) => say!(language, letter_news, title),
        (Letter::Parked(_), Some(barrier)) => {
            say!(language, letter_parked, title, parked(language, barrier))
        }
        (Letter::Parked(_), None) => say!(language, letter_unparked, title),
        (Letter::ThreadLink(_), _) => {
            let players = Naming::new(language, &snapshot.names).all(snapshot.table.seats());
            say!(
                language,
                thread_link,
                players,
                Text::from(Span::Channel(snapshot.delivery.place.channel))
            )
        }
        (Letter::AddToThread(_), _) => return None,
    }))
}

pub fn settings(language: Language, profile: &Profile, now: Timestamp) -> Message {
    let hour = |time: Time| Text::words(time.strftime("%H:%M"));
    let local = profile.zone.time_zone().to_datetime(now).time();
    let mut lines = vec![
        say!(
            language,
            settings_zone,
            Text::words(&profile.zone),
            hour(local)
        ),
        match profile.quiet {
            Some([from, until]) => say!(language, settings_quiet, hour(from), hour(until)),
            None => say!(language, settings_no_quiet),
        },
        if profile.direct {
            say!(language, settings_direct)
        } else {
            say!(language, settings_channel)
        },
    ];
    lines.push(if profile.confirms {
        say!(language, settings_confirm)
    } else {
        say!(language, settings_no_confirm)
    });
    lines.push(if profile.plays_forced {
        say!(language, settings_forced)
    } else {
        say!(language, settings_no_forced)
    });
    lines.extend(
        profile
            .away_until(now)
            .map(|until| say!(language, settings_away, until)),
    );
    Message::of(lines.into_iter().map(Block::Line))
        .with([Block::Note(say!(language, settings_how))])
}

pub fn away(language: Language, until: Option<Timestamp>, now: Timestamp) -> Text {
    match until {
        Some(until) => say!(
            language,
            away_begun,
            language.span(until.duration_since(now)),
            until
        ),
        None => say!(language, away_ended),
    }
}

pub fn next_game(language: Language, snapshot: &Snapshot) -> Text {
    say!(language, next_game, title(language, snapshot))
}
