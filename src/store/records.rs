//! What is stored, under which keys, and how it is found.

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{StoreError, Transaction};
use crate::play::{ChannelId, DAY, Place, Profile, ServerId, Table, TableId, UserId};

pub trait Record: Serialize + DeserializeOwned {
    type Id: Copy;

    fn key(id: Self::Id) -> String;
    fn id(&self) -> Self::Id;
    /// Whose it is. It goes with that server to another shard, and is deleted with it.
    fn server(&self) -> Option<ServerId> {
        None
    }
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
    /// All tables that hold a person's name.
    Named(UserId),
    /// A server's lobbies and running games, and those of them that are parked.
    OpenIn(ServerId),
    Parked(ServerId),
    Servers,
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
    /// Servers that removed the bot long enough ago.
    Purge,
    /// Only ever claimed: the files say when it is due.
    Backup,
    /// Requests that need no longer be remembered.
    Seen,
}

impl Index {
    pub(super) fn prefix(self) -> String {
        match self {
            Self::Open(channel) => format!("i/open/{channel}/"),
            Self::Played(channel) => format!("i/played/{channel}/"),
            Self::Playing(user) => format!("i/playing/{user}/"),
            Self::Named(user) => format!("i/named/{user}/"),
            Self::OpenIn(server) => format!("i/open-in/{server}/"),
            Self::Parked(server) => format!("i/parked/{server}/"),
            Self::Servers => "i/servers/".to_owned(),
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

    fn server(&self) -> Option<ServerId> {
        Some(self.place.server)
    }

    fn indexes(&self) -> Vec<String> {
        let Place { server, channel } = self.place;
        let open = self.is_open().then_some(self.since);
        let entries = [
            (Index::Open(channel), open.filter(|_| !self.wants_thread)),
            (Index::Played(channel), self.game().filter(|_| !self.wants_thread).map(|_| self.since)),
            (Index::OpenIn(server), open),
            (Index::Parked(server), self.parked.and(open)),
            (Index::Due(Queue::Post), self.news_due()),
            (Index::Due(Queue::Think), self.computer_to_move().map(|_| self.moved)),
            (Index::Due(Queue::Mail), self.letters.due()),
            (Index::Due(Queue::Thread), self.outbox.due().filter(|_| self.wants_thread)),
            (Index::Due(Queue::Alarm), self.alarm()),
        ];
        let people = self.people().map(|person| (Index::Playing(person.id), open));
        let named = self.named().map(|person| (Index::Named(person.id), Some(Timestamp::UNIX_EPOCH)));
        entries
            .into_iter()
            .chain(people)
            .chain(named)
            .filter_map(|(index, at)| Some(index.entry(at?, self.id.0)))
            .collect()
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
        "r/bot".to_owned()
    }

    fn id(&self) {}
}

#[derive(Serialize, Deserialize)]
pub struct Server {
    pub id: ServerId,
    /// When it removed the bot.
    pub gone: Option<Timestamp>,
}

impl Record for Server {
    type Id = ServerId;

    fn key(id: ServerId) -> String {
        format!("r/server/{id:020}")
    }

    fn id(&self) -> ServerId {
        self.id
    }

    fn indexes(&self) -> Vec<String> {
        let purge = self.gone.map(|gone| Index::Due(Queue::Purge).entry(gone + DAY * 30, self.id.0));
        purge.into_iter().chain([Index::Servers.entry(Timestamp::UNIX_EPOCH, self.id.0)]).collect()
    }
}

/// A line of a backup. The variants are named as the keys are.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum AnyRecord {
    Bot(Uptime),
    Profile(Profile),
    Server(Server),
    Table(Box<Table>),
}

macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            AnyRecord::Bot($record) => $body,
            AnyRecord::Profile($record) => $body,
            AnyRecord::Server($record) => $body,
            AnyRecord::Table(boxed) => {
                let $record = boxed.as_ref();
                $body
            }
        }
    };
}

impl AnyRecord {
    pub fn put(&self, tx: &mut Transaction) -> Result<(), StoreError> {
        with_record!(self, record => tx.put(record))
    }

    pub fn indexes(&self) -> Vec<String> {
        with_record!(self, record => record.indexes())
    }

    pub fn server(&self) -> Option<ServerId> {
        match self {
            Self::Server(server) => Some(server.id),
            other => with_record!(other, record => record.server()),
        }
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
