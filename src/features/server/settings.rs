use super::intent::{Reset, ServerOptions};
use crate::app::{Answer, Context, Reply, readable};
use crate::features::table::view::terms::pace;
use crate::options::{ChannelOrForum, LanguageWish};
use crate::play::{Daily, Profile, Refusal, ServerId, ServerSettings, Tidiness};
use crate::view::{Block, Language, Message, Text, say};

pub fn change(cx: &mut Context, server: ServerId, options: &ServerOptions) -> Answer {
    let (now, mut settings, mut daily) = (
        cx.call.now,
        cx.server.clone(),
        readable(cx.tx.get::<Daily>(server))?,
    );
    match options.reset {
        Some(Reset::Channels) => settings.channels.clear(),
        Some(Reset::Forum) => settings.forum = None,
        Some(Reset::Role) => settings.role = None,
        Some(Reset::Puzzle) => daily = None,
        Some(Reset::All) => {
            (settings, daily) = (
                ServerSettings {
                    server,
                    locale: settings.locale,
                    readers: settings.readers,
                    ..ServerSettings::default()
                },
                None,
            )
        }
        None => {}
    }
    options.change(&mut settings)?;
    if let Some(channel) = options.puzzle_channel {
        daily
            .get_or_insert_with(|| Daily::new(server, channel, now))
            .move_to(channel, now);
    }
    if let Some(hour) = options.puzzle_hour {
        let daily = daily.as_mut().ok_or(Refusal::NoPuzzleChannel)?;
        let manager = readable(cx.tx.get::<Profile>(cx.user()))?.unwrap_or_default();
        (daily.hour, daily.zone) = (hour, manager.zone);
        daily.schedule(now);
    }
    cx.tx.put(&settings)?;
    match &daily {
        Some(daily) => cx.tx.put(daily)?,
        None => cx.tx.remove::<Daily>(server)?,
    }
    Ok(Reply::private(message(
        cx.language,
        &settings,
        daily.as_ref(),
    )))
}

impl ServerOptions {
    fn change(&self, settings: &mut ServerSettings) -> Result<(), Refusal> {
        let channels = &mut settings.channels;
        if let Some(ChannelOrForum(added)) = self.channel
            && !channels.contains(&added)
        {
            channels.push(added);
        }
        if let Some(ChannelOrForum(removed)) = self.remove_channel {
            if *channels == [removed] {
                return Err(Refusal::LastChannel);
            }
            channels.retain(|&channel| channel != removed);
        }
        if channels.len() > ServerSettings::CHANNEL_LIMIT {
            return Err(Refusal::TooManyChannels);
        }
        settings.threads = self.threads.unwrap_or(settings.threads);
        settings.forum = self
            .forum
            .as_ref()
            .map(|forum| forum.0)
            .or(settings.forum.filter(|_| self.threads != Some(false)));
        settings.pace = self.pace.map_or(settings.pace, |pace| pace.0);
        settings.timeout = self.timeout.unwrap_or(settings.timeout);
        settings.rated = self.rated.unwrap_or(settings.rated);
        settings.tidiness = self.tidy.unwrap_or(settings.tidiness);
        settings.role = self.role.or(settings.role);
        if let Some(LanguageWish(wish)) = &self.language {
            settings.language = wish.clone();
        }
        Ok(())
    }
}

fn message(language: Language, settings: &ServerSettings, daily: Option<&Daily>) -> Message {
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
    Message::of(lines.into_iter().map(Block::Line)).with([Block::Note(say!(language, server_how))])
}
