//! Seed in, map out.
//!
//! The generator makes 16 drafts, and then 44 variations on the harbors, terrain and paths of the fairest so
//! far. It judges each by a search of its opening, because neither trial games nor the network alone predict
//! careful play. Islands have many harbors, which does the most against the first seat's lead. They are not
//! symmetric: there about 40% of games are tied, and copying every move often forces a tie.
//!
//! A seed has to keep its island, so the generator needs today's network and search for good. Golden values
//! in `island/tests.rs` fail if either changes.
//!
//! So fairness comes from choosing among seeds. The stock tries up to three for each island. For two players it wants
//! a landing within 5 points of an even chance. For more it plays two trial openings, after which the last seat
//! should be no worse off than the one before it. A full lobby takes its
//! island from the stock in the same transaction. With a `seed`, or with none in stock, as in the console, one
//! seed's island is charted while the lobby waits.

pub mod balance;
mod choice;
mod draft;
mod fairness;
mod harbors;
mod land;
mod likeness;
mod name;
mod paths;
mod size;
mod terrain;
#[cfg(test)]
mod tests;

pub use choice::{Island, IslandKind};
pub use draft::draft;
pub use fairness::generate;
pub use likeness::resembles;
pub use size::Size;
