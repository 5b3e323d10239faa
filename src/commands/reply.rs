use std::hash::{DefaultHasher, Hash, Hasher};

use crate::app::{Changed, Notice};
use crate::view::{self, Block, Language, Message, Problem, Text, say};

pub type Answer = Result<Reply, Problem>;

pub struct Reply {
    pub audience: Audience,
    pub message: Message,
    /// The news that this reply tells, to be reported once it is delivered.
    pub notice: Option<Notice>,
    /// What takes the place of the message, once it is made.
    pub slow: Option<Slow>,
    /// For the caller alone, after the news.
    pub aside: Option<Text>,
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
    /// Private, in place of the message whose button was pressed if that was private too.
    Replacing,
    /// Public, as a message of its own.
    Shared,
}

impl Reply {
    pub fn private(message: impl Into<Message>) -> Self {
        Self {
            audience: Audience::Private,
            message: message.into(),
            notice: None,
            slow: None,
            aside: None,
        }
    }

    /// One of a row of steps, of which only the latest is worth keeping.
    pub(super) fn step(message: Message) -> Self {
        Self {
            audience: Audience::Replacing,
            ..Self::private(message)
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
        let message = view::table::announcement(language, &notice);
        Self {
            audience: Audience::Public,
            notice: Some(notice),
            ..Self::private(message)
        }
    }

    /// The news of a change, unless the outbox is already posting that.
    pub(super) fn telling(language: Language, changed: Changed) -> Self {
        let aside = changed
            .next
            .map(|next| view::personal::next_game(language, &next));
        match changed.notice {
            Some(notice) => Self {
                aside,
                ..Self::announcing(language, notice)
            },
            None => Self::step(Message::of(
                [say!(language, done)]
                    .into_iter()
                    .chain(aside)
                    .map(Block::Line),
            )),
        }
    }
}
