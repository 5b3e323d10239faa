use std::panic::{AssertUnwindSafe, catch_unwind};

use super::argument::Kind;
use super::command::Command;
use super::list::find;
use super::reply::{Answer, Audience, Reply, Sequel};
use super::request::{Request, Source};
use crate::app::App;
use crate::play::Names;
use crate::view::control::Choice;
use crate::view::{Language, Naming, Problem};

/// Adds the server's settings and the caller's chosen language. Blocks on the store. If that fails,
/// so does the command, which then says so.
pub fn prepare(app: &App, mut request: Request) -> Request {
    if let Ok((server, locale)) = app.preferences(&request.call) {
        (request.server, request.language) = (server, Language::of(locale.as_ref()));
    }
    request
}

/// Carries out a request. Blocks on the store.
pub fn handle(app: &App, request: &Request) -> Reply {
    match find(request.path) {
        Some(command) => run(app, command, request),
        None => Reply::problem(request.language, &Problem::Unknown),
    }
}

pub(super) fn run(app: &App, command: &Command, request: &Request) -> Reply {
    let mut reply = answer(app, request, || command.run(app, request));
    // A confirmation or a picker is spent, whatever came of it.
    let is_spent = matches!(request.source, Source::Confirm(_))
        || ["move", "card boat", "card match", "pass"].contains(&request.path);
    if is_spent && reply.audience == Audience::Private {
        reply.audience = Audience::Replacing;
    }
    reply
}

/// Goes on with a request whose search is done.
pub fn resume(app: &App, request: &Request, sequel: Sequel) -> Reply {
    answer(app, request, || sequel(app, request))
}

fn answer(app: &App, request: &Request, handler: impl FnOnce() -> Answer) -> Reply {
    let problem = match catch_unwind(AssertUnwindSafe(handler)) {
        Ok(Ok(reply)) => return reply,
        Ok(Err(problem)) => problem,
        Err(_) => Problem::Crashed,
    };
    let mut names = Names::new();
    match &problem {
        &Problem::Unanswered(inquiry) => {
            return Reply {
                inquiry: Some(inquiry),
                ..Reply::problem(request.language, &problem)
            };
        }
        Problem::Store(error) => tracing::error!(%error, "a command failed"),
        Problem::Refused(refusal) if !refusal.users().is_empty() => {
            names = app
                .names(&request.call, refusal.users())
                .unwrap_or_default();
        }
        _ => {}
    }
    Reply::private(problem.message(Naming::new(request.language, &names)))
}

/// Completes the option that is being typed.
pub fn suggest(app: &App, request: &Request) -> Vec<Choice> {
    let Some((command, suggest)) =
        find(request.path).and_then(|command| Some((command, command.suggest?)))
    else {
        return Vec::new();
    };
    let is_suggested = |name: &str| {
        command
            .params
            .iter()
            .any(|param| param.name == name && param.kind == Kind::Suggested)
    };
    let typed = request.args.iter().find(|(name, _)| is_suggested(name));
    let mut choices = suggest(
        app,
        request,
        typed
            .and_then(|(_, value)| value.text().ok())
            .unwrap_or_default(),
    );
    choices.truncate(Choice::LIMIT);
    choices
}

impl Reply {
    /// For one that names nobody.
    pub fn problem(language: Language, problem: &Problem) -> Self {
        Self::private(problem.message(Naming::new(language, &Names::new())))
    }
}
