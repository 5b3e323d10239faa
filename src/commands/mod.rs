//! Requests in, replies out. Knows neither Discord nor the terminal.

mod announce;
mod args;
mod control;
mod history;
mod info;
mod league;
mod list;
mod lobby;
mod pace;
mod personal;
mod picker;
mod reply;
mod request;
mod review;
#[cfg(test)]
mod tests;
mod times;
mod turn;
pub mod wording;

pub use announce::{announcement, letter, status};
pub use args::{Args, Kind, Param, Value};
pub use control::{Button, Choice, Control, Row, Tone};
pub use league::bulletin;
pub use list::{Command, group_help};
pub use picker::suggest;
pub use reply::{Attachment, Audience, File, Reply};
pub use request::{Permission, Request};

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::app::{self, App};
use crate::formats::FileError;
use crate::play::Refusal;
use crate::store::StoreError;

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
    LeagueNeedsPace,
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
    catch_unwind(AssertUnwindSafe(run))
        .unwrap_or(Err(Problem::Crashed))
        .unwrap_or_else(Reply::from)
}
