use serde::{Deserialize, Serialize};

use crate::play::UserId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RatingIntent {
    /// With `share`, these two post to the channel.
    Leaderboard {
        page: usize,
        share: bool,
    },
    Profile {
        member: Option<UserId>,
        share: bool,
    },
    PastGame,
}
