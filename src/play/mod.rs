//! Tables, leagues and the people in them. Pure: a state, an action and the time give events.

mod daily;
pub mod head_start;
mod ids;
pub mod league;
mod names;
mod practice;
mod profile;
mod ranking;
mod rating;
mod refusal;
mod settings;
mod student;
pub mod table;
mod zone;

pub use daily::{Daily, Success, puzzle_day};
pub use head_start::{HeadStart, Receiver};
pub use ids::{
    ChairId, ChannelId, InvitationId, LeagueId, MessageId, Place, PlanId, ServerId, TableId, UserId,
};
pub use names::{Names, Occupant, Person};
pub use practice::{Practice, Retry};
pub use profile::{Circumstances, DAY, Profile};
pub use ranking::{Ranking, Score};
pub use rating::{Change, Rating, Side, rate};
pub use refusal::Refusal;
pub use settings::{IslandOrder, Order, Settings, Timeout};
pub use student::{Attempt, Marks, Progress, Student, is_recent};
pub use zone::Zone;
