//! A game at a table: opening it, taking seats, moving, and its messages.

mod act;
pub mod alarm;
pub mod commands;
mod computer_turn;
pub mod draft;
pub mod fair_play;
pub mod intent;
pub mod jobs;
mod letters;
pub mod lobby;
mod options;
mod pace;
pub mod parking;
pub mod practice;
mod report;
mod rescue;
mod seats;
pub mod settings;
mod turn;
pub mod view;
