//! Seed in, map out.

mod draft;
mod fairness;
mod harbors;
mod land;
mod name;
mod paths;
mod terrain;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use crate::rules::Map;
use draft::{Draft, persist};

/// How large an island is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Size {
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
}

impl Size {
    pub fn for_players(players: usize) -> Self {
        match players {
            ..=2 => Self::Small,
            3 => Self::Medium,
            _ => Self::Large,
        }
    }

    pub fn posts(self) -> usize {
        [20, 32, 48, 70, 99][self as usize]
    }

    /// Columns and rows of the frame. Few columns keep the numbers large on a phone.
    fn frame(self) -> (i32, i32) {
        [(7, 5), (8, 6), (9, 8), (10, 10), (11, 12)][self as usize]
    }

    /// The more there are, the less it counts to land first.
    fn harbors(self) -> RangeInclusive<usize> {
        [5..=7, 7..=10, 7..=11, 9..=13, 12..=16][self as usize].clone()
    }
}

/// The same arguments always give the same island.
pub fn generate(size: Size, players: usize, seed: u64) -> Map {
    fairness::fairest(size, players, &mut Pcg64Mcg::seed_from_u64(seed))
}

/// A well-formed island, fair or not.
pub fn draft(size: Size, rng: &mut Pcg64Mcg) -> Map {
    persist(|| Draft::new(size, rng).map())
}
