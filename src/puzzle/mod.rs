//! Endings from self-play in which exactly one move wins. Pure, and reproducible from a seed.

mod defence;
mod mining;
mod rating;
#[cfg(test)]
mod tests;
mod theme;

pub use defence::{Soundness, judge};
pub use mining::{Puzzle, daily_seed, mine};
pub use theme::Theme;
