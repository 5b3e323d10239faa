use serde::{Deserialize, Serialize};

use crate::play::SeekId;
use crate::play::seek::PaceWish;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SeekIntent {
    Play {
        players: Option<usize>,
        pace: PaceWish,
    },
    Stop(SeekId),
}
