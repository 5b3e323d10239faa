//! A server's settings, for its managers.

use super::catalog::{Language, say};
use super::message::{Block, Message};
use super::table::pace;
use super::text::Text;
use crate::play::{Daily, ServerSettings, Tidiness};

pub fn settings(language: Language, settings: &ServerSettings, daily: Option<&Daily>) -> Message {
    let public = Language::of(settings.reads()).name();
    let mut lines = vec![
        match &settings.channels[..] {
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
            pace(language, settings.pace, settings.timeout),
            language.rated(settings.rated)
        ),
        match settings.tidiness {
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
    Message::of(lines.into_iter().map(Block::Line)).with([Block::Note(say!(language, server_how))])
}
