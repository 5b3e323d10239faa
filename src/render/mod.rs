//! Pictures, with their words from the caller. The only user of image and imageproc.

mod backdrop;
mod board;
mod canvas;
mod coast;
mod deflate;
mod encode;
mod field;
mod font;
mod graph;
mod labels;
mod lesson;
mod panel;
mod piece;
mod plot;
mod scenery;
mod shapes;
mod sheet;
mod stencil;
#[cfg(test)]
mod tests;
mod text;
mod theme;

pub use board::{Focus, board};
pub use canvas::Canvas;
pub use encode::time_lapse;
pub use graph::Graph;
pub use labels::{Labels, Words};
pub use lesson::{LessonWords, lesson};
pub use sheet::Sheet;

/// Empties the caches, for measuring without them.
pub fn clear_caches() {
    backdrop::clear_cache();
    stencil::clear_cache();
}
