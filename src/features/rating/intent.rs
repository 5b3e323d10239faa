use serde::{Deserialize, Serialize};

use crate::play::UserId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RatingIntent {
    /// With `share`, these two post to the channel.
    Leaderboard {
        period: Period,
        page: usize,
        share: bool,
    },
    Profile {
        member: Option<UserId>,
        share: bool,
    },
    PastGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Period {
    Month,
    AllTime,
    Champions,
}

impl Period {
    pub fn page(self, page: usize) -> RatingIntent {
        RatingIntent::Leaderboard {
            period: self,
            page,
            share: false,
        }
    }
}
