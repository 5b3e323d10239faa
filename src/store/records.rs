//! What is stored, under which keys, and in which indexes.

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Index, Queue, StoreError, Transaction};
use crate::play::{
    DAY, League, LeagueId, Place, Profile, Rating, ServerId, Stage, Table, TableId, UserId,
};
use crate::rules::Seat;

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
            (
                Index::Played(channel),
                self.game()
                    .filter(|_| !self.wants_thread)
                    .map(|_| self.since),
            ),
            (Index::OpenIn(server), open),
            (Index::Parked(server), self.parked.and(open)),
            (Index::Due(Queue::Post), self.news_due()),
            (
                Index::Due(Queue::Think),
                self.computer_to_move().map(|_| self.moved),
            ),
            (Index::Due(Queue::Mail), self.letters.due()),
            (
                Index::Due(Queue::Thread),
                self.outbox.due().filter(|_| self.wants_thread),
            ),
            (Index::Due(Queue::Alarm), self.alarm()),
        ];
        let people = self
            .people()
            .map(|person| (Index::Playing(person.id), open));
        let named = self
            .named()
            .map(|person| (Index::Named(person.id), Some(Timestamp::UNIX_EPOCH)));
        let entrants = (0..self.chairs.len())
            .flat_map(|seat| self.entrants(Seat::at(seat)))
            .filter(|_| self.stage == Stage::Finished);
        let history = entrants.map(|person| (Index::History(server, person.id), Some(self.since)));
        entries
            .into_iter()
            .chain(people)
            .chain(named)
            .chain(history)
            .filter_map(|(index, at)| Some(index.entry(at?, self.id.0)))
            .collect()
    }
}

impl Record for Rating {
    type Id = (ServerId, UserId);

    fn key((server, user): Self::Id) -> String {
        format!("r/rating/{server:020}/{user:020}")
    }

    fn id(&self) -> Self::Id {
        (self.server, self.person.id)
    }

    fn server(&self) -> Option<ServerId> {
        Some(self.server)
    }

    fn indexes(&self) -> Vec<String> {
        let order = self.points().abs_diff(i32::MIN).into();
        vec![
            Index::Ladder(self.server).ranked(order, self.person.id.0),
            Index::RatedIn(self.person.id).ranked(0, self.server.0),
        ]
    }
}

impl Record for League {
    type Id = LeagueId;

    fn key(id: LeagueId) -> String {
        format!("r/league/{id:020}")
    }

    fn id(&self) -> LeagueId {
        self.id
    }

    fn server(&self) -> Option<ServerId> {
        Some(self.place.server)
    }

    fn indexes(&self) -> Vec<String> {
        let due = [
            (Queue::Bulletin, self.outbox.due()),
            (Queue::Round, self.due()),
        ];
        let due = due
            .into_iter()
            .filter_map(|(queue, at)| Some(Index::Due(queue).entry(at?, self.id.0)));
        let lists = self
            .named()
            .map(|person| Index::Entered(person.id))
            .chain([Index::Leagues(self.place.channel)]);
        due.chain(lists.map(|index| index.ranked(0, self.id.0)))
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
        let purge = self
            .gone
            .map(|gone| Index::Due(Queue::Purge).entry(gone + DAY * 30, self.id.0));
        purge
            .into_iter()
            .chain([Index::Servers.entry(Timestamp::UNIX_EPOCH, self.id.0)])
            .collect()
    }
}

/// A line of a backup. The variants are named as the keys are.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum AnyRecord {
    Bot(Uptime),
    League(Box<League>),
    Profile(Profile),
    Rating(Rating),
    Server(Server),
    Table(Box<Table>),
}

macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            AnyRecord::Bot($record) => $body,
            AnyRecord::Profile($record) => $body,
            AnyRecord::Rating($record) => $body,
            AnyRecord::Server($record) => $body,
            AnyRecord::League(boxed) => {
                let $record = boxed.as_ref();
                $body
            }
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
