//! For those who can manage the server: its settings, and its games.

pub mod commands;
pub mod intent;
pub mod panel;
mod settings;
