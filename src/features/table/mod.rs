//! A game at a table: opening it, taking seats, moving, and its messages.

mod admission;
pub mod commands;
mod computer_turn;
pub mod draft;
pub mod fair_play;
pub mod intent;
pub mod jobs;
mod letters;
mod lobby;
mod options;
mod pace;
pub mod practice;
mod seats;
pub mod settings;
mod turn;
pub mod view;
