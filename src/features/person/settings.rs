//! A person's settings and absences.

use jiff::SignedDuration;

use super::intent::OwnSettings;
use crate::app::{Context, Reply, ReplyResult};
use crate::features::gate::send;
use crate::play::table::Action;
use crate::play::{Profile, TableId, Zone};
use crate::store::Index;
use crate::typed;
use crate::view::{Choice, Language, Opened, say};

pub fn change(cx: &mut Context, options: OwnSettings) -> ReplyResult {
    let mut profile = cx.own(Profile::new)?;
    profile.locale = cx.call.locales.own.clone().or(profile.locale);
    profile.zone = options.timezone.unwrap_or(profile.zone);
    profile.quiet = options.quiet.map_or(profile.quiet, |quiet| quiet.0);
    profile.direct = options.dm.unwrap_or(profile.direct);
    profile.confirms = options.confirm.unwrap_or(profile.confirms);
    profile.plays_forced = options.forced.unwrap_or(profile.plays_forced);
    profile.language = options.language.map_or(profile.language, |wish| wish.0);
    cx.tx.put(&profile)?;
    // That moves their deadlines to suit it.
    for id in cx.tx.all(Index::Playing(cx.user()))? {
        send(cx.tx, TableId(id), Action::Refresh, cx.call.now)?;
    }
    show(cx, None)
}

pub fn show(cx: &Context, opened: Opened) -> ReplyResult {
    let profile = cx.own(Profile::new)?;
    let language = Language::of(profile.reads().or(cx.call.locales.own.as_ref()));
    Ok(Reply::step(super::panel::message(
        language,
        &profile,
        cx.call.now,
        opened,
    )))
}

/// A length of zero ends an absence.
pub fn go_away(cx: &mut Context, length: SignedDuration) -> ReplyResult {
    let who = cx.user();
    let now = cx.call.now;
    let language = cx.language;
    let mut profile = cx.own(Profile::new)?;
    let tables = cx.tx.all(Index::Playing(who))?;
    profile.go_away(length, now)?;
    if length.is_positive() && !tables.is_empty() {
        cx.app.rate_limits.absences.spend(who, 1, now)?;
    }
    cx.tx.put(&profile)?;
    let until = profile.away_until(now);
    for id in tables {
        send(cx.tx, TableId(id), Action::Away { who, until }, now)?;
    }
    Ok(Reply::private(match until {
        Some(until) => say!(
            language,
            away_begun,
            language.span(until.duration_since(now)),
            until
        )
        .then(say!(language, away_not_live)),
        None => say!(language, away_ended),
    }))
}

pub fn suggest_zones(_: &Context, typed: &str) -> Vec<Choice> {
    let choice = |zone: Zone| Choice::new(zone.to_string(), zone);
    typed::zones(typed).into_iter().map(choice).collect()
}
