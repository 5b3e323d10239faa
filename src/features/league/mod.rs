//! A season of games in threads: sign-up, rounds and standings.

pub mod actions;
pub mod commands;
pub mod intent;
pub mod jobs;
pub mod report;
mod result;
mod rounds;
pub mod snapshot;
pub mod standings;
mod view;
