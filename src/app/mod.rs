//! The authority: the one way to change state, the one tick, and the one way to speak unprompted.
//!
//! Everything here blocks, and takes the time as a value.

mod admission;
mod agenda;
mod alarms;
mod backups;
mod blocks;
mod call;
mod daily;
mod delivery;
mod fair_play;
mod forget;
mod hearing;
mod history;
mod leagues;
mod learning;
mod limits;
mod lookup;
mod maps;
mod matching;
mod names;
mod people;
mod preferences;
mod rate_limit;
mod results;
mod seeks;
mod servers;
mod snapshot;
mod state;
mod stock;
mod tables;
#[cfg(test)]
mod tests;
mod tick;
mod update;
mod uptime;
mod work;

pub use agenda::{Agenda, Listed, Roster};
pub use blocks::BlocklistSnapshot;
pub use call::{Anchor, Call, Error, Locales};
pub use daily::DailyPost;
pub use delivery::{Bulletin, Form, Mail, Notice, Opening, Sent, Undelivered};
pub use forget::repeat_erasures;
pub use hearing::{Hearing, Outage};
pub use history::{Career, Ladder};
pub use limits::Limits;
pub use maps::Atlas;
pub use results::Stakes;
pub use seeks::{Lapse, Sought, Waiting};
pub use servers::ServerEvent;
pub use snapshot::{LeagueSnapshot, Snapshot};
pub use state::App;
pub use tables::Changed;
pub use tick::Job;
pub use work::lanes::{Full, Lane, Lanes};
pub use work::shared::SharedWork;
