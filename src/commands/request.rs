use super::argument::{Args, Value};
use crate::app::{Anchor, Call};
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

pub struct Request {
    pub call: Call,
    pub path: &'static str,
    pub args: Args,
    pub source: Source,
    pub language: Language,
    /// What the bot may not do in this channel.
    pub withheld: Vec<Permission>,
    pub in_thread: bool,
}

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
            in_thread: false,
        }
    }

    /// Passes only for the Confirm button of this very question.
    pub(super) fn confirm(&self, question: Question) -> Result<(), Problem> {
        match self.source {
            Source::Confirm(digest) if digest.is_none_or(|digest| digest == question.digest()) => {
                Ok(())
            }
            _ => Err(Problem::Unconfirmed(question)),
        }
    }

    /// Whether the bot could run a game here, or in a new `thread` here.
    pub(super) fn check_place(&self, thread: bool) -> Result<(), Problem> {
        use Permission::*;
        let needed: &[Permission] = match (thread, self.in_thread) {
            (true, true) => return Err(Problem::NestedThread),
            (true, false) => &[View, Send, OpenThreads, SendInThreads, Attach],
            (false, true) => &[View, SendInThreads, Attach],
            (false, false) => &[View, Send, Attach],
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

impl Request {
    pub(super) fn thread_kind(&self) -> crate::store::ThreadKind {
        crate::store::ThreadKind::Public
    }
}
