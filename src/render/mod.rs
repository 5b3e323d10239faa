//! Pictures. The only user of image and imageproc.
//!
//! - **One palette.** Pictures are drawn straight into 8-bit indexes, and smooth edges come from a table of
//!   blends. Shapes and letters are rasterised once and kept as runs.
//! - **Text.** cosmic-text shapes a line with the embedded fonts alone, and `legible` first replaces what they lack.
//! - **Made for previews.** A board is 960 pixels wide, and the header, players and legend take 178 of its
//!   height. On generated islands a marker is at least 16 pixels across when the board is shown 360 wide, and
//!   up to `large` also within 550 x 350.
//! - **Layout.** `plot` scales a map to the frame and parts crowded posts. `fold` first bends a map of up to
//!   four long rows into lanes.
//! - **Marks.** `focus` decides what each post shows, from the rules alone. `piece` draws rings and starbursts
//!   beneath the paths, and pins badges where a post's rim is most free. Shape or lightness backs every color.
//! - **A coarse coast.** Land, shallows and terrain are distance fields with a sample every 8 pixels, and only
//!   the cells on an outline are worked pixel by pixel. A majority filter removes slivers, and labelling the
//!   patches removes specks.
//! - **One pass of zlib-rs.** At level 2, in large pieces.
//! - **Bounded caches.** 8 backdrops of at most 1.6 MB, 1,024 shapes and letters, and as many shaped lines.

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
pub use labels::Labels;
pub use rule_sheet::rule_sheet;
pub use shapes::post_shapes;
pub use sheet::Sheet;
pub use theme::inks;

/// Where a board has each post, in widths of the board.
pub fn places(map: &crate::rules::Map) -> Vec<glam::Vec2> {
    let plot = plot::Plot::new(map);
    map.posts()
        .iter()
        .map(|post| plot.at(post) / plot::WIDTH)
        .collect()
}

/// One of our own pictures.
pub fn decode(png: &[u8]) -> Option<image::DynamicImage> {
    image::load_from_memory(png).ok()
}

/// Empties the caches, for measuring without them.
pub fn clear_caches() {
    backdrop::clear_cache();
    stencil::clear_cache();
    font::clear_cache();
}

#[cfg(test)]
pub use text::MISFITS;
