//! A table's messages: its news, how things stand, and what to press.

mod buttons;
pub mod choices;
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

pub use compose::{
    afterwards, announcement, live, past_game, practice, receipt, settings, status, terms_to_accept,
};
pub use remains::remains;
