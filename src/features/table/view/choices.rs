//! The settings that a lobby's host can change, and what they have changed.

use jiff::SignedDuration;

use crate::app::Anchor;
use crate::features::panel::{Setting, on_or_off, setter};
use crate::features::press::{Press, Pressable};
use crate::features::table::intent::{NewGame, TableIntent};
use crate::island::Size;
use crate::options::{HeadStartWish, Integer, Pace};
use crate::play::Settings;
use crate::play::table::{Lobby, Table};
use crate::rules::Seat;
use crate::typed::Handicap;
use crate::view::turn::DETAIL;
use crate::view::{Language, Text, say};

/// In minutes.
const PACES: [i64; 10] = [1, 5, 15, 60, 240, 720, 1440, 2880, 4320, 10_080];

/// "Changed: Pace 2 days → 1 minute", for every setting that a guest may have seen otherwise.
pub fn changes(language: Language, table: &Table, lobby: &Lobby) -> Option<Text> {
    let at = |settings: &Settings| list(language, table, lobby, settings);
    let earlier = Vec::from_iter(lobby.earlier.iter().rev().map(at));
    let change =
        |(index, now): (usize, Setting)| earlier.iter().find_map(|then| now.since(&then[index]));
    let changes = Vec::from_iter(
        at(&table.settings)
            .into_iter()
            .enumerate()
            .filter_map(change),
    );
    (!changes.is_empty()).then(|| say!(language, lobby_changed, Text::join(changes, DETAIL)))
}

pub fn pace(
    language: Language,
    current: Option<SignedDuration>,
    choose: impl Fn(Pace) -> Press,
) -> Setting {
    let paces = PACES
        .map(|minutes| Some(SignedDuration::from_mins(minutes)))
        .into_iter()
        .chain([None]);
    let label = |pace: &Option<_>| {
        pace.map_or(on_or_off(language, false), |pace| {
            language.span(pace).plain()
        })
    };
    Setting::new(
        language.catalog().label_pace(),
        current,
        paces,
        label,
        |pace| choose(Pace(pace)),
    )
}

/// As they stand by `now`.
pub fn list(language: Language, table: &Table, lobby: &Lobby, now: &Settings) -> Vec<Setting> {
    let catalog = language.catalog();
    let size = now.size.unwrap_or(Size::for_players(now.players));
    let ask = |wanted: NewGame| TableIntent::Change(wanted.into()).on(Anchor::Table(table.id));
    setter!(NewGame, ask);
    vec![
        Setting::new(
            catalog.label_players(),
            now.players,
            lobby.taken().max(2)..=Seat::LIMIT,
            usize::to_string,
            set!(players, |count| Integer(count as u64)),
        ),
        Setting::choice(language, catalog.label_island(), size, set!(size))
            .only_if(now.map.is_none()),
        pace(language, now.pace, set!(pace)),
        Setting::choice(
            language,
            catalog.label_timeout(),
            now.timeout,
            set!(timeout),
        )
        .only_if(now.pace.is_some()),
        Setting::switch(language, catalog.label_rated(), now.is_rated(), set!(rated))
            .only_if(!lobby.seats.has_computer_seat()),
        Setting::switch(language, catalog.label_cards(), now.cards, set!(cards)),
        Setting::switch(
            language,
            catalog.label_swap(),
            lobby.has_swap(now, table.origin, now.players),
            set!(swap),
        )
        .only_if(now.players == 2),
        Setting::choice(language, catalog.label_order(), now.order, set!(order)),
        Setting::choice(
            language,
            catalog.label_ties(),
            now.setup(now.players).ties,
            set!(ties),
        ),
        Setting::switch(
            language,
            catalog.label_head_start(),
            now.head_start.is_some(),
            set!(head_start, |is_on: bool| HeadStartWish(
                is_on.then_some(Handicap::Auto)
            )),
        ),
    ]
}
