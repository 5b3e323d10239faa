//! A typed command, declared once for Discord's registration, the console and `/help`.

use super::intent::Intent;
use crate::app::Context;
use crate::options::{Args, Kind, Options, Param};
use crate::view::{Choice, Language, Phrase, Text, say};

type Parse = Box<dyn Fn(&Args, [Language; 3]) -> Result<Intent, Text> + Send + Sync>;
/// Completes what has been typed of the command's one suggested option.
type Suggest = fn(&Context, &str) -> Vec<Choice>;

/// What somebody wants to do, by which the list of commands is grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Topic {
    Start,
    Turn,
    Game,
    Study,
    Learn,
    Own,
    League,
    Server,
}

pub struct Command {
    /// A name, or a group and a name.
    pub path: &'static str,
    pub help: Phrase,
    /// Unless it has one of its own, its feature's.
    pub topic: Option<Topic>,
    pub params: Vec<Param>,
    /// Whether it makes no sense in a direct message.
    pub needs_server: bool,
    parse: Parse,
    suggest: Option<Suggest>,
}

impl Command {
    pub fn new<O: Options + 'static, I: Into<Intent> + 'static>(
        path: &'static str,
        help: Phrase,
        intent: fn(O) -> I,
    ) -> Self {
        let parse =
            Box::new(move |args: &Args, languages| Ok(intent(O::read(args, languages)?).into()));
        Self {
            path,
            help,
            params: O::params(),
            needs_server: false,
            topic: None,
            parse,
            suggest: None,
        }
    }

    pub fn about(self, topic: Topic) -> Self {
        Self {
            topic: self.topic.or(Some(topic)),
            ..self
        }
    }

    pub fn in_servers(self) -> Self {
        Self {
            needs_server: true,
            ..self
        }
    }

    pub fn suggesting(self, suggest: Suggest) -> Self {
        Self {
            suggest: Some(suggest),
            ..self
        }
    }

    pub fn intent(&self, cx: &Context, args: &Args) -> Result<Intent, Text> {
        if args.iter().any(|(name, _)| self.param(name).is_none()) {
            return Err(say!(cx.language, problem_unknown));
        }
        (self.parse)(args, cx.languages())
    }

    pub fn suggestions(&self, cx: &Context, args: &Args) -> Vec<Choice> {
        let typed = args.iter().find(|(name, _)| {
            self.param(name)
                .is_some_and(|param| param.kind == Kind::Suggested)
        });
        let typed = typed
            .and_then(|(_, value)| value.text().ok())
            .unwrap_or_default();
        let mut choices = self
            .suggest
            .map(|suggest| suggest(cx, typed))
            .unwrap_or_default();
        choices.truncate(Choice::LIMIT);
        choices
    }

    fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }
}
