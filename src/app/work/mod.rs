//! Slow work, which happens outside transactions.

pub mod claims;
pub mod lanes;

pub mod shared;
