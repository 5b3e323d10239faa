use jiff::SignedDuration;

use super::profile::DAY;
use crate::island::Size;
use crate::rules::{Map, Setup};

/// What was asked for in `/game new`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub players: usize,
    pub size: Option<Size>,
    pub seed: Option<u64>,
    /// A user's own map.
    pub map: Option<Map>,
    pub cards: bool,
    pub markers: Option<u16>,
    pub order: Order,
    /// The time for a turn.
    pub pace: Option<SignedDuration>,
    pub timeout: Timeout,
    pub rated: Option<bool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: 2,
            size: None,
            seed: None,
            map: None,
            cards: true,
            markers: None,
            order: Order::default(),
            pace: Some(DAY * 2),
            timeout: Timeout::default(),
            rated: None,
        }
    }
}

impl Settings {
    pub fn setup(&self, players: usize) -> Setup {
        Setup {
            players,
            cards: self.cards,
            markers: self.markers,
        }
    }

    /// `random` is cut to a seed that is short enough to pass on.
    pub fn seed_or(&self, random: u64) -> u64 {
        self.seed.unwrap_or(random % 1_000_000_000)
    }

    pub fn island_order(&self, players: usize, seed: u64) -> IslandOrder {
        IslandOrder {
            size: self.size.unwrap_or(Size::for_players(players)),
            players,
            seed,
        }
    }
}

/// The island that a game needs in order to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IslandOrder {
    pub size: Size,
    pub players: usize,
    pub seed: u64,
}

/// What happens when the time for a turn runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Timeout {
    #[default]
    Computer,
    Wait,
    Resign,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    #[default]
    Random,
    Joined,
}
