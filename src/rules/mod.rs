//! The rules of the game. Pure: no I/O, clock or randomness.

mod ending;
mod game;
mod illegal;
mod map;
mod moves;
mod outlook;
mod position;
mod post;
mod seat;
mod setup;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use game::{Game, Turn};
pub use illegal::{Illegal, Obstacle};
pub use map::{Map, MapError, Site, Terrain};
pub use moves::{Card, Move, NotationError};
pub(crate) use outlook::Threat;
pub use position::Position;
pub use post::{Post, PostSet};
pub use seat::Seat;
pub use setup::{Setup, SetupError, Ties};
