//! The way in: `/help`, the rules, and the list of commands.

pub mod commands;
pub mod greeting;
pub mod intent;
pub mod view;
