//! Matchmaking: `/play` seats somebody with strangers, or lets them wait for some, or keeps them playing.

pub mod commands;
pub mod expiry;
pub mod intent;
pub mod matching;
pub mod pairing;
pub mod regulars;
pub mod view;
