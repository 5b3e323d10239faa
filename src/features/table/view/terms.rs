//! What a game is played on, and by which settings.

use super::subject::Subject;
use crate::island::Size;
use crate::play::table::{Lobby, Running};
use crate::play::{HeadStart, Receiver, Settings};
use crate::rules::{Map, Ties};
use crate::view::turn::DETAIL;
use crate::view::{Language, Text, say, verdict};

/// How things stand shows the swap, the ties and the head starts.
pub fn of_game(subject: &Subject, running: &Running) -> Text {
    let mut terms = terms(subject, Some(running.game.map()), running.rated);
    terms.extend(evening(subject, running.seats.chairs.len()));
    Text::join(terms, DETAIL)
}

pub fn of_lobby(subject: &Subject, lobby: &Lobby) -> Text {
    let language = subject.language;
    let table = subject.table;
    let settings = &table.settings;
    let players = if lobby.closed {
        lobby.seats.chairs.len()
    } else {
        settings.players
    };
    let mut terms = terms(subject, lobby.island.as_ref(), lobby.is_rated(settings));
    terms.extend(evening(subject, players));
    if lobby.has_swap(settings, table.origin, players) {
        terms.push(say!(language, lobby_swap));
    }
    match (settings.setup(players).ties, players) {
        (Ties::Later, 2) => terms.push(say!(language, lobby_ties_second)),
        (Ties::Later, _) => terms.push(say!(language, lobby_ties_later)),
        (Ties::Shared, 2) => terms.push(say!(language, lobby_ties_shared)),
        (Ties::Shared, _) => {}
    }
    terms.extend(
        settings
            .head_start
            .map(|wanted| head_start(subject, wanted)),
    );
    Text::join(terms, DETAIL)
}

fn evening(subject: &Subject, players: usize) -> Option<Text> {
    let language = subject.language;
    let evening = subject.table.settings.evening(players)?;
    let terms = [say!(language, lobby_evened)]
        .into_iter()
        .chain(verdict::head_starts(language, evening));
    Some(language.commas(terms))
}

fn head_start(subject: &Subject, wanted: HeadStart) -> Text {
    let language = subject.language;
    let naming = subject.naming;
    let HeadStart::Given { to, points } = wanted else {
        return say!(language, lobby_head_start_auto);
    };
    let points = usize::from(points);
    let who = match to {
        Receiver::Member(user) => naming.bold(user),
        Receiver::AllBut(user) => {
            return say!(
                language,
                lobby_head_start_against,
                points,
                naming.bold(user)
            );
        }
        Receiver::Computer => say!(language, news_the_computer),
        Receiver::Seat(seat) => Text::words(&language.colors()[seat.index()]),
    };
    say!(language, lobby_head_start, points, who)
}

fn terms(subject: &Subject, island: Option<&Map>, rated: bool) -> Vec<Text> {
    let language = subject.language;
    let settings = &subject.table.settings;
    let island = match settings.map.as_ref().or(island) {
        Some(map) => say!(
            language,
            lobby_own_island,
            Text::name(map.name()).bold(),
            map.posts().len()
        ),
        None => size(
            language,
            settings.size.unwrap_or(Size::for_players(settings.players)),
        ),
    };
    let mut terms = vec![
        island,
        match subject.table.seats().has_computer_seat() {
            true if settings.rated == Some(true) => say!(language, lobby_unrated_computer),
            false if !rated && !settings.is_rated() => rating(language, settings),
            _ => language.rated(rated),
        },
        language.pace(settings.pace, settings.timeout),
    ];
    terms.extend(settings.is_live().then(|| say!(language, lobby_live)));
    if !settings.cards {
        terms.push(say!(language, lobby_no_cards));
    }
    terms.extend(
        settings
            .markers
            .map(|markers| say!(language, lobby_markers, markers)),
    );
    terms
}

/// With the reason, if it would be rated elsewhere or on a new island.
pub fn rating(language: Language, settings: &Settings) -> Text {
    match settings.rated {
        None if !settings.has_new_island() => say!(language, lobby_unrated_known),
        None if settings.is_hidden && settings.is_standard() => {
            say!(language, lobby_unrated_hidden)
        }
        _ => language.rated(settings.is_rated()),
    }
}

pub fn size(language: Language, size: Size) -> Text {
    match size {
        Size::Tiny => say!(language, lobby_tiny, size.posts()),
        Size::Small => say!(language, lobby_small, size.posts()),
        Size::Medium => say!(language, lobby_medium, size.posts()),
        Size::Large => say!(language, lobby_large, size.posts()),
        Size::Huge => say!(language, lobby_huge, size.posts()),
    }
}
