//! Requests in, replies out. Knows neither Discord nor the terminal.

mod announce;
mod args;
mod control;
mod info;
mod list;
mod lobby;
mod pace;
mod personal;
mod picker;
mod reply;
mod review;
#[cfg(test)]
mod tests;
mod times;
mod turn;
pub mod wording;

pub use announce::{announcement, letter};
pub use args::{Args, Kind, Param, Value};
pub use control::{Button, Choice, Control, Row, Tone};
pub use list::{Command, group_help};
pub use picker::suggest;
pub use reply::{Attachment, Audience, File, Reply};

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::app::{self, App, Call};
use crate::formats::FileError;
use crate::play::Refusal;
use crate::store::StoreError;

pub struct Request {
    pub call: Call,
    pub command: &'static Command,
    pub args: Args,
    /// Whether it comes from a `Confirm` button.
    pub confirmed: bool,
    /// What the bot may not do in this channel.
    pub withheld: Vec<Permission>,
    pub in_thread: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Permission {
    #[strum(to_string = "View Channel")]
    View,
    #[strum(to_string = "Send Messages")]
    Send,
    #[strum(to_string = "Send Messages in Threads")]
    SendInThreads,
    #[strum(to_string = "Attach Files")]
    Attach,
    #[strum(to_string = "Create Public Threads")]
    OpenThreads,
}

/// Why a request came to nothing.
#[derive(Debug)]
pub enum Problem {
    Refused(Refusal),
    Store(StoreError),
    MissingOption(&'static Param),
    BadOption(&'static Param, String),
    BadPost(String),
    BadMap(FileError),
    LongPlan,
    NestedThread,
    Download,
    /// Two options that exclude each other.
    Conflict(&'static str, &'static str),
    Withheld(Vec<Permission>),
    BotInvited,
    TooManyInvited,
    NotInServer,
    Unknown,
    Crashed,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<app::Error> for Problem {
    fn from(error: app::Error) -> Self {
        match error {
            app::Error::Refused(refusal) => Self::Refused(refusal),
            app::Error::Store(error) => Self::Store(error),
        }
    }
}

impl From<Problem> for Reply {
    fn from(problem: Problem) -> Self {
        if let Problem::Store(error) = &problem {
            tracing::error!(%error, "a command failed");
        }
        Self::private(wording::problem(&problem))
    }
}

type Answer = Result<Reply, Problem>;

/// Carries out a request. Blocks on the store.
pub fn handle(app: &App, request: &Request) -> Reply {
    let run = || {
        request.args.check(request.command.params)?;
        app.spend(&request.call, request.command.cost)?;
        (request.command.run)(app, request)
    };
    catch_unwind(AssertUnwindSafe(run)).unwrap_or(Err(Problem::Crashed)).unwrap_or_else(Reply::from)
}
