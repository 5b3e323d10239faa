//! What each command does. A handler declares its options as the type of its last parameter.

pub mod history;
pub mod info;
pub mod league;
pub mod learn;
pub mod lobby;
pub mod maps;
pub mod pace;
pub mod personal;
pub mod plan;
pub mod practice;
pub mod puzzle;
pub mod seats;
pub mod seek;
pub mod server;
mod table;
pub mod thinking;
pub mod turn;
