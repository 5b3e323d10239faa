use std::hash::{DefaultHasher, Hash, Hasher};

use super::request::Request;
use crate::app::{App, Changed, Lane, Notice};
use crate::play::access::Inquiry;
use crate::view::{self, Block, Language, Message, Problem, say};

pub type Answer = Result<Reply, Problem>;

pub struct Reply {
    pub audience: Audience,
    pub message: Message,
    /// The news that this reply tells, to be reported once it is delivered.
    pub notice: Option<Notice>,
    /// What takes the place of the message, once it is made.
    pub slow: Option<Slow>,
    /// For the caller alone, after the news.
    pub aside: Option<Message>,
    /// What has to be worked out before there is a real reply.
    pub search: Option<Search>,
    /// What the front end has to find out, before it makes the request again.
    pub inquiry: Option<Inquiry>,
}

pub struct Search {
    pub lane: Lane,
    pub run: Box<dyn FnOnce() -> Sequel + Send + Sync>,
}

/// The rest of a handler, for [`resume`](super::resume).
pub type Sequel = Box<dyn FnOnce(&App, &Request) -> Answer + Send + Sync>;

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
    /// Like that, but also in place of a direct message.
    Spending,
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
            search: None,
            inquiry: None,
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

    /// Runs `search` in its lane, where it holds no lock, and goes on with `then`.
    pub(super) fn after<T: Send + Sync + 'static>(
        lane: Lane,
        search: impl FnOnce() -> T + Send + Sync + 'static,
        then: impl FnOnce(&App, &Request, T) -> Answer + Send + Sync + 'static,
    ) -> Self {
        let run = Box::new(move || -> Sequel {
            let found = search();
            Box::new(move |app, request| then(app, request, found))
        });
        Self {
            search: Some(Search { lane, run }),
            ..Self::step(Message::default())
        }
    }

    pub fn done(language: Language) -> Self {
        Self::private(say!(language, done))
    }

    pub fn announcing(notice: Notice) -> Self {
        let message = view::table::announcement(&notice);
        Self {
            audience: Audience::Public,
            notice: Some(notice),
            ..Self::private(message)
        }
    }

    /// The news of a change, unless the outbox is already posting that.
    pub(super) fn telling(
        &Request {
            language, ref call, ..
        }: &Request,
        changed: Changed,
    ) -> Self {
        let aside = changed
            .next
            .map(|next| view::personal::next_game(language, &next));
        match changed.notice {
            Some(notice) => Self {
                aside: aside.map(Message::from),
                ..Self::announcing(notice)
            },
            None if let Some(table) = &changed.elsewhere => {
                let receipt = view::personal::receipt(language, table, call.who.id)
                    .with(aside.map(Block::Line));
                Self {
                    audience: if call.place.server.is_none() {
                        Audience::Spending
                    } else {
                        Audience::Replacing
                    },
                    ..Self::private(receipt)
                }
            }
            None => Self::step(Message::of(
                [say!(language, done)]
                    .into_iter()
                    .chain(aside)
                    .map(Block::Line),
            )),
        }
    }
}
