//! What only one person reads.

use jiff::Timestamp;
use jiff::civil::Time;

use super::catalog::{Language, say};
use super::games::{parked, place, state, title};
use super::message::{Block, Message};
use super::naming::Naming;
use super::table;
use super::text::{Text, clip};
use crate::app::{Mail, Snapshot};
use crate::play::delivery::Letter;
use crate::play::{Profile, UserId};

/// With room left for a tag.
pub fn thread_name(language: Language, snapshot: &Snapshot) -> String {
    let players = Naming::new(language, &snapshot.names).all(snapshot.table.seats());
    clip(&say!(language, thread_name, players).plain(), 90)
}

/// `None` for one that has no words. `playable` says whether a press in a direct message would reach this process.
pub fn letter(mail: &Mail, playable: bool) -> Option<Message> {
    let (language, snapshot) = (Language::of(mail.locale.as_ref()), &mail.snapshot);
    let title = title(language, snapshot);
    Some(Message::from(
        match (mail.letter, snapshot.delivery.parked) {
            (Letter::Ping(user), _) => return Some(ping(language, snapshot, user, playable)),
            (Letter::Parked(_), Some(barrier)) => {
                say!(language, letter_parked, title, parked(language, barrier))
            }
            (Letter::Parked(_), None) => say!(language, letter_unparked, title),
            (Letter::ThreadLink(_), _) => {
                let players = Naming::new(language, &snapshot.names).all(snapshot.table.seats());
                let link = say!(language, thread_link, players, place(language, snapshot));
                link.then(table::call_for_players(language, snapshot).unwrap_or_default())
            }
            (Letter::AddToThread(_), _) => return None,
        },
    ))
}

fn is_on_turn(snapshot: &Snapshot, user: UserId) -> bool {
    snapshot
        .table
        .running()
        .is_ok_and(|running| running.on_turn(user).is_ok())
}

fn ping(language: Language, snapshot: &Snapshot, user: UserId, playable: bool) -> Message {
    let title = title(language, snapshot);
    let heading = if is_on_turn(snapshot, user) {
        say!(
            language,
            letter_turn,
            title,
            state(language, snapshot, user)
        )
    } else {
        say!(language, letter_news, title)
    };
    table::direct(language, snapshot, heading, playable)
}

/// For somebody who has changed a table from another place than its own.
pub fn receipt(language: Language, snapshot: &Snapshot, user: UserId) -> Message {
    if is_on_turn(snapshot, user) {
        ping(language, snapshot, user, true)
    } else {
        table::news_with(
            language,
            snapshot,
            say!(language, done_elsewhere, place(language, snapshot)),
        )
    }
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
    lines.push(match &profile.language {
        Some(_) => say!(language, settings_language, language.name()),
        None => say!(language, settings_language_auto, language.name()),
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
