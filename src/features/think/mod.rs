//! Tools to think with, during a game and after it. All are private, and open to spectators.

mod advice;
pub mod commands;
mod history;
pub mod intent;
mod outlook;
mod review;
mod sandbox;
