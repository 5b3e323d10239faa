//! A table's messages: its news, how things stand, and what to press.

mod buttons;
mod compose;
mod news;
mod standing;
mod subject;
mod terms;

pub use compose::{
    announcement, call_for_players, direct, news_with, past_game, receipt, shrunk, status,
};
pub use terms::pace;
