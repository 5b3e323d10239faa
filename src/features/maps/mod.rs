//! A server's saved maps, and the way to the editor.

pub mod commands;
mod drawing;
pub mod intent;
pub mod library;
mod verdict;
mod view;
