//! A server's roles and channels, and Discord's rules for them.

use std::collections::{BTreeSet, HashMap};

use crate::play::{ChannelId, Place, RoleId, ServerId, UserId};

const ADMINISTRATOR: u64 = 1 << 3;
pub(super) const VIEW: u64 = 1 << 10;
const CONNECT: u64 = 1 << 20;
pub(super) const MANAGE_THREADS: u64 = 1 << 34;

/// A place, with all that decides who can see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub place: Place,
    /// A thread's channel, if that is known.
    pub parent: Option<ChannelId>,
    /// Whether it is a private thread.
    pub private: bool,
}

impl From<Place> for Room {
    fn from(place: Place) -> Self {
        Self {
            place,
            parent: None,
            private: false,
        }
    }
}

impl Room {
    /// Another channel of the same server.
    pub fn beside(self, channel: ChannelId) -> Self {
        Place {
            channel,
            ..self.place
        }
        .into()
    }

    /// The channel whose permissions hold in it.
    fn base(self) -> ChannelId {
        self.parent.unwrap_or(self.place.channel)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub server: ServerId,
    pub owner: Option<UserId>,
    /// Only such a server can choose its language.
    pub is_community: bool,
    /// Each with its permissions, in Discord's bits.
    pub roles: HashMap<RoleId, u64>,
    pub channels: HashMap<ChannelId, Vec<Overwrite>>,
    /// The channels whose chat is only for those who may connect.
    pub voice: BTreeSet<ChannelId>,
    /// Those among the channels that are gone. Who could see them says where their games may go on.
    pub deleted: BTreeSet<ChannelId>,
    /// The channels and threads in which something has been pinned.
    pub pinned: BTreeSet<ChannelId>,
    pub forums: BTreeSet<ChannelId>,
    /// The active ones.
    pub threads: HashMap<ChannelId, Room>,
}

#[derive(Clone, Copy, Debug)]
pub struct Overwrite {
    pub holder: Holder,
    pub allow: u64,
    pub deny: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Role(RoleId),
    Member(UserId),
}

impl Layout {
    /// One in which everybody can see everything.
    pub fn open(server: ServerId) -> Self {
        Self {
            server,
            roles: [(RoleId(server.0), ADMINISTRATOR)].into(),
            ..Self::default()
        }
    }

    /// Completes a thread that was stored without its parent.
    pub(super) fn locate(&self, room: Room) -> Room {
        self.threads
            .get(&room.place.channel)
            .copied()
            .unwrap_or(room)
    }

    pub(super) fn is_deleted(&self, room: Room) -> bool {
        self.deleted.contains(&room.base())
    }

    pub(super) fn is_public(&self, room: Room) -> bool {
        let room = self.locate(room);
        let anybody = self.permissions(UserId::FORGOTTEN, &[], room);
        !room.private && anybody.is_some_and(|granted| granted & VIEW != 0)
    }

    /// `None` if they depend on a channel that is not known.
    pub fn permissions(&self, user: UserId, roles: &[RoleId], room: Room) -> Option<u64> {
        let everyone = RoleId(self.server.0);
        let held = roles
            .iter()
            .chain([&everyone])
            .filter_map(|role| self.roles.get(role));
        let mut granted = held.fold(0, |all, bits| all | bits);
        if self.owner == Some(user) || granted & ADMINISTRATOR != 0 {
            return Some(u64::MAX);
        }
        let overwrites = self.channels.get(&room.base())?;
        let roles = roles.iter().filter(|role| self.roles.contains_key(role));
        // Each of these overrules those before it, and within one, allowing wins.
        for holders in [
            vec![Holder::Role(everyone)],
            roles.copied().map(Holder::Role).collect(),
            vec![Holder::Member(user)],
        ] {
            let own = overwrites
                .iter()
                .filter(|overwrite| holders.contains(&overwrite.holder));
            let (allow, deny) = own.fold((0, 0), |(allow, deny), own| {
                (allow | own.allow, deny | own.deny)
            });
            granted = granted & !deny | allow;
        }
        if self.voice.contains(&room.base()) && granted & CONNECT == 0 {
            granted &= !VIEW;
        }
        Some(granted)
    }

    /// Whether everybody who can see `here` is sure to be able to see `there`.
    pub(super) fn is_as_open(&self, there: Room, here: Room) -> bool {
        let there = self.locate(there);
        let here = self.locate(here);
        let holders = |room: Room, bits: fn(&Overwrite) -> u64| -> Option<BTreeSet<Holder>> {
            let overwrites = self.channels.get(&room.base())?.iter();
            Some(
                overwrites
                    .filter(|own| bits(own) & VIEW != 0)
                    .map(|own| own.holder)
                    .collect(),
            )
        };
        let [let_in, kept_out] = [|own: &Overwrite| own.allow, |own: &Overwrite| own.deny]
            .map(|bits: fn(&Overwrite) -> u64| [there, here].map(|room| holders(room, bits)));
        let anybody = self.permissions(UserId::FORGOTTEN, &[], there).unwrap_or(0);
        match (let_in, kept_out) {
            _ if anybody & ADMINISTRATOR != 0 => true,
            _ if there.private || self.voice.contains(&there.base()) => false,
            (_, [Some(out_there), _]) if out_there.is_empty() && anybody & VIEW != 0 => true,
            ([Some(in_there), Some(in_here)], [Some(out_there), Some(out_here)]) => {
                in_here.is_subset(&in_there) && out_there.is_subset(&out_here)
            }
            _ => false,
        }
    }
}
