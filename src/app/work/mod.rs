//! Slow work, which happens outside transactions.

pub mod claims;
pub mod lanes;
pub mod puzzles;
pub mod reviews;
pub mod shared;
