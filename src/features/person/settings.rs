//! A person's settings and absences.

use jiff::civil::Time;
use jiff::{SignedDuration, Timestamp};

use super::intent::OwnSettings;
use crate::app::{Answer, Context, Reply, send};
use crate::play::table::Action;
use crate::play::{Profile, TableId, Zone};
use crate::store::{Index, StoreError};
use crate::typed;
use crate::view::{Block, Choice, Language, Message, Text, say};

fn profile(cx: &Context) -> Result<Profile, StoreError> {
    Ok(cx
        .tx
        .get(cx.user())?
        .unwrap_or_else(|| Profile::new(cx.user())))
}

pub fn change(cx: &mut Context, options: OwnSettings) -> Answer {
    let mut profile = profile(cx)?;
    profile.locale = cx.call.locales.own.clone().or(profile.locale);
    profile.zone = options.timezone.unwrap_or(profile.zone);
    profile.quiet = options.quiet.map_or(profile.quiet, |quiet| quiet.0);
    profile.direct = options.dm.unwrap_or(profile.direct);
    profile.confirms = options.confirm.unwrap_or(profile.confirms);
    profile.plays_forced = options.forced.unwrap_or(profile.plays_forced);
    profile.language = options.language.map_or(profile.language, |wish| wish.0);
    cx.tx.put(&profile)?;
    // That moves their deadlines to suit it.
    for id in cx.tx.newest(Index::Playing(cx.user()), usize::MAX)? {
        send(cx.tx, TableId(id), Action::Refresh, cx.call.now)?;
    }
    Ok(Reply::private(message(
        Language::of(profile.reads()),
        &profile,
        cx.call.now,
    )))
}

/// A length of zero ends an absence.
pub fn go_away(cx: &mut Context, length: SignedDuration) -> Answer {
    let (who, now, language) = (cx.user(), cx.call.now, cx.language);
    let (mut profile, tables) = (profile(cx)?, cx.tx.newest(Index::Playing(who), usize::MAX)?);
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
    let choice = |zone: Zone| Choice {
        label: zone.to_string(),
        value: zone.to_string(),
    };
    typed::zones(typed).into_iter().map(choice).collect()
}

fn message(language: Language, profile: &Profile, now: Timestamp) -> Message {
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
