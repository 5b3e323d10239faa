use std::collections::HashMap;
use std::sync::Arc;

use super::argument::{Args, Value};
use crate::app::{Anchor, Call};
use crate::play::ServerSettings;
use crate::view::question::Question;
use crate::view::{Language, Permission, Problem};

/// A command as it was typed or pressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Invocation {
    pub path: &'static str,
    pub args: Args,
    pub anchor: Anchor,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Typed,
    Button,
    /// With its question's digest, which the first release's buttons lack.
    Confirm(Option<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    /// Only this and the next can hold a game's thread.
    Text,
    Announcements,
    /// The chat of a voice or stage channel.
    Voice,
    /// Or a forum post, which an interaction does not tell from one.
    Thread,
    PrivateThread,
    Direct,
}

#[derive(Clone)]
pub struct Request {
    pub call: Call,
    pub path: &'static str,
    pub args: Args,
    pub source: Source,
    /// The caller's.
    pub language: Language,
    /// The usual ones in a direct message.
    pub server: ServerSettings,
    /// What the bot may not do in this channel.
    pub withheld: Vec<Permission>,
    pub channel_kind: ChannelKind,

    /// This is a private thread without the bot. Known only if the request opens a game.
    pub shut_out: bool,
    pub privacy_url: Option<String>,
    pub command_ids: Arc<CommandIds>,
}

/// What Discord has registered each command or group as.
pub type CommandIds = HashMap<String, u64>;

impl Invocation {
    pub fn typed(path: &'static str, args: Args) -> Self {
        Self {
            path,
            args,
            anchor: Anchor::Channel,
            source: Source::Typed,
        }
    }
}

impl Request {
    /// Completes `call` with what the invocation says.
    pub fn new(
        mut call: Call,
        Invocation {
            path,
            args,
            anchor,
            source,
        }: Invocation,
    ) -> Self {
        call.anchor = anchor;
        for (_, value) in &args {
            if let Value::User { person, bot: false } = value {
                call.mentioned.push(person.clone());
            }
        }
        Self {
            language: Language::of(call.locales.own.as_ref()),
            server: ServerSettings::default(),
            channel_kind: call
                .place
                .server
                .map_or(ChannelKind::Direct, |_| ChannelKind::Text),

            call,
            path,
            args,
            source,
            withheld: Vec::new(),
            shut_out: false,
            privacy_url: None,
            command_ids: Arc::default(),
        }
    }

    /// Passes only for the Confirm button of this very question.
    pub(super) fn confirm(&self, question: Question) -> Result<(), Problem> {
        match self.source {
            Source::Confirm(digest) if digest.is_none_or(|digest| digest == question.digest()) => {
                Ok(())
            }
            _ => Err(Problem::Unconfirmed(question.into())),
        }
    }

    /// Of what is posted here for all to see.
    pub fn public_language(&self) -> Language {
        self.call
            .place
            .server
            .map_or(self.language, |_| Language::of(self.server.reads()))
    }

    /// Those in which the caller may have read what to type. Discord describes options in its own.
    pub fn languages(&self) -> [Language; 3] {
        [
            self.language,
            Language::of(self.call.locales.own.as_ref()),
            self.public_language(),
        ]
    }

    /// Of an answer that is posted if `share` says so.
    pub(super) fn language_if(&self, share: Option<bool>) -> Language {
        if share == Some(true) {
            self.public_language()
        } else {
            self.language
        }
    }

    pub fn opens_a_game(&self) -> bool {
        matches!(self.path, "game new" | "game rematch")
    }
}
