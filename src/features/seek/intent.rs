use serde::{Deserialize, Serialize};

use crate::play::seek::PaceWish;
use crate::play::{RegularId, SeekId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SeekIntent {
    Play {
        players: Option<usize>,
        pace: PaceWish,
    },
    Stop(SeekId),
    /// Keep me playing: its terms, agreeing to those that were shown, and ending it.
    Offer,
    Keep {
        games: usize,
        terms: u64,
    },
    StopKeeping(RegularId),
}
