//! A server's saved maps.

pub mod commands;
pub mod intent;
pub mod library;
mod view;
