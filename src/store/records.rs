//! What is stored, under which keys, and how it is found.

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::play::{ChannelId, Profile, Table, TableId, UserId};

pub trait Record: Serialize + DeserializeOwned {
    type Id: Copy;

    fn key(id: Self::Id) -> String;
    fn id(&self) -> Self::Id;
    /// Indexes follow from the record alone, so they can never disagree with it.
    fn indexes(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A sorted list of ids.
#[derive(Clone, Copy, Debug)]
pub enum Index {
    /// A channel's lobby or running game.
    Open(ChannelId),
    /// A channel's games that started, the running one last.
    Played(ChannelId),
    /// A person's lobbies and running games.
    Playing(UserId),
    Due(Queue),
}

/// A kind of work that waits for its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Queue {
    /// Tables with news to post.
    Post,
    /// Tables that wait for the computer.
    Think,
    /// Tables with direct messages to send.
    Mail,
    /// Tables that wait for a thread.
    Thread,
    /// Tables with a reminder or a deadline.
    Alarm,
    /// Requests that need no longer be remembered.
    Seen,
}

impl Index {
    pub(super) fn prefix(self) -> String {
        match self {
            Self::Open(channel) => format!("i/open/{channel}/"),
            Self::Played(channel) => format!("i/played/{channel}/"),
            Self::Playing(user) => format!("i/playing/{user}/"),
            Self::Due(queue) => format!("i/due/{queue}/"),
        }
    }

    fn entry(self, at: Timestamp, id: u64) -> String {
        format!("{}{:020}/{id:020}", self.prefix(), moment(at))
    }
}

pub(super) fn moment(at: Timestamp) -> u64 {
    at.as_millisecond().max(0) as u64
}

impl Record for Table {
    type Id = TableId;

    fn key(id: TableId) -> String {
        format!("r/table/{id:020}")
    }

    fn id(&self) -> TableId {
        self.id
    }

    fn indexes(&self) -> Vec<String> {
        let channel = self.place.channel;
        let open = self.is_open().then_some(self.since);
        let entries = [
            (Index::Open(channel), open.filter(|_| !self.wants_thread)),
            (Index::Played(channel), self.game().filter(|_| !self.wants_thread).map(|_| self.since)),
            (Index::Due(Queue::Post), self.news_due()),
            (Index::Due(Queue::Think), self.computer_to_move().map(|_| self.moved)),
            (Index::Due(Queue::Mail), self.letters.due()),
            (Index::Due(Queue::Thread), self.outbox.due().filter(|_| self.wants_thread)),
            (Index::Due(Queue::Alarm), self.alarm()),
        ];
        let people = self.people().map(|person| (Index::Playing(person.id), open));
        entries.into_iter().chain(people).filter_map(|(index, at)| Some(index.entry(at?, self.id.0))).collect()
    }
}

impl Record for Profile {
    type Id = UserId;

    fn key(user: UserId) -> String {
        format!("r/profile/{user:020}")
    }

    fn id(&self) -> UserId {
        self.user
    }
}

#[derive(Serialize, Deserialize)]
pub struct Uptime {
    /// When the bot was last known to be up and connected.
    pub seen: Timestamp,
    /// All the time that it has not been.
    pub down: SignedDuration,
}

impl Record for Uptime {
    type Id = ();

    fn key((): ()) -> String {
        "r/uptime".to_owned()
    }

    fn id(&self) {}
}

/// A request that has been carried out, so that a second delivery of it changes nothing.
#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub request: u64,
    pub at: Timestamp,
}

impl Record for Seen {
    type Id = u64;

    fn key(request: u64) -> String {
        format!("s/{request:020}")
    }

    fn id(&self) -> u64 {
        self.request
    }

    fn indexes(&self) -> Vec<String> {
        // Discord's interactions live for 15 minutes.
        vec![Index::Due(Queue::Seen).entry(self.at + SignedDuration::from_hours(1), self.request)]
    }
}
