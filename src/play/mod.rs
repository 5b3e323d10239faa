//! Tables, leagues and the people in them. Pure: a state, an action and the time give events.

pub mod access;
pub mod annals;
mod blocklist;
mod climb;
mod daily;
pub mod delivery;
mod fingerprint;
pub mod head_start;
mod ids;
pub mod league;
mod names;
mod outbox;
mod profile;
mod ranking;
mod rating;
mod refusal;
pub mod regular;
mod saved_map;
pub mod seek;
mod server_settings;
mod settings;
mod student;
pub mod table;
mod zone;

pub use blocklist::{Block, Blocklist};
pub use climb::{Climb, Opponent};
pub use daily::{Daily, Success, is_recent, puzzle_day};

pub use head_start::{HeadStart, Receiver};
pub use ids::{
    ChairId, ChannelId, Fingerprint, InvitationId, LeagueId, Locale, MapId, MessageId, Place,
    PlanId, RegularId, RoleId, SeekId, ServerId, Shard, TableId, UserId,
};
pub use names::{Names, Occupant, Person};
pub use outbox::{Numbered, Outbox};
pub use profile::{Circumstances, DAY, Profile};
pub use ranking::{Ranking, Score};
pub use rating::{Change, Rating, proven_skill, rate, tally};
pub use refusal::Refusal;
pub use saved_map::SavedMap;
pub use server_settings::{Readers, ServerSettings, Tidiness};
pub use settings::{IslandOrder, Order, Settings, Timeout};
pub use student::{Attempt, Marks, Progress, Student};
pub use zone::Zone;
