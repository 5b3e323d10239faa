//! What every feature stands on: the request's context and reply, the one way to change a stored
//! table, its delivery, and the queues for slow work. The time is always a value.

mod alarms;
mod backups;
mod call;
mod context;
mod delivery;
mod error;
mod hearing;
mod isolation;
mod job;
mod limits;
pub mod lookup;
pub mod names;
mod people;
pub mod preferences;
pub mod rate_limit;
mod reply;
mod restock;
pub mod results;
pub mod servers;
mod snapshot;
mod state;
pub mod stock;
#[cfg(test)]
mod tests;
mod update;
pub mod uptime;
mod venue;
mod work;

pub use call::{Anchor, Call, ChannelKind, CommandIds, Locales, Source};
pub use context::Context;
pub use delivery::notice::{Form, Notice};
pub use delivery::outgoing::{DeliveryError, NewThread, Outcome, Outgoing, Recipient, Sent, nonce};
pub use error::{Error, Need};
pub use hearing::{Hearing, Outage};
pub use isolation::{isolated, readable};
pub use job::{Job, Save, Tick, Work};
pub use limits::Limits;
pub use people::{are_apart, circumstances, has_blocked, is_unwelcome, ratings};
pub use reply::{Answer, Audience, Body, Continuation, Question, Reply, Search, Slow};
pub use restock::restock;
pub use results::Stakes;
pub use servers::ServerEvent;
pub use snapshot::Snapshot;
pub use state::App;
pub use update::{apply, save, send, update};
pub use work::claims::Claim;
pub use work::lanes::{Lane, LaneFull, Lanes};
pub use work::shared::SharedWork;
