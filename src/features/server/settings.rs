use super::intent::{Reset, ServerOptions};
use crate::app::{Context, Reply, ReplyResult, Source, readable};
use crate::options::{ChannelOrForum, LanguageWish};
use crate::play::{Daily, Profile, Refusal, ServerId, ServerSettings};
use crate::view::Opened;

pub fn change(cx: &mut Context, server: ServerId, options: &ServerOptions) -> ReplyResult {
    let now = cx.call.now;
    let mut settings = cx.server.clone();
    let mut daily = readable(cx.tx.get::<Daily>(server))?;
    match options.reset {
        Some(Reset::Channels) => {
            settings.channels.clear();
            settings.has_lost_channels = false;
        }
        Some(Reset::Forum) => settings.forum = None,
        Some(Reset::Role) => settings.role = None,
        Some(Reset::Puzzle) => daily = None,
        Some(Reset::All) => {
            settings = ServerSettings {
                server,
                locale: settings.locale,
                readers: settings.readers,
                ..ServerSettings::default()
            };
            daily = None;
        }
        None => {}
    }
    options.change(&mut settings)?;
    // The panel has a switch of its own for that.
    if cx.call.source == Source::Typed {
        settings.rates_hidden = options.rated.unwrap_or(settings.rates_hidden);
    }
    if let Some(channel) = options.puzzle_channel {
        // A button names its own channel, which no option has checked.
        if channel == cx.call.place.channel {
            cx.check_place(false)?;
        }
        daily
            .get_or_insert_with(|| Daily::new(server, channel, now))
            .move_to(channel, now);
    }
    if let Some(hour) = options.puzzle_hour {
        let daily = daily.as_mut().ok_or(Refusal::NoPuzzleChannel)?;
        let manager = readable(cx.tx.get::<Profile>(cx.user()))?.unwrap_or_default();
        daily.hour = hour;
        daily.zone = manager.zone;
        daily.schedule(now);
    }
    cx.tx.put(&settings)?;
    match &daily {
        Some(daily) => cx.tx.put(daily)?,
        None => cx.tx.remove::<Daily>(server)?,
    }
    cx.server = settings;
    show(cx, server, None)
}

pub fn rate_hidden(cx: &mut Context, server: ServerId, is_on: bool) -> ReplyResult {
    cx.server.rates_hidden = is_on;
    cx.server.rated |= is_on;
    cx.tx.put(&cx.server)?;
    show(cx, server, None)
}

pub fn show(cx: &Context, server: ServerId, opened: Opened) -> ReplyResult {
    let daily = readable(cx.tx.get::<Daily>(server))?;
    Ok(Reply::step(super::panel::message(
        cx,
        daily.as_ref(),
        opened,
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
        settings.has_lost_channels &= channels.is_empty();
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
