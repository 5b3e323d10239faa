//! The one way in which a table is opened or changed, whoever asks.

mod asker;
mod commit;
mod effects;
mod promises;
#[cfg(test)]
mod tests;

pub use asker::Asker;
pub use commit::{check, commit, save, send, update};
