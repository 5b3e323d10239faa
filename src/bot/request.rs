//! From what somebody has typed or pressed to its reply, in one transaction. All of it blocks on the store.

use crate::app::{
    Anchor, App, Audience, Call, Context, Continuation, Error, Need, Reply, ReplyResult, Source,
    lookup,
};
use crate::features::dispatch;
use crate::features::gate::{self, Asker};
use crate::features::intent::Intent;
use crate::features::press::{Press, Widget};
use crate::features::table::intent::TableIntent;
use crate::options::{Args, Value};
use crate::play::Names;
use crate::play::delivery::News;
use crate::view::{Choice, Language, Naming, Text, say};

#[derive(Clone, Debug)]
pub enum Input {
    Command {
        path: String,
        args: Args,
    },
    /// With what was chosen, if it is a menu.
    Button {
        id: String,
        chosen: Option<String>,
    },
    Intent(Intent),
}

impl Input {
    /// Whether only the player to move would ask it.
    pub fn is_move(&self) -> bool {
        let intent = match self {
            Self::Command { path, .. } => {
                return ["move", "card boat", "card match", "pass", "game swap"]
                    .contains(&path.as_str());
            }
            Self::Button { id, chosen } => {
                Press::read(id, chosen.as_deref()).map(|press| press.intent)
            }
            Self::Intent(intent) => Some(intent.clone()),
        };
        matches!(
            intent,
            Some(Intent::Table(
                TableIntent::Play(_)
                    | TableIntent::KeepPassing
                    | TableIntent::Pick { .. }
                    | TableIntent::Swap
            ))
        )
    }
}

pub struct LocalizedReply {
    pub reply: Reply,
    /// The caller's, and that of what is posted for all to see.
    pub language: Language,
    pub public_language: Language,
}

impl LocalizedReply {
    /// For a request that did not get as far as the store.
    pub fn excuse(language: Language, text: Text) -> Self {
        Self {
            reply: Reply::private(text),
            language,
            public_language: language,
        }
    }
}

pub fn handle(app: &App, call: &Call, input: &Input) -> Result<LocalizedReply, Need> {
    let mut call = call.clone();
    if let Input::Command { args, .. } = input {
        for (_, value) in args {
            if let Value::User { person, bot: false } = value {
                call.mentioned.push(person.clone());
            }
        }
    }
    let mut is_spent = false;
    let mut response = respond(app, &call, |cx| {
        cx.refuse_repeat()?;
        let Some(intent) = read(cx, input)? else {
            return dispatch::current(cx);
        };
        let is_move = matches!(
            intent,
            Intent::Table(TableIntent::Play(_) | TableIntent::KeepPassing)
        );
        let answer = dispatch::handle(cx, intent);
        let is_private = answer
            .as_ref()
            .map_or(true, |reply| reply.audience == Audience::Private);
        is_spent = is_private && spends_its_message(cx, is_move);
        answer
    })?;
    if is_spent && response.reply.audience == Audience::Private {
        response.reply.audience = Audience::Replacing;
    }
    Ok(response)
}

/// Goes on with a request whose search is done.
pub fn resume(app: &App, call: &Call, continuation: Continuation) -> LocalizedReply {
    respond(app, call, continuation).unwrap_or_else(|need| fail(call, &Error::Needs(need)))
}

/// Completes the call with what a button was shown for. `None` for a button that cannot be read.
fn read(cx: &mut Context, input: &Input) -> Result<Option<Intent>, Error> {
    Ok(match input {
        Input::Intent(intent) => Some(intent.clone()),
        Input::Command { path, args } => {
            let command = dispatch::find(path).ok_or_else(|| say!(cx.language, problem_unknown))?;
            Some(command.intent(cx, args)?)
        }
        Input::Button { id, chosen } => Press::read(id, chosen.as_deref()).map(|press| {
            cx.call.anchor = press.anchor;
            cx.call.source = match press.widget {
                Widget::Confirm(digest) => Source::Confirm(digest),
                _ => Source::Button,
            };
            press.intent
        }),
    })
}

/// A confirmation or a picker has done its work, whatever comes of it. A practice board has not.
fn spends_its_message(cx: &Context, is_move: bool) -> bool {
    let is_practice =
        || lookup::table(cx.tx, &cx.call).is_ok_and(|record| record.table.origin.is_practice());
    matches!(cx.call.source, Source::Confirm(_)) || (is_move && !is_practice())
}

fn respond(
    app: &App,
    call: &Call,
    action: impl FnOnce(&mut Context) -> ReplyResult,
) -> Result<LocalizedReply, Need> {
    let outcome = app.with_context(call, |cx| {
        let answer = match cx.attempt(action) {
            Err(Error::Refused(refusal)) => dispatch::refuse(cx, refusal),
            answer => answer,
        };
        let reply = match answer {
            Ok(reply) => reply,
            Err(need @ Error::Needs(_)) => return Err(need),
            Err(error) => Reply::private(explain(cx.language, &error)),
        };
        Ok(LocalizedReply {
            reply,
            language: cx.language,
            public_language: cx.public_language(),
        })
    });
    match outcome {
        Err(Error::Needs(need)) => Err(need),
        outcome => Ok(outcome.unwrap_or_else(|error| fail(call, &error))),
    }
}

fn fail(call: &Call, error: &Error) -> LocalizedReply {
    let language = Language::of(call.locales.own.as_ref());
    LocalizedReply::excuse(language, explain(language, error))
}

fn explain(language: Language, error: &Error) -> Text {
    if let Error::Store(error) = error {
        tracing::error!(%error, "a command failed");
    }
    error.text(Naming::new(language, &Names::new()))
}

/// Completes the option that is being typed.
pub fn suggest(app: &App, call: &Call, input: &Input) -> Vec<Choice> {
    if let Input::Command { path, args } = input
        && let Some(command) = dispatch::find(path)
    {
        return app
            .with_context(call, |cx| Ok(command.suggestions(cx, args)))
            .unwrap_or_default();
    }
    Vec::new()
}

/// Posts the board again, for a caller whom Discord would not let the bot answer.
pub fn reopen(app: &App, call: &Call, input: &Input) -> Result<(), Error> {
    app.with_context(call, |cx| {
        drop(read(cx, input));
        cx.call.anchor = cx
            .call
            .anchor
            .table()
            .map_or(Anchor::Channel, Anchor::Table);
        let mut record = lookup::table(cx.tx, &cx.call)?;
        record.delivery.outbox.push(News::Reopened);
        gate::commit(cx.tx, &mut record, Asker::Bot(cx.call.now))
    })
}
