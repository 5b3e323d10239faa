//! Tables and the people at them. Pure: a state, an action and the time give a new state with news.
//!
//! The serde form of these types is the stored format, which `docs/formats.md` promises to keep.

mod absence;
mod chair;
mod clock;
mod forget;
mod ids;
mod league;
mod lobby;
mod news;
mod outbox;
mod parking;
mod pings;
mod plan;
mod profile;
mod rating;
mod refusal;
mod rematch;
mod settings;
mod table;
mod turns;
mod votes;
mod zone;

pub use crate::computer::Level;
pub use chair::{Chair, Offer};
pub use clock::{Clock, Waiting};
pub use forget::anonymized;
pub use ids::{ChannelId, LeagueId, Person, Place, ServerId, TableId, UserId};
pub use league::{League, LeagueNews, Standing, Verdict};
pub use lobby::IslandOrder;
pub use news::{By, Letter, News};
pub use outbox::Outbox;
pub use parking::Barrier;
pub use plan::{Hold, Plan};
pub use profile::{Circumstances, DAY, Profile};
pub use rating::{Change, Rating};
pub use refusal::Refusal;
pub use settings::{Order, Settings, Timeout};
pub use table::{Stage, Table};
pub use votes::Motion;
pub use zone::Zone;
