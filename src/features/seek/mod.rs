//! Matchmaking: `/play` seats somebody with strangers, or lets them wait for some.

pub mod commands;
pub mod expiry;
pub mod intent;
pub mod matching;
pub mod view;
