//! Waiting for a game.

use super::intent::SeekIntent;
use crate::app::Snapshot;
use crate::features::help::view::play_the_computer;
use crate::features::press::Pressable;
use crate::play::regular::{Ending, Regular, Terms};
use crate::play::seek::{PaceWish, Seek};
use crate::play::{ChannelId, Names, RoleId, Timeout, UserId};
use crate::store::SeekRecord;
use crate::view::turn::DETAIL;
use crate::view::{Block, Button, Language, Message, Naming, Text, say};

pub fn terms(language: Language, players: Option<usize>, pace: PaceWish) -> Text {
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

pub fn wishes(language: Language, seek: &Seek) -> Text {
    terms(language, seek.players, seek.pace)
}

/// What the server settles, and the game is sure to keep to.
fn conditions(language: Language, own: &SeekRecord) -> Text {
    let rating = if own.is_unrated {
        language.rated(false)
    } else {
        say!(language, seek_maybe_rated)
    };
    let time = match (own.seek.pace, own.timeout.unwrap_or_default()) {
        (PaceWish::Off, timeout) => language.pace(None, timeout),
        (_, Timeout::Computer) => {
            say!(language, seek_late_computer).then(say!(language, lobby_misses))
        }
        (_, Timeout::Wait) => say!(language, seek_late_wait).then(say!(language, lobby_misses)),
        (_, Timeout::Resign) => say!(language, seek_late_resign),
    };
    Text::join([rating, time], DETAIL)
}

pub fn stop_button(language: Language, record: &SeekRecord) -> Button {
    SeekIntent::Stop(record.id).quiet(language.catalog().label_stop_waiting())
}

fn intent(seek: &Seek) -> SeekIntent {
    SeekIntent::Play {
        players: seek.players,
        pace: seek.pace,
    }
}

/// With a button for each other kind of game that somebody waits for.
pub fn waiting(naming: Naming, own: &SeekRecord, others: &[Seek]) -> Message {
    let language = naming.language;
    let mut blocks = vec![Block::Line(say!(
        language,
        seek_waiting,
        wishes(language, &own.seek),
        own.seek.end()
    ))];
    blocks.push(Block::Note(conditions(language, own)));
    let mut offered = vec![intent(&own.seek)];
    let mut buttons = Vec::new();
    for other in others {
        blocks.push(Block::Item(say!(
            language,
            seek_other,
            naming.bold(other.user),
            wishes(language, other)
        )));
        if !offered.contains(&intent(other)) {
            offered.push(intent(other));
            buttons.push(
                intent(other).main(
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
    Message::of(blocks).buttons(buttons).buttons([
        keep_button(language),
        play_the_computer(language),
        stop_button(language, own),
    ])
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

pub fn expired(language: Language, names: &Names, seek: &Seek) -> Message {
    let who = Naming::new(language, names)
        .pinging(&[seek.user])
        .address(seek.user);
    let again = intent(seek).main(language.catalog().label_wait_again());
    Message::from(say!(language, seek_lapsed, who)).buttons([again, play_the_computer(language)])
}

pub fn keep_button(language: Language) -> Button {
    SeekIntent::Offer.quiet(language.catalog().label_keep_playing())
}

pub fn stop_keeping_button(language: Language, regular: &Regular) -> Button {
    SeekIntent::StopKeeping(regular.id).quiet(language.catalog().label_stop_playing())
}

pub fn offer(
    language: Language,
    channel: ChannelId,
    terms: Terms,
    own: Option<&Regular>,
) -> Message {
    let rating = if terms.is_rated {
        say!(language, seek_maybe_rated)
    } else {
        language.rated(false)
    };
    let conditions = [
        say!(language, seek_players, 2_usize),
        language.pace(Some(terms.pace), terms.timeout),
        rating,
    ];
    let choice = |games: usize| {
        SeekIntent::Keep {
            games,
            terms: terms.digest(),
        }
        .main(say!(language, label_at_a_time, games).plain())
    };
    Message::from(say!(language, regular_offer, channel))
        .with([Block::Note(Text::join(conditions, DETAIL))])
        .with(own.map(|own| Block::Line(regular(language, own))))
        .buttons(
            (1..=Regular::MOST_GAMES)
                .map(choice)
                .chain(own.map(|own| stop_keeping_button(language, own))),
        )
}

pub fn regular(language: Language, regular: &Regular) -> Text {
    say!(language, regular_line, regular.channel, regular.wanted)
}

pub fn kept(language: Language, own: &Regular) -> Message {
    Message::from(regular(language, own).then(say!(language, regular_kept)))
        .buttons([stop_keeping_button(language, own)])
}

pub fn ended(naming: Naming, user: UserId, ending: Ending) -> Message {
    let language = naming.language;
    let who = naming.address(user);
    Message::from(match ending {
        Ending::Silence => say!(language, regular_silent, who),
        Ending::NewSettings => say!(language, regular_new_settings, who),
    })
    .buttons([keep_button(language)])
}
