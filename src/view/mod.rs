//! What messages are made of, and the words that all features share.

pub mod advice;
pub mod board;
mod control;
mod map_error;
mod message;
mod naming;
mod permission;
mod phrases;
mod refusal;
mod say;
mod text;
pub mod turn;
pub mod verdict;

pub use crate::language::{Catalog, Language, Phrase};
pub use control::{Button, Choice, Menu, Opened, Tone};
pub use map_error::unusable_map;
pub use message::{Attachment, Block, File, MESSAGE_LIMIT, Message, ROW, ROWS};
pub use naming::Naming;
pub use permission::Permission;
pub use refusal::{illegal, refusal};
pub(crate) use say::say;
pub use say::{Argument, fill};
pub use text::{Span, Text, clip, isolate};
