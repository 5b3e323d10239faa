//! What a table says beside its channel.

use super::compose::{again, call_for_players, news_with};
use super::standing::standing;
use super::subject::Subject;
use super::summary::{parked, place, state, title, wish};
use crate::app::Snapshot;
use crate::play::UserId;
use crate::play::delivery::Barrier;
use crate::play::league::League;
use crate::view::{Language, Message, Text, clip, say};

pub fn thread_name(snapshot: &Snapshot, league: Option<&League>) -> String {
    let language = snapshot.language;
    let players = snapshot.naming(language).all(snapshot.table.seats());
    let name = league.map_or(say!(language, thread_name, players.clone()), |league| {
        let title = language.league_title(league);
        say!(
            language,
            thread_name_league,
            Text::name(&title),
            league.round_of(snapshot.table.id),
            players
        )
    });
    clip(&name.plain(), 100)
}

pub fn thread_link(language: Language, snapshot: &Snapshot) -> Text {
    let players = snapshot.naming(language).all(snapshot.table.seats());
    say!(language, thread_link, players, place(language, snapshot))
        .then(call_for_players(language, snapshot).unwrap_or_default())
}

pub fn parking(language: Language, snapshot: &Snapshot) -> Text {
    let title = title(language, snapshot);
    match snapshot.delivery.parked {
        Some(barrier) => {
            let closes = snapshot
                .delivery
                .closes
                .filter(|_| barrier != Barrier::ServerGone);
            say!(language, letter_parked, title, parked(language, barrier))
                .then(wish(language, snapshot).unwrap_or_default())
                .then(
                    closes
                        .map(|closes| say!(language, standing_closes, closes))
                        .unwrap_or_default(),
                )
        }
        None => say!(language, letter_unparked, title),
    }
}

fn is_on_turn(snapshot: &Snapshot, user: UserId) -> bool {
    snapshot
        .table
        .running()
        .is_ok_and(|running| running.on_turn(user).is_ok())
}

pub fn ping(language: Language, snapshot: &Snapshot, user: UserId) -> Message {
    let title = title(language, snapshot);
    let heading = if snapshot.delivery.parked.is_some() {
        parking(language, snapshot)
    } else if is_on_turn(snapshot, user) {
        say!(
            language,
            letter_turn,
            title,
            state(language, snapshot, user)
        )
    } else if !snapshot.table.is_open() {
        say!(language, letter_over, title)
    } else {
        say!(language, letter_news, title)
    };
    again(language, snapshot, Some(heading))
}

/// For somebody who has changed a table from another place than its own.
pub fn receipt(language: Language, snapshot: &Snapshot, user: UserId) -> Message {
    if is_on_turn(snapshot, user) {
        ping(language, snapshot, user)
    } else {
        news_with(
            language,
            snapshot,
            say!(language, done_elsewhere, place(language, snapshot)),
        )
    }
}

/// For somebody who has followed the game. It makes no sound.
pub fn result(language: Language, snapshot: &Snapshot) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    let replay = subject.board().map(|board| board.time_lapse().blocks);
    let message = Message::from(say!(language, follow_result, title(language, snapshot)))
        .with(standing(&subject));
    message.with(replay.into_iter().flatten()).silent()
}
