//! All that a front end does to the game: it makes requests, and it drives the jobs of a tick.

mod driver;
mod request;
mod servers;
#[cfg(test)]
mod tests;
mod tick;
mod uptime;

pub use driver::{FrontEnd, drive};
pub use request::{Input, LocalizedReply, handle, reopen, resume, suggest};
pub use servers::{ServerEvent, note, open_tables};
pub use tick::tick;

pub use crate::features::command::Command;
pub use crate::features::dispatch::{GROUPS, commands, find};
pub use crate::features::help::view::{greeting, test_picture};
pub use crate::features::person::forget::repeat_erasures;
pub use crate::features::table::intent::TableIntent;
pub use crate::features::table::jobs::post;
pub use crate::features::table::view::{live, receipt, remains};
