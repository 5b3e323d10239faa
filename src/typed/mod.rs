//! What people type, from any keyboard. Pure: text gives what was meant, or a [`ParseError`], never a guess.

mod abbreviations;
mod error;
mod head_start;
mod hours;
mod length;
mod moves;
mod offset;
mod phrasebook;
mod posts;
#[cfg(test)]
mod tests;
mod text;
mod time_of_day;
mod tokens;
mod zones;

pub use error::ParseError;
pub use head_start::{Handicap, head_start};
pub use hours::{hour, quiet_hours};
pub use length::length;
pub use moves::{PlanWish, moves, plan};
pub use phrasebook::translate;
pub use posts::post;
pub use text::{is_off, normalize};
pub use zones::{zone, zones};
