//! Pictures, with their words from the caller. The only user of image and imageproc.

mod backdrop;
mod badge;
mod board;
mod canvas;
mod coast;
mod encode;
mod field;
mod focus;
mod fold;
mod font;
mod graph;
mod header;
mod labels;
mod legend;
mod legible;

mod piece;
mod players;
mod plot;
mod rule_sheet;
mod scenery;
mod shapes;
mod sheet;
mod stencil;
#[cfg(test)]
mod tests;
mod text;
mod theme;

pub use board::{board, island};
pub use canvas::Canvas;
pub use encode::time_lapse;
pub use focus::Focus;
pub use graph::Graph;
pub use labels::{Labels, Words};
pub use rule_sheet::RuleSheet;
pub use sheet::Sheet;

/// Empties the caches, for measuring without them.
pub fn clear_caches() {
    backdrop::clear_cache();
    stencil::clear_cache();
    font::clear_cache();
}

#[cfg(test)]
pub use text::MISFITS;
