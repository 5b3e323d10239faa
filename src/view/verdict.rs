//! How fair a map is, in words.

use super::text::Text;
use super::turn::DETAIL;
use super::{Language, say};
use crate::island::balance::{Balance, Evening, suited_players};
use crate::rules::{Map, Ties};

pub fn suits(language: Language, map: &Map) -> Text {
    say!(
        language,
        verdict_suits,
        language.or(suited_players(map).map(Text::words))
    )
}

/// Each seat's share, what to make of them, and how they came about.
pub fn balance(language: Language, balance: &Balance) -> Text {
    let percent = |share: f64| (100.0 * share).round() as usize;
    let share =
        |(seat, &share): (usize, &f64)| say!(language, verdict_share, seat + 1, percent(share));
    let shares = Text::join(balance.shares.iter().enumerate().map(share), DETAIL);
    let finding = match balance.is_lopsided() {
        true => say!(language, verdict_lopsided, balance.players(), shares),
        false => say!(language, verdict_fair, balance.players(), shares),
    };
    let evened = balance
        .evening
        .as_ref()
        .map(|evening| say!(language, verdict_evened, terms(language, evening)));
    finding.then(evened.unwrap_or_default()).then(say!(
        language,
        verdict_margin,
        balance.games,
        percent(balance.margin())
    ))
}

/// After evening, if any of them is still lopsided.
pub fn shortfall(language: Language, verdict: &[Balance]) -> Option<Text> {
    let lopsided = verdict.iter().filter(|balance| balance.is_lopsided());
    let players = Vec::from_iter(lopsided.map(|balance| Text::words(balance.players())));
    (!players.is_empty()).then(|| say!(language, verdict_falls_short, language.or(players)))
}

fn terms(language: Language, evening: &Evening) -> Text {
    let ties = match evening.ties {
        Ties::Later => say!(language, lobby_ties_later),
        Ties::Shared => say!(language, lobby_ties_shared),
    };
    let no_swap = (evening.players() == 2).then(|| say!(language, verdict_no_swap));
    language.commas(head_starts(language, evening).chain([ties]).chain(no_swap))
}

pub fn head_starts(language: Language, evening: &Evening) -> impl Iterator<Item = Text> {
    let given = (1_usize..)
        .zip(&evening.head_start)
        .filter(|(_, points)| **points > 0);
    given.map(move |(seat, &points)| {
        say!(
            language,
            lobby_head_start,
            usize::from(points),
            say!(language, verdict_seat, seat)
        )
    })
}
