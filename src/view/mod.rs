//! What messages are made of, and the words that all features share. The words are in `locales`.

pub mod advice;
pub mod board;
mod catalog;
mod control;
mod map_error;
mod message;
mod naming;
mod permission;
mod phrases;
mod refusal;
mod text;
pub mod turn;
pub mod verdict;

pub(crate) use catalog::say;
pub use catalog::{Argument, Catalog, Language, Phrase, fill};
pub use control::{Button, Choice, Menu, Opened, Tone};
pub use map_error::unusable_map;
pub use message::{Attachment, Block, File, MESSAGE_LIMIT, Message, ROW, ROWS};
pub use naming::Naming;
pub use permission::Permission;
pub use refusal::{illegal, refusal};
pub use text::{Span, Text, clip, isolate};
