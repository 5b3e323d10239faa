//! What players can do, a folder each: its intents, commands, actions, background jobs and views.
//!
//! Any view may offer any feature's intent as a button. Beyond that, a feature uses only those before
//! it in this order: help, maps, seek, table, think, plan, learn, league, rating, person, server.
//! Every table is stored through the gate, which calls on the features that a change concerns.

pub mod command;
mod controls;
pub mod dispatch;
pub mod gate;
pub mod help;
pub mod intent;
pub mod league;
pub mod learn;
mod line;
mod maps;
mod panel;
pub mod person;
pub mod plan;
pub mod press;
pub mod rating;
pub mod seek;
mod server;
pub mod table;
#[cfg(test)]
mod tests;
mod think;
