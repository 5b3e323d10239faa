//! From the options of `/game new` to a game's settings.

use super::intent::NewGame;
use crate::app::{Context, Error};
use crate::features::maps::library::{self, read_upload, saved_map};
use crate::options::{COLORS, HeadStartWish, Integer, conflict};
use crate::play::{HeadStart, MapId, Receiver, Settings, UserId};
use crate::rules::Seat;
use crate::typed::{self, Handicap};
use crate::view::{Language, Text, say};

/// What the options leave open is as `usual`.
pub fn settings(
    cx: &Context,
    usual: Settings,
    options: &NewGame,
    saved: Option<MapId>,
) -> Result<Settings, Error> {
    let language = cx.language;
    let saved = match saved {
        Some(id) => Some(library::load(cx, id)?),
        None => saved_map(cx, options.saved_map.clone())?,
    };
    let (map, evenings) = match (&options.map, saved) {
        (Some(_), Some(_)) => return Err(conflict(language, "map", "saved-map").into()),
        (Some(file), None) => (Some(read_upload(language, file)?), Vec::new()),
        (None, Some(saved)) => (Some(saved.map.clone()), saved.evenings()),
        (None, None) => (None, usual.evenings),
    };
    if map.is_some() && options.size.is_some() {
        return Err(conflict(language, "map", "size").into());
    }
    if map.is_some() && options.seed.is_some() {
        return Err(conflict(language, "map", "seed").into());
    }
    let players = options.players.map_or(usual.players, Integer::get);
    Ok(Settings {
        players,
        size: options.size.or(usual.size),
        seed: options.seed.map(|seed| seed.0).or(usual.seed),
        map: map.or(usual.map),
        evenings,
        cards: options.cards.unwrap_or(usual.cards),
        markers: options
            .markers
            .map(|markers| markers.0 as u16)
            .or(usual.markers),
        order: options.order.unwrap_or(usual.order),
        pace: options.pace.map_or(usual.pace, |pace| pace.0),
        timeout: options.timeout.unwrap_or(usual.timeout),
        rated: options.rated.or(usual.rated),
        is_hidden: usual.is_hidden,
        swap: options.swap.or(usual.swap.filter(|_| players == 2)),
        ties: options.ties.or(usual.ties),
        head_start: match &options.head_start {
            Some(HeadStartWish(Some(wish))) => Some(head_start(cx, wish)?),
            Some(HeadStartWish(None)) => None,
            None => usual.head_start,
        },
    })
}

/// Any word reads as a name, so another language's are tried only now.
fn head_start(cx: &Context, wish: &Handicap) -> Result<HeadStart, Text> {
    let translated = |language: Language| {
        let Handicap::Points(who, points) = wish else {
            return None;
        };
        let english = language.to_english(&format!("{who} {points}"))?;
        read_head_start(cx, typed::head_start(&english).ok()?).ok()
    };
    read_head_start(cx, wish.clone())
        .or_else(|error| cx.languages().into_iter().find_map(translated).ok_or(error))
}

fn read_head_start(cx: &Context, wish: Handicap) -> Result<HeadStart, Text> {
    let Handicap::Points(who, points) = wish else {
        return Ok(HeadStart::Auto);
    };

    let call = &cx.call;
    let mention = || {
        who.strip_prefix("<@")?
            .trim_start_matches('!')
            .strip_suffix('>')?
            .parse()
            .ok()
    };
    let mut people = call.mentioned.iter().chain([&call.who]);
    let named = people.find(|person| typed::normalize(&person.name) == who.trim_start_matches('@'));
    let is_seat = |index: &usize| who == COLORS[*index] || who == format!("seat {}", index + 1);
    let to = match (who.as_str(), (0..Seat::LIMIT).find(is_seat)) {
        ("me" | "myself" | "i", _) => Receiver::Member(call.who.id),
        ("opponent" | "opponents" | "others" | "them", _) => Receiver::AllBut(call.who.id),
        ("computer", _) => Receiver::Computer,
        (_, Some(index)) => Receiver::Seat(Seat::at(index)),
        _ => {
            let member = mention().map(UserId).or(named.map(|person| person.id));
            Receiver::Member(
                member.ok_or_else(|| say!(cx.language, doubt_receiver, Text::name(&who)))?,
            )
        }
    };
    Ok(HeadStart::Given { to, points })
}
