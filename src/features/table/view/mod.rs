//! A table's messages: its news, how things stand, and what to press.

mod buttons;
mod compose;
pub mod letters;
mod news;
pub mod picker;
pub mod questions;
mod remains;
mod standing;
mod subject;
pub mod summary;
pub mod terms;

pub use compose::{announcement, past_game, practice, receipt, settings, status};
pub use remains::{Remains, line as spent_line, remains};
