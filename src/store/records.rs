//! What is stored, under which keys, and how it is found.

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::play::{ChannelId, Table, TableId};

pub trait Record: Serialize + DeserializeOwned {
    type Id: Copy;

    fn key(id: Self::Id) -> String;
    fn id(&self) -> Self::Id;
    /// Indexes follow from the record alone, so they can never disagree with it.
    fn indexes(&self) -> Vec<String>;
}

/// A sorted list of ids.
#[derive(Clone, Copy, Debug)]
pub enum Index {
    /// A channel's lobby or running game.
    Open(ChannelId),
    /// A channel's games that started, the running one last.
    Played(ChannelId),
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
    /// Requests that need no longer be remembered.
    Seen,
}

impl Index {
    pub(super) fn prefix(self) -> String {
        match self {
            Self::Open(channel) => format!("i/open/{channel}/"),
            Self::Played(channel) => format!("i/played/{channel}/"),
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
        let entries = [
            (Index::Open(channel), self.is_open().then_some(self.since)),
            (Index::Played(channel), self.game().map(|_| self.since)),
            (Index::Due(Queue::Post), self.news_due()),
            (Index::Due(Queue::Think), self.computer_to_move().map(|_| self.turn_began)),
        ];
        entries.into_iter().filter_map(|(index, at)| Some(index.entry(at?, self.id.0))).collect()
    }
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
