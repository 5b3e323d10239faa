//! All that the bot says or does unprompted.

use jiff::SignedDuration;

use crate::app::preferences::of_server;
use crate::play::delivery::{Barrier, ThreadKind};
use crate::play::{ChannelId, MessageId, Person, Place, ServerId, UserId};
use crate::store::{StoreError, Transaction};
use crate::view::{Language, Message};

pub enum Outgoing {
    /// With `over`, that message is edited instead, if it can be.
    Post {
        to: Recipient,
        message: Message,
        nonce: String,
        over: Option<MessageId>,
    },
    Edit(Recipient, MessageId, Message),
    Tidy(Recipient, MessageId, Remains),
    Delete(ChannelId, MessageId),
    /// Looks among the channel's last messages for one with a button for which this holds.
    FindSpare(ChannelId, IsSpare),
    OpenDirect(UserId),
    OpenThread(NewThread),
}

impl Outgoing {
    pub fn post(to: Recipient, message: Message, nonce: String) -> Self {
        Self::Post {
            to,
            message,
            nonce,
            over: None,
        }
    }
}

/// What is left of a live message once there is a newer one.
pub struct Remains {
    /// What it has told, without saying whose turn it is.
    pub line: Message,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Deleted,
    Shrunk,
    /// With its picture, as any is that somebody has pinned.
    Kept,
}

/// Of a message, and the id of one of its buttons.
pub type IsSpare = Box<dyn Fn(MessageId, &str) -> bool + Send + Sync>;

#[derive(Clone)]
pub struct Recipient {
    pub place: Place,
    /// For a message that has to be put in other words.
    pub language: Language,
    /// Of a direct message.
    pub reader: Option<Person>,
}

impl Recipient {
    /// In that server's language.
    pub fn in_server(
        tx: &Transaction,
        server: ServerId,
        channel: ChannelId,
    ) -> Result<Self, StoreError> {
        let language = Language::of(of_server(tx, Some(server))?.reads());
        Ok(Self::new(server.channel(channel), language))
    }

    pub fn new(place: Place, language: Language) -> Self {
        Self {
            place,
            language,
            reader: None,
        }
    }
}

pub struct NewThread {
    pub parent: Place,
    pub kind: ThreadKind,

    pub name: String,
    pub language: Language,
    /// If an earlier attempt may have made it without hearing so: the threads that it is not.
    pub may_exist: Option<Vec<ChannelId>>,
}

pub type SendResult = Result<Sent, DeliveryError>;

/// What has been made, as far as Discord says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sent {
    pub channel: Option<ChannelId>,
    pub message: Option<MessageId>,
}

/// Why a message or a thread did not come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeliveryError {
    /// It may well work next time.
    Failed,
    /// For a reason that is not known to last.
    Refused,
    /// It will, after so long.
    RateLimited(SignedDuration),
    Denied(Barrier),
}

/// The same for every attempt at the same message, so that Discord can drop repeats.
pub fn nonce(source: u64, number: u64) -> String {
    format!("{source:x}-{:x}", number as u32)
}
