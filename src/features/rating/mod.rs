//! Looking back: the leaderboard, profiles and past games.

pub mod commands;
pub mod intent;
pub mod months;
mod view;
