//! Slow work, which happens outside transactions.

pub mod claims;
pub mod pools;
pub mod tasks;
