//! Speaking unprompted, and telling a table's news.

pub mod notice;
pub mod outgoing;
pub mod patience;
