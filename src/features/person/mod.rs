//! What concerns one person across all their games.

mod agenda;
mod blocks;
pub mod commands;
pub mod forget;
pub mod intent;
pub mod panel;
pub mod roster;
mod settings;
