//! The records that a server has beside its games: settings, maps, annals, and people who wait for a game.

use jiff::Timestamp;

use super::form::Stored;
use super::index::{Index, Queue};
use super::record::{Record, keyed};
use crate::play::access::Room;
use crate::play::annals::Annals;
use crate::play::delivery::ThreadKind;
use crate::play::regular::Regular;
use crate::play::seek::Seek;
use crate::play::{
    ChannelId, MapId, RegularId, RoleId, SavedMap, SeekId, ServerId, ServerSettings, TableId,
    Timeout,
};

impl Record for ServerSettings {
    keyed!("r/settings/", server: ServerId, in server);
}

impl Record for SavedMap {
    keyed!("r/map/", id: MapId, in server);

    fn indexes(&self) -> Vec<String> {
        let owner = self.owner.is_known().then_some(Index::MapsOf(self.owner));
        owner
            .into_iter()
            .chain([Index::Maps(self.server)])
            .map(|list| list.ranked(0, self.id.0))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeekRecord {
    pub id: SeekId,
    pub seek: Seek,
    pub server: ServerId,
    /// Where it was asked for, and the kind of thread that a game can have there.
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    pub thread: Option<ThreadKind>,
    /// Theirs at the time. They say which games are worth asking Discord about.
    pub roles: Vec<RoleId>,
    /// What they were told of the game beside their wishes. Without a timeout, it is the server's.
    pub timeout: Option<Timeout>,
    pub is_unrated: bool,
    /// It is kept a little longer once it has a game, so that a double press finds no second one.
    pub found: Option<TableId>,
    /// Of telling them that nobody came.
    pub failures: u32,
    /// When it is to be removed.
    pub due: Timestamp,
}

impl SeekRecord {
    pub fn room(&self) -> Room {
        Room {
            place: self.server.channel(self.channel),
            parent: self.parent,
            private: false,
        }
    }

    /// Wherever a game that is opened for it can come to be played.
    pub fn rooms(&self) -> Vec<Room> {
        self.thread
            .map_or(vec![self.room()], |kind| kind.rooms(self.room()))
    }

    pub fn is_waiting(&self, now: Timestamp) -> bool {
        self.found.is_none() && now < self.seek.end()
    }
}

impl Record for SeekRecord {
    keyed!("r/seek/", id: SeekId, in server);

    fn indexes(&self) -> Vec<String> {
        let lists = [
            Index::Seeks(self.server),
            Index::SeeksOf(self.seek.user),
            Index::Due(Queue::Seek),
        ];
        lists.map(|list| list.entry(self.due, self.id.0)).into()
    }
}

impl Record for Regular {
    keyed!("r/regular/", id: RegularId, in server);

    fn indexes(&self) -> Vec<String> {
        let lists = self
            .users()
            .into_iter()
            .map(Index::Remembering)
            .chain([Index::RegularsOf(self.user)]);
        let lists = lists.chain(self.lacks_game().then_some(Index::Idle(self.server)));
        let due = self
            .due
            .map(|due| Index::Due(Queue::Regular).entry(due, self.id.0));
        lists
            .map(|list| list.ranked(0, self.id.0))
            .chain(due)
            .collect()
    }
}

impl Record for Annals {
    keyed!("r/annals/", server: ServerId, in server);

    fn indexes(&self) -> Vec<String> {
        let lists = self
            .users()
            .into_iter()
            .map(|user| Index::HonoredIn(user).ranked(0, self.server.0));
        lists
            .chain(
                self.due()
                    .map(|due| Index::Due(Queue::Month).entry(due, self.server.0)),
            )
            .collect()
    }
}
