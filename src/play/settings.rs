use serde::{Deserialize, Serialize};

use crate::formats::Embedded;
use crate::island::Size;
use crate::rules::{Map, Setup};

/// What was asked for in `/game new`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub players: usize,
    pub size: Option<Size>,
    pub seed: Option<u64>,
    /// A user's own map.
    pub map: Option<Embedded<Map>>,
    pub cards: bool,
    pub markers: Option<u16>,
    pub order: Order,
    /// The time for a turn.
    pub pace: Option<jiff::SignedDuration>,
    pub timeout: Timeout,
    pub rated: Option<bool>,
}

impl Default for Settings {
    fn default() -> Self {
        let (size, seed, map, markers, order, timeout, rated) = Default::default();
        Self {
            players: 2,
            cards: true,
            pace: Some(super::DAY * 2),
            size,
            seed,
            map,
            markers,
            order,
            timeout,
            rated,
        }
    }
}

/// What happens when the time for a turn runs out.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Timeout {
    #[default]
    Computer,
    Wait,
    Resign,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    #[default]
    Random,
    Joined,
}

impl Settings {
    pub fn setup(&self, players: usize) -> Setup {
        Setup {
            players,
            cards: self.cards,
            markers: self.markers,
        }
    }
}
