//! A table in a few words, for lists and letters.

use crate::app::Snapshot;
use crate::play::UserId;
use crate::play::delivery::Barrier;
use crate::play::table::{Phase, Waiting};
use crate::view::{Language, Span, Text, clip, say};

pub fn place(language: Language, snapshot: &Snapshot) -> Text {
    match snapshot.delivery.place.server {
        Some(server) if snapshot.delivery.is_in_thread() => {
            Span::Thread(server, snapshot.delivery.place.channel).into()
        }
        Some(_) => snapshot.delivery.place.channel.into(),
        None => say!(language, games_direct),
    }
}

pub fn title(language: Language, snapshot: &Snapshot) -> Text {
    place(language, snapshot).then(island(language, snapshot))
}

pub fn island(language: Language, snapshot: &Snapshot) -> Text {
    snapshot
        .table
        .game()
        .map_or(say!(language, games_lobby), |game| {
            Text::name(game.map().name()).bold()
        })
}

pub fn state(language: Language, snapshot: &Snapshot, user: UserId) -> Text {
    if let Some(barrier) = snapshot.delivery.parked {
        return parked(language, barrier).then(wish(language, snapshot).unwrap_or_default());
    }
    let running = match &snapshot.table.phase {
        Phase::Running(running) if running.waiting == Waiting::Anyone => {
            return say!(language, games_asleep);
        }
        Phase::Running(running) => running,
        Phase::Lobby(lobby) if lobby.closed => return say!(language, games_charting),
        Phase::Lobby(_) | Phase::Over(_) => return say!(language, games_waiting),
    };
    let names = snapshot.naming(language).seats(&running.seats);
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

/// Where a player of a parked game has last asked to go on.
pub fn wish(language: Language, snapshot: &Snapshot) -> Option<Text> {
    let wish = snapshot.delivery.wishes.last()?;
    Some(say!(
        language,
        rescue_wish,
        snapshot.naming(language).bold(wish.who),
        wish.channel
    ))
}

pub fn parked(language: Language, barrier: Barrier) -> Text {
    match barrier {
        Barrier::ChannelGone => say!(language, parked_channel_gone),
        Barrier::ThreadLocked => say!(language, parked_thread_locked),
        Barrier::NoPermission => say!(language, parked_no_permission),
        Barrier::Rejected => say!(language, parked_rejected),
        Barrier::ServerGone => say!(language, parked_server_gone),
    }
}

pub fn players(language: Language, snapshot: &Snapshot) -> Text {
    let names = snapshot.naming(language).seats(snapshot.table.seats());
    language.and(names.iter().map(|name| Text::quote(&clip(name, 16))))
}
