//! Chartagon Competition for Discord and the terminal.
//!
//! The library's stable surface is the engine in [`rules`], and [`main`].

mod app;
mod bot;
mod cache;
mod cli;
mod computer;
mod config;
mod console;
mod discord;
mod editor;
mod features;
mod formats;
mod geometry;
mod island;
mod language;
mod lessons;
mod options;
mod play;
mod puzzle;
mod render;
#[warn(missing_docs)]
pub mod rules;
mod store;
mod typed;
mod view;

pub use cli::main;
pub use formats::FileError;

/// What this crate's own benchmarks need. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::computer::*;
    pub use crate::island::{IslandKind, Size, balance, draft, generate};
    pub use crate::play::Climb;
    pub use crate::play::head_start::between_levels;
    pub use crate::render::{Canvas, Focus, Labels, board, clear_caches, time_lapse};
    use crate::rules::{Map, Move, Position};

    /// The id of a move's button, for any position of a table.
    pub fn move_button(table: u64, played: Move) -> String {
        use crate::features::press::Pressable;
        let anchor = crate::app::Anchor::Table(crate::play::TableId(table));
        crate::bot::TableIntent::Play(played).on(anchor).id()
    }

    #[inline]
    pub fn legal(map: &Map, position: &Position) -> impl Iterator<Item = Move> + use<> {
        position.legal(map)
    }

    #[inline]
    pub fn play(map: &Map, position: &mut Position, legal: Move) {
        position.play(map, legal);
    }
}
