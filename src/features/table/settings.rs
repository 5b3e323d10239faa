//! The panel with which a lobby's host changes its settings.

use jiff::SignedDuration;

use super::draft::Draft;
use super::intent::{NewGame, TableIntent};
use super::{options, view};
use crate::app::{Anchor, Answer, Context, Reply};
use crate::features::panel::{Setting, on_or_off, panel};
use crate::features::press::{Press, Pressable};
use crate::island::Size;
use crate::options::{HeadStartWish, Integer, Pace};
use crate::play::table::{Act, Lobby, Phase, Table};
use crate::rules::Seat;
use crate::typed::Handicap;
use crate::view::Opened;
use crate::view::{Language, say};

/// In minutes.
const PACES: [i64; 10] = [1, 5, 15, 60, 240, 720, 1440, 2880, 4320, 10_080];

pub fn show(cx: &Context, opened: Opened) -> Answer {
    let draft = Draft::load(cx)?;
    draft.rehearse(cx, Act::Change(draft.table().settings.clone().into()))?;
    current(cx, opened)
}

pub fn change(cx: &mut Context, wanted: &NewGame) -> Answer {
    let draft = Draft::load(cx)?;
    let settings = options::settings(cx, draft.table().settings.clone(), wanted, None)?;
    if settings != draft.table().settings {
        draft.act(cx, Act::Change(settings.into()))?.save(cx)?;
    }
    current(cx, None)
}

fn current(cx: &Context, opened: Opened) -> Answer {
    let (seen, language) = (cx.table()?, cx.language);
    let (table, Phase::Lobby(lobby @ Lobby { closed: false, .. })) =
        (&seen.table, &seen.table.phase)
    else {
        return Ok(Reply::step(say!(language, done)));
    };
    let open = |opened| TableIntent::Panel(opened).on(Anchor::Table(table.id));
    let message = view::settings(language, &seen, lobby);
    Ok(Reply::step(panel(
        language,
        message,
        list(language, table, lobby),
        opened,
        open,
    )))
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

fn list(language: Language, table: &Table, lobby: &Lobby) -> Vec<Setting> {
    let (catalog, now) = (language.catalog(), &table.settings);
    let size = now.size.unwrap_or(Size::for_players(now.players));
    let ask = |wanted: NewGame| TableIntent::Change(wanted.into()).on(Anchor::Table(table.id));
    macro_rules! set {
        ($option:ident) => {
            set!($option, |value| value)
        };
        ($option:ident, $wrap:expr) => {
            |value| {
                ask(NewGame {
                    $option: Some($wrap(value)),
                    ..NewGame::default()
                })
            }
        };
    }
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
