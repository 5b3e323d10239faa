//! A server's settings as they stand, with the buttons that change them.

use jiff::civil::{Time, time};

use super::intent::{Reset, ServerIntent, ServerOptions};
use crate::app::Context;
use crate::features::panel::{Setting, panel, setter};
use crate::features::person::panel::language_setting;
use crate::features::press::{Press, Pressable};
use crate::features::table::view::choices;
use crate::options::ChannelOrForum;
use crate::play::{Daily, Tidiness};
use crate::view::{Block, Button, Language, Message, Opened, Text, say};

pub fn message(cx: &Context, daily: Option<&Daily>, opened: Opened) -> Message {
    let language = cx.language;
    let settings = &cx.server;
    let public = Language::of(settings.reads()).name();
    let mut lines = vec![
        match &settings.channels[..] {
            [] if settings.has_lost_channels => say!(language, server_nowhere),
            [] => say!(language, server_anywhere),
            channels => say!(
                language,
                server_channels,
                language.and(channels.iter().copied())
            ),
        },
        match (settings.forum, settings.threads) {
            (Some(forum), _) => say!(language, server_forum, forum),
            (None, true) => say!(language, server_threads),
            (None, false) => say!(language, server_no_threads),
        },
        say!(
            language,
            server_usual,
            language.pace(settings.pace, settings.timeout),
            language.rated(settings.rated)
        ),
        if settings.rated && settings.rates_hidden {
            say!(language, server_hidden_rated)
        } else {
            say!(language, server_hidden_unrated)
        },
        match settings.tidiness {
            Tidiness::Auto => say!(language, server_tidy_auto),
            Tidiness::Shrink => say!(language, server_shrink),
            Tidiness::Delete => say!(language, server_delete),
            Tidiness::Keep => say!(language, server_keep),
        },
        settings
            .role
            .map_or(say!(language, server_no_role), |role| {
                say!(language, server_role, role)
            }),
        match settings.language {
            Some(_) => say!(language, settings_language, public),
            None => say!(language, settings_language_auto, public),
        },
        daily.map_or(say!(language, server_no_puzzle), |daily| {
            say!(
                language,
                server_puzzle,
                daily.channel,
                Text::words(daily.hour.strftime("%H:%M")),
                Text::words(&daily.zone)
            )
        }),
    ];
    lines.extend(
        daily
            .filter(|daily| daily.refused)
            .map(|_| say!(language, server_puzzle_refused)),
    );
    let message = Message::of(lines.into_iter().map(Block::Line))
        .with([Block::Note(say!(language, server_how))]);
    let message = panel(language, message, list(cx, daily), opened, |opened| {
        ServerIntent::Panel(opened).anywhere()
    });
    let is_closed = settings.has_lost_channels && opened.is_none();
    message.buttons(reopening(cx).into_iter().filter(|_| is_closed))
}

fn ask(wanted: ServerOptions) -> Press {
    ServerIntent::Settings(wanted.into()).anywhere()
}

/// For a server whose last channel for games has been deleted.
pub fn reopening(cx: &Context) -> [Button; 2] {
    let catalog = cx.language.catalog();
    let here = cx.call.parent.unwrap_or(cx.call.place.channel);
    setter!(ServerOptions, ask);
    [
        set!(channel)(ChannelOrForum(here)).main(catalog.label_allow_here()),
        set!(reset)(Reset::Channels).quiet(catalog.label_allow_anywhere()),
    ]
}

/// Of channels, buttons can name only the one that they are in.
fn list(cx: &Context, daily: Option<&Daily>) -> Vec<Setting> {
    let language = cx.language;
    let catalog = cx.language.catalog();
    let now = &cx.server;
    let here = cx.call.parent.unwrap_or(cx.call.place.channel);
    let hours = (0..24).map(|hour| time(hour, 0, 0, 0));
    setter!(ServerOptions, ask);
    let listing = |is_on| match is_on {
        true => set!(channel)(ChannelOrForum(here)),
        false if now.channels == [here] => set!(reset)(Reset::Channels),
        false => set!(remove_channel)(ChannelOrForum(here)),
    };
    let puzzle = |is_on| {
        if is_on {
            set!(puzzle_channel)(cx.call.place.channel)
        } else {
            set!(reset)(Reset::Puzzle)
        }
    };
    let listed = if now.channels.is_empty() {
        catalog.label_games_only_here()
    } else {
        catalog.label_games_here()
    };
    vec![
        Setting::switch(language, listed, now.channels.contains(&here), listing)
            .only_if(!now.has_lost_channels),
        Setting::switch(
            language,
            catalog.label_threads(),
            now.threads || now.forum.is_some(),
            set!(threads),
        ),
        choices::pace(language, now.pace, set!(pace)),
        Setting::choice(
            language,
            catalog.label_timeout(),
            now.timeout,
            set!(timeout),
        ),
        Setting::switch(language, catalog.label_rated(), now.rated, set!(rated)),
        Setting::switch(
            language,
            catalog.label_rated_hidden(),
            now.rated && now.rates_hidden,
            |is_on| ServerIntent::RateHidden(is_on).anywhere(),
        ),
        Setting::choice(language, catalog.label_tidy(), now.tidiness, set!(tidy)),
        language_setting(language, &now.language, set!(language)),
        Setting::switch(
            language,
            catalog.label_puzzle_here(),
            daily.is_some_and(|daily| daily.channel == cx.call.place.channel),
            puzzle,
        ),
        Setting::new(
            catalog.label_puzzle_hour(),
            daily.map_or(Time::midnight(), |daily| daily.hour),
            hours,
            |hour| hour.strftime("%H:%M").to_string(),
            set!(puzzle_hour),
        )
        .only_if(daily.is_some()),
        Setting::switch(language, catalog.label_role(), true, |_| {
            set!(reset)(Reset::Role)
        })
        .only_if(now.role.is_some()),
    ]
}
