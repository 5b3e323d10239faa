//! Who may see a channel. A game belongs to those who can see its own.

mod layout;
mod sight;
#[cfg(test)]
mod tests;

pub use layout::{Holder, Layout, Overwrite, Room};
pub use sight::{Access, Doubt, Inquiry, Layouts, Membership};
