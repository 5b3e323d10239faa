use std::hash::{DefaultHasher, Hash, Hasher};

use crate::app::{Changed, Notice};
use crate::view::{self, Language, Message, Problem, say};

pub type Answer = Result<Reply, Problem>;

pub struct Reply {
    pub audience: Audience,
    pub message: Message,
    /// The news that this reply tells, to be reported once it is delivered.
    pub notice: Option<Notice>,
    /// What takes the place of the message, once it is made.
    pub slow: Option<Slow>,
}

/// A message that takes seconds to make.
pub struct Slow {
    /// The same for all who would get the same message.
    pub key: u64,
    pub make: Box<dyn FnOnce() -> Message + Send + Sync>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
    /// Takes the place of the private message whose button was pressed.
    Replacing,
}

impl Reply {
    pub fn private(message: impl Into<Message>) -> Self {
        Self {
            audience: Audience::Private,
            message: message.into(),
            notice: None,
            slow: None,
        }
    }

    /// A page that was `turned` to replaces the one before.
    pub(super) fn page(message: Message, turned: bool) -> Self {
        let audience = if turned {
            Audience::Replacing
        } else {
            Audience::Private
        };
        Self {
            audience,
            message,
            notice: None,
            slow: None,
        }
    }

    /// `subject` is all that the message depends on.
    pub(super) fn slow(
        subject: impl Hash,
        make: impl FnOnce() -> Message + Send + Sync + 'static,
    ) -> Self {
        let mut hasher = DefaultHasher::new();
        subject.hash(&mut hasher);
        Self {
            slow: Some(Slow {
                key: hasher.finish(),
                make: Box::new(make),
            }),
            ..Self::private(Message::default())
        }
    }

    pub fn done(language: Language) -> Self {
        Self::private(say!(language, done))
    }

    pub fn announcing(language: Language, notice: Notice) -> Self {
        Self {
            audience: Audience::Public,
            message: view::table::announcement(language, &notice),
            notice: Some(notice),
            slow: None,
        }
    }

    /// The news of a change, unless the outbox is already posting that.
    pub(super) fn telling(language: Language, changed: Changed) -> Self {
        match changed.notice {
            Some(notice) => Self::announcing(language, notice),
            None => Self::done(language),
        }
    }
}
