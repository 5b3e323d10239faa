//! Seed in, map out.

mod fairness;
mod harbors;
mod land;
mod name;
mod paths;
mod terrain;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use crate::rules::{Map, Post, Site};
use land::Land;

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

    fn harbors(self) -> usize {
        [4, 5, 7, 9, 12][self as usize]
    }
}

/// The same arguments always give the same island.
pub fn generate(size: Size, players: usize, seed: u64) -> Map {
    fairness::fairest(size, players, &mut Pcg64Mcg::seed_from_u64(seed))
}

/// A well-formed island, fair or not.
pub fn draft(size: Size, rng: &mut Pcg64Mcg) -> Map {
    loop {
        if let Some(map) = attempt(size, rng) {
            return map;
        }
    }
}

fn attempt(size: Size, rng: &mut Pcg64Mcg) -> Option<Map> {
    let land = Land::raise(size, rng)?;
    let paths = paths::lay(&land, rng)?;
    let harbors = harbors::found(&land, size.harbors(), rng)?;
    let terrain = terrain::cover(&land, rng);
    let sites = (land.points.iter().zip(terrain).enumerate()).map(|(index, (point, terrain))| Site {
        x: f64::from((point.x * 100.0).round()) + 100.0,
        y: f64::from((point.y * 100.0).round()) + 100.0,
        terrain,
        harbor: harbors.contains(Post::at(index)),
    });
    Map::new(name::invent(rng), sites.collect(), &paths).ok()
}
