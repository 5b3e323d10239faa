use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use crate::options::{ChannelOrForum, Forum, LanguageWish, Pace, choices, options};
use crate::play::{ChannelId, RoleId, Tidiness, Timeout};
use crate::view::Opened;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerIntent {
    Settings(Box<ServerOptions>),
    Panel(Opened),
    Games {
        page: usize,
    },
    EndGame,
    /// Whether games are rated also where not everybody can look.
    RateHidden(bool),
}

/// Which of a server's settings go back to their defaults.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Reset {
    Channels,
    Forum,
    Role,
    Puzzle,
    All,
}

choices!(Reset);

options! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct ServerOptions {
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
}
