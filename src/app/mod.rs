//! What every feature stands on: the request's context and reply, actions on a table, its delivery,
//! and the queues for slow work. The time is always a value.

mod alarms;
pub mod annals;
mod apply;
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
mod snapshot;
mod state;
pub mod stock;
mod venue;
mod work;

pub use alarms::Condition;
pub use apply::apply;
pub use call::{Anchor, Call, ChannelKind, CommandIds, Locales, Source};
pub use context::Context;
pub use delivery::outgoing::IsSpare;
pub use delivery::outgoing::{
    DeliveryError, NewThread, Outgoing, Recipient, SendResult, Sent, nonce,
};
pub use delivery::outgoing::{Fate, Remains};
pub use delivery::patience::{Patience, back_off};
pub use delivery::pending::{Form, PendingNews};
pub use error::{Error, Need};
pub use hearing::{Heard, Hearing, Outage};
pub use isolation::{isolated, latest, listed, readable};
pub use job::{Job, Save, Tick, Work};
pub use limits::Limits;
pub use people::{are_apart, circumstances, has_blocked, is_unwelcome, ratings};
pub use reply::{Audience, Body, Continuation, Question, Reply, ReplyResult, Search, Slow};
pub use restock::restock;
pub use results::Stakes;
pub use snapshot::Snapshot;
pub use state::App;
pub use work::claims::Claim;
pub use work::lanes::{Lane, LaneFull, Lanes};
pub use work::shared::SharedWork;
