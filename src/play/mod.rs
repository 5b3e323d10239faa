//! Tables and the people at them. Pure: a state, an action and the time give a new state with news.
//!
//! The serde form of these types is the stored format, which `docs/formats.md` promises to keep.

mod ids;
mod lobby;
mod news;
mod refusal;
mod settings;
mod table;
mod turns;
mod votes;

pub use ids::{ChannelId, Person, Place, ServerId, TableId, UserId};
pub use lobby::IslandOrder;
pub use news::{News, Outbox};
pub use refusal::Refusal;
pub use settings::{Level, Order, Settings};
pub use table::{Chair, Stage, Table};
pub use votes::Motion;
