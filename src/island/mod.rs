//! Seed in, map out.

mod draft;
mod fairness;
mod harbors;
mod land;
mod name;
mod paths;
mod size;
mod terrain;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::rules::Map;
pub use draft::draft;
pub use size::Size;

/// The same arguments always give the same island.
pub fn generate(size: Size, players: usize, seed: u64) -> Map {
    fairness::fairest(size, players, &mut Pcg64Mcg::seed_from_u64(seed))
}
