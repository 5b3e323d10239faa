use serde::{Deserialize, Serialize};

use crate::options::{Absence, LanguageWish, QuietHours, options};
use crate::play::{Fingerprint, UserId, Zone};
use crate::view::Opened;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PersonIntent {
    Games {
        page: usize,
    },
    Settings(Box<OwnSettings>),
    Panel(Opened),
    /// Without a length, it says how.
    Away(Option<Absence>),
    Block(UserId),
    Unblock(Fingerprint),
    Blocks {
        page: usize,
    },
    Forget,
    /// The running games of others, and following one.
    Watch {
        page: usize,
    },
    Follow,
}

options! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct OwnSettings {
        timezone: Option<Zone> = option_timezone,
        quiet: Option<QuietHours> = option_quiet,
        dm: Option<bool> = option_dm,
        confirm: Option<bool> = option_confirm,
        forced: Option<bool> = option_forced,
        language: Option<LanguageWish> = option_language,
    }
}
