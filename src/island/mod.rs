//! Seed in, map out.

mod choice;
mod draft;
mod fairness;
mod harbors;
mod land;
mod likeness;
mod name;
mod paths;
mod size;
mod terrain;
#[cfg(test)]
mod tests;

pub use choice::{Island, IslandKind};
pub use draft::draft;
pub use fairness::generate;
pub use likeness::resembles;
pub use size::Size;
