//! Waiting for a game.

use super::catalog::{Language, say};
use super::control::{Button, Press};
use super::message::{Block, Message};
use super::naming::Naming;
use super::text::Text;
use super::turn::DETAIL;
use crate::app::{Lapse, Snapshot, Waiting};
use crate::play::RoleId;
use crate::play::seek::{PaceWish, Seek};
use crate::store::SeekRecord;

pub(super) fn terms(language: Language, players: Option<usize>, pace: PaceWish) -> Text {
    let players = players.map_or(say!(language, seek_any_players), |players| {
        say!(language, seek_players, players)
    });
    let pace = match pace {
        PaceWish::Any => say!(language, seek_any_pace),
        PaceWish::Off => say!(language, lobby_no_pace),
        PaceWish::Every(pace) => say!(language, seek_pace, language.span(pace)),
    };
    Text::join([players, pace], DETAIL)
}

pub(super) fn wishes(language: Language, seek: &Seek) -> Text {
    terms(language, seek.players, seek.pace)
}

pub(super) fn stop_button(language: Language, record: &SeekRecord) -> Button {
    Press::StopWaiting(record.id)
        .anywhere()
        .quiet(language.catalog().label_stop_waiting())
}

fn computer_button(language: Language) -> Button {
    Press::NewPractice(None)
        .anywhere()
        .quiet(language.catalog().label_play_computer())
}

fn press(seek: &Seek) -> Press {
    Press::Seek {
        players: seek.players,
        pace: seek.pace,
    }
}

/// With a button for each other kind of game that somebody waits for.
pub fn waiting(language: Language, waiting: &Waiting) -> Message {
    let (own, naming) = (&waiting.own, Naming::new(language, &waiting.names));
    let mut blocks = vec![Block::Line(say!(
        language,
        seek_waiting,
        wishes(language, &own.seek),
        own.seek.end()
    ))];
    let (mut offered, mut buttons) = (vec![press(&own.seek)], Vec::new());
    for other in &waiting.others {
        blocks.push(Block::Item(say!(
            language,
            seek_other,
            naming.bold(other.user),
            wishes(language, other)
        )));
        if !offered.contains(&press(other)) {
            offered.push(press(other));
            buttons.push(
                press(other).anywhere().main(
                    say!(
                        language,
                        label_join_wait,
                        Text::name(&naming.name(other.user))
                    )
                    .plain(),
                ),
            );
        }
    }
    Message::of(blocks)
        .buttons(buttons)
        .buttons([computer_button(language), stop_button(language, own)])
}

pub fn call_for_players(language: Language, role: RoleId, seek: &Seek) -> Message {
    say!(language, seek_call_role, role, wishes(language, seek)).into()
}

pub fn seated(language: Language, snapshot: &Snapshot) -> Text {
    let players = Naming::new(language, &snapshot.names).all(snapshot.table.seats());
    if snapshot.delivery.wants_thread() {
        say!(language, seek_found, players).then(say!(language, thread_opening))
    } else {
        say!(
            language,
            seek_found_in,
            snapshot.delivery.place.channel,
            players
        )
    }
}

pub fn lapse(lapse: &Lapse) -> Message {
    let (language, seek) = (Language::of(lapse.locale.as_ref()), &lapse.record.seek);
    let who = Naming {
        language,
        names: &lapse.names,
        pings: &[seek.user],
    }
    .address(seek.user);
    let again = press(seek)
        .anywhere()
        .main(language.catalog().label_wait_again());
    Message::from(say!(language, seek_lapsed, who)).buttons([again, computer_button(language)])
}
