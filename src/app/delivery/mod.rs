//! Speaking: to a table's channel, to one person, by opening a thread, and to a league's channel.
//!
//! Each duty holds a claim. Dropping it without a report leaves the work to the next tick.

mod duties;
mod notice;
mod parking;
mod reports;

pub use duties::{Bulletin, Mail, Opening, Sent, Tidying, Undelivered, nonce};
pub use notice::{Form, Notice, release_held_pings};
pub use parking::park;
