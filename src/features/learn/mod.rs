//! Lessons and puzzles, which are one person's own, and the daily puzzle's post.

pub mod commands;
pub mod daily;
pub mod intent;
mod lesson;
mod puzzle;
mod solving;
