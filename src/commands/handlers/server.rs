//! Commands for those who can manage the server.

use jiff::civil::Time;

use crate::app::{Anchor, App};
use crate::commands::argument::{ChannelOrForum, Forum, LanguageWish, Pace, Page, Reset};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::{ChannelId, Daily, Refusal, RoleId, ServerSettings, TableId, Tidiness, Timeout};
use crate::view::{self, Language, Naming};

options! {
    struct Settings {
        channel: Option<ChannelOrForum> = option_server_channel,
        remove_channel: Option<ChannelOrForum> = option_server_remove_channel,
        threads: Option<bool> = option_server_threads,
        forum: Option<Forum> = option_server_forum,
        pace: Option<Pace> = option_server_pace,
        timeout: Option<Timeout> = option_server_timeout,
        rated: Option<bool> = option_server_rated,
        tidy: Option<Tidiness> = option_server_tidy,
        role: Option<RoleId> = option_server_role,
        language: Option<LanguageWish> = option_server_language,
        puzzle_channel: Option<ChannelId> = option_server_puzzle_channel,
        puzzle_hour: Option<Time> = option_server_puzzle_hour,
        reset: Option<Reset> = option_server_reset,
    }
    struct Games { page: Option<Page> = option_page }
    struct End { game: u64 }
}

pub fn settings(app: &App, request: &Request, options: Settings) -> Answer {
    let now = request.call.now;
    let (settings, daily) = app.configure_server(&request.call, |settings, daily, zone| {
        match options.reset {
            Some(Reset::Channels) => settings.channels.clear(),
            Some(Reset::Forum) => settings.forum = None,
            Some(Reset::Role) => settings.role = None,
            Some(Reset::Puzzle) => *daily = None,
            Some(Reset::All) => {
                (*settings, *daily) = (
                    ServerSettings {
                        server: settings.server,
                        locale: settings.locale.take(),
                        ..ServerSettings::default()
                    },
                    None,
                )
            }
            None => {}
        }
        options.change(settings)?;
        if let Some(channel) = options.puzzle_channel {
            daily
                .get_or_insert_with(|| Daily::new(settings.server, channel, now))
                .move_to(channel, now);
        }
        if let Some(hour) = options.puzzle_hour {
            let daily = daily.as_mut().ok_or(Refusal::NoPuzzleChannel)?;
            (daily.hour, daily.zone) = (hour, zone);
            daily.schedule(now);
        }
        Ok(())
    })?;
    Ok(Reply::private(view::server::settings(
        request.language,
        &settings,
        daily.as_ref(),
    )))
}

impl Settings {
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
        if let Some(LanguageWish(wish)) = self.language {
            settings.language = wish.map(Language::locale);
        }
        Ok(())
    }
}

pub fn games(app: &App, request: &Request, Games { page }: Games) -> Answer {
    let roster = app.roster(&request.call, page.map_or(1, |page| page.0 as usize))?;
    Ok(Reply::step(view::games::roster(request.language, &roster)))
}

/// Its Confirm button is the game's own cancel.
pub fn end(app: &App, request: &Request, End { game }: End) -> Answer {
    request.call.managed_server()?;
    let seen = app.table(&request.call.anchored(Anchor::Table(TableId(game))))?;
    if !seen.table.is_open() {
        return Err(Refusal::Over.into());
    }
    if seen.table.seats().has_player(request.call.who.id) {
        return Err(Refusal::OwnGame.into());
    }
    Ok(Reply::private(
        view::question::cancel(Naming::new(request.language, &seen.names), &seen.table)
            .message(request.language),
    ))
}
