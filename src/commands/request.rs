use std::collections::HashMap;
use std::sync::Arc;

use super::argument::{Args, Value};
use crate::app::{Anchor, Call};
use crate::store::ThreadKind;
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
}

pub struct Request {
    pub call: Call,
    pub path: &'static str,
    pub args: Args,
    pub source: Source,
    pub language: Language,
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
            call,
            path,
            args,
            source,
            language: Language::default(),
            withheld: Vec::new(),
            channel_kind: ChannelKind::Text,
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

    pub fn opens_a_game(&self) -> bool {
        matches!(self.path, "game new" | "game rematch")
    }

    pub(super) fn thread_kind(&self) -> ThreadKind {
        match self.channel_kind {
            ChannelKind::Announcements => ThreadKind::Announcement,
            _ => ThreadKind::Public,
        }
    }

    /// A league opens a thread for each of its games.
    pub(super) fn check_league_place(&self) -> Result<(), Problem> {
        match self.channel_kind {
            ChannelKind::Text | ChannelKind::Announcements => self.check_place(true),
            ChannelKind::Voice => Err(Problem::LeagueInVoice),
            ChannelKind::Thread | ChannelKind::PrivateThread => Err(Problem::LeagueInThread),
        }
    }

    /// Whether the bot could run a game here, or in a new `thread` here.
    pub(super) fn check_place(&self, thread: bool) -> Result<(), Problem> {
        use Permission::*;
        let needed: &[Permission] = match (thread, self.channel_kind) {
            (true, ChannelKind::Text | ChannelKind::Announcements) => {
                &[View, Send, OpenThreads, SendInThreads, Attach]
            }
            (true, ChannelKind::Voice) => return Err(Problem::ThreadInVoice),
            (true, _) => return Err(Problem::NestedThread),
            (false, ChannelKind::Text | ChannelKind::Announcements | ChannelKind::Voice) => {
                &[View, Send, Attach]
            }
            (false, _) if self.shut_out => return Err(Problem::ShutOut),
            (false, _) => &[View, SendInThreads, Attach],
        };
        let missing: Vec<Permission> = needed
            .iter()
            .copied()
            .filter(|needed| self.withheld.contains(needed))
            .collect();
        if missing.is_empty() {
            Ok(())
        } else {
            Err(Problem::Withheld(missing))
        }
    }
}
