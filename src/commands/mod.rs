//! Requests in, replies out. Knows neither Discord nor the terminal.

mod argument;
pub mod buttons;
mod command;
mod dispatch;
mod handlers;
mod line;
mod list;
mod options;
mod reply;
mod request;
#[cfg(test)]
mod tests;
mod venue;

pub use argument::{Args, ChannelUse, Kind, Value};
pub use command::Command;
pub use dispatch::{handle, prepare, resume, suggest};
pub use list::{GROUPS, SERVER_ONLY, find, listed};
pub use options::Param;
pub use reply::{Audience, Reply, Search, Slow};
pub use request::{ChannelKind, CommandIds, Invocation, Request};
