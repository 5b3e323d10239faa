//! A person's settings as they stand, with the buttons that change them.

use jiff::Timestamp;
use jiff::civil::{Time, time};

use super::intent::{OwnSettings, PersonIntent};
use crate::features::panel::{Setting, on_or_off, panel, setter};
use crate::features::press::{Press, Pressable};
use crate::options::{LanguageWish, QuietHours};
use crate::play::{Locale, Profile, Zone};
use crate::view::{Block, Language, Message, Opened, Text, say};

/// From west to east. Any other has to be typed.
const ZONES: &str = "America/Los_Angeles America/Denver America/Mexico_City America/Chicago America/Bogota \
    America/New_York America/Sao_Paulo UTC Europe/London Africa/Lagos Europe/Berlin Africa/Johannesburg Europe/Athens \
    Europe/Istanbul Asia/Dubai Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Tokyo Australia/Brisbane Australia/Sydney \
    Pacific/Auckland";
const NIGHTS: [[i8; 2]; 7] = [[21, 6], [22, 7], [22, 8], [23, 7], [23, 8], [0, 8], [1, 10]];

pub fn message(language: Language, profile: &Profile, now: Timestamp, opened: Opened) -> Message {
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
    let message = Message::of(lines.into_iter().map(Block::Line))
        .with([Block::Note(say!(language, settings_how))]);
    panel(
        language,
        message,
        list(language, profile),
        opened,
        |opened| PersonIntent::Panel(opened).anywhere(),
    )
}

fn hour(time: Time) -> Text {
    Text::words(time.strftime("%H:%M"))
}

pub fn language_setting(
    language: Language,
    current: &Option<Locale>,
    choose: impl Fn(LanguageWish) -> Press,
) -> Setting {
    let all = Language::all()
        .map(|known| Some(known.locale()))
        .chain([None]);
    let label = |locale: &Option<Locale>| match locale {
        Some(_) => Language::of(locale.as_ref()).name().plain(),
        None => language.catalog().choice_name("auto"),
    };
    Setting::new(
        language.catalog().label_language(),
        current.clone(),
        all,
        label,
        |locale| choose(LanguageWish(locale)),
    )
}

fn list(language: Language, profile: &Profile) -> Vec<Setting> {
    let catalog = language.catalog();
    let city = |zone: &Zone| {
        zone.to_string()
            .rsplit('/')
            .next()
            .unwrap_or_default()
            .replace('_', " ")
    };
    let nights = NIGHTS
        .map(|night| Some(night.map(|hour| time(hour, 0, 0, 0))))
        .into_iter()
        .chain([None]);
    let night = |night: &Option<[Time; 2]>| {
        night.map_or(on_or_off(language, false), |night| {
            Text::join(night.map(hour), "–").plain()
        })
    };
    let ask = |wanted: OwnSettings| PersonIntent::Settings(wanted.into()).anywhere();
    setter!(OwnSettings, ask);
    vec![
        Setting::new(
            catalog.label_zone(),
            profile.zone.clone(),
            ZONES.split(' ').map(Zone::from_name),
            city,
            set!(timezone),
        ),
        Setting::new(
            catalog.label_quiet(),
            profile.quiet,
            nights,
            night,
            set!(quiet, QuietHours),
        ),
        Setting::switch(language, catalog.label_direct(), profile.direct, set!(dm)),
        Setting::switch(
            language,
            catalog.label_confirm_moves(),
            profile.confirms,
            set!(confirm),
        ),
        Setting::switch(
            language,
            catalog.label_forced(),
            profile.plays_forced,
            set!(forced),
        ),
        language_setting(language, &profile.language, set!(language)),
    ]
}
