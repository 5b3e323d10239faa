//! Speaking unprompted, and telling a table's news.

pub mod outgoing;
pub mod patience;
pub mod pending;
