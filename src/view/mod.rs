//! All that players read: state and events in, blocks out. The words are in `locales`.

pub mod board;
mod catalog;
pub mod control;
pub mod games;
pub mod guide;
pub mod history;
pub mod league;
pub mod lesson;
pub mod maps;
mod message;
mod naming;
pub mod outlook;
pub mod personal;
mod phrases;
pub mod picker;
pub mod plan;
pub mod practice;
mod problem;
pub mod puzzle;
pub mod question;
mod refusal;
pub mod review;
pub mod sandbox;
pub mod seek;
pub mod server;
mod standings;
pub mod table;
mod text;
pub mod turn;
pub mod turns;

pub(crate) use catalog::say;
pub use catalog::{Argument, Catalog, Language, Phrase, fill};
pub use message::{Attachment, Block, File, MESSAGE_LIMIT, Message};
pub use naming::Naming;
pub use problem::{Misread, Permission, Problem};
pub use text::{Span, Text, clip, isolate};
