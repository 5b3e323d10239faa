//! What a request comes to.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::call::Source;
use super::context::Context;
use super::delivery::pending::PendingNews;
use super::error::Error;
use super::work::lanes::Lane;
use crate::view::{Language, Message, say};

pub type ReplyResult = Result<Reply, Error>;

pub struct Reply {
    pub audience: Audience,
    pub body: Body,
    /// For the caller alone, after the body.
    pub aside: Option<Message>,
}

pub enum Body {
    Message(Message),
    Question(Question),
    /// A table's news, to be reported once it is delivered.
    News(Box<PendingNews>, Message),
    Slow(Slow),
    /// What has to be worked out before there is a real reply.
    Search(Search),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
    /// Private, in place of the message whose button was pressed if that was private too.
    Replacing,
    /// Like that, but also in place of a direct message.
    ReplacingDirect,
    /// Public, as a message of its own.
    Shared,
}

/// A message that takes seconds to make.
pub struct Slow {
    /// The same for all who would get the same message.
    pub key: u64,
    pub make: Box<dyn FnOnce() -> Message + Send + Sync>,
}

pub struct Search {
    pub lane: Lane,
    /// What to show until it is done.
    pub meanwhile: Option<Message>,
    pub run: Box<dyn FnOnce() -> Continuation + Send + Sync>,
}

/// The rest of an action, which gets a transaction of its own.
pub type Continuation = Box<dyn FnOnce(&mut Context) -> ReplyResult + Send + Sync>;

/// Asked before something that cannot be taken back.
pub struct Question {
    /// Its Confirm button carries this, and counts only while the question would still be the same.
    pub digest: u32,
    pub message: Message,
}

impl Question {
    pub fn is_confirmed(&self, cx: &Context) -> bool {
        cx.call.source == Source::Confirm(self.digest)
    }
}

impl From<Question> for Reply {
    fn from(question: Question) -> Self {
        Self::new(Audience::Private, Body::Question(question))
    }
}

impl Reply {
    pub fn new(audience: Audience, body: Body) -> Self {
        Self {
            audience,
            body,
            aside: None,
        }
    }

    pub fn private(message: impl Into<Message>) -> Self {
        Self::new(Audience::Private, Body::Message(message.into()))
    }

    /// One of a row of steps, of which only the latest is worth keeping.
    pub fn step(message: impl Into<Message>) -> Self {
        Self::new(Audience::Replacing, Body::Message(message.into()))
    }

    pub fn done(language: Language) -> Self {
        Self::private(say!(language, done))
    }

    /// `subject` is all that the message depends on.
    pub fn slow(
        subject: impl Hash,
        make: impl FnOnce() -> Message + Send + Sync + 'static,
    ) -> Self {
        let mut hasher = DefaultHasher::new();
        subject.hash(&mut hasher);
        Self::new(
            Audience::Private,
            Body::Slow(Slow {
                key: hasher.finish(),
                make: Box::new(make),
            }),
        )
    }

    /// Runs `search` in its lane, where it holds no lock, and goes on with `then`.
    pub fn after<T: Send + Sync + 'static>(
        lane: Lane,
        search: impl FnOnce() -> T + Send + Sync + 'static,
        then: impl FnOnce(&mut Context, T) -> ReplyResult + Send + Sync + 'static,
    ) -> Self {
        let run = Box::new(move || -> Continuation {
            let found = search();
            Box::new(move |cx| then(cx, found))
        });
        Self::new(
            Audience::Replacing,
            Body::Search(Search {
                lane,
                meanwhile: None,
                run,
            }),
        )
    }

    pub fn to(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    /// For a search that takes more than a moment.
    pub fn meanwhile(mut self, message: Message) -> Self {
        if let Body::Search(search) = &mut self.body {
            search.meanwhile = Some(message);
        }
        self
    }

    /// Posts it to the channel, if it is to be shared.
    pub fn shared_if(self, share: bool, cx: &mut Context) -> ReplyResult {
        if !share {
            return Ok(self);
        }
        cx.check_place(false)?;
        cx.charge_sharing()?;
        Ok(self.to(Audience::Shared))
    }
}
