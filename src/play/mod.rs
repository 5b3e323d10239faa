//! Tables, leagues and the people in them. Pure: a state, an action and the time give events.

pub mod head_start;
mod ids;
pub mod league;
mod names;
mod profile;
mod ranking;
mod rating;
mod refusal;
mod settings;
pub mod table;
mod zone;

pub use head_start::{HeadStart, Receiver};
pub use ids::{
    ChairId, ChannelId, InvitationId, LeagueId, MessageId, Place, PlanId, ServerId, TableId, UserId,
};
pub use names::{Names, Occupant, Person};
pub use profile::{Circumstances, DAY, Profile};
pub use ranking::{Ranking, Score};
pub use rating::{Change, Rating, Side, rate};
pub use refusal::Refusal;
pub use settings::{IslandOrder, Order, Settings, Timeout};
pub use zone::Zone;
