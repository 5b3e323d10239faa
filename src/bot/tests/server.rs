//! A pretend server. It knows who can see what without asking the bot's own rules.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::play::access::{Holder, Inquiry, Layout, Layouts, Membership, Overwrite, Room};
use crate::play::{ChannelId, Place, RoleId, ServerId, UserId};

pub const SERVER: ServerId = ServerId(1);
pub const MEMBERS: [UserId; 6] = [
    UserId(1),
    UserId(2),
    UserId(3),
    UserId(4),
    UserId(5),
    MANAGER,
];
pub const MANAGER: UserId = UserId(6);
const EVERYONE: RoleId = RoleId(SERVER.0);
const STAFF: RoleId = RoleId(50);
const VIEW: u64 = 1 << 10;

/// Those who can see a channel, from the fewest to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Viewers {
    /// The first four members, in a private thread.
    Few,
    Staff,
    Everybody,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Text(Viewers),
    Forum(Viewers),
    Thread(ChannelId),
    PrivateThread(ChannelId),
}

#[derive(Default)]
pub struct Server {
    /// Also those that have been deleted.
    pub channels: BTreeMap<ChannelId, Channel>,
    pub deleted: BTreeSet<ChannelId>,
    pub staff: BTreeSet<UserId>,
    pub departed: BTreeSet<UserId>,
}

pub fn place(channel: ChannelId) -> Place {
    SERVER.channel(channel)
}

impl Server {
    pub fn new() -> Self {
        let mut server = Self {
            staff: MEMBERS.into_iter().filter(|user| user.0 != 4).collect(),
            ..Self::default()
        };
        let general = server.add(Channel::Text(Viewers::Everybody));
        server.add(Channel::PrivateThread(general));
        server.add(Channel::Text(Viewers::Everybody));
        server.add(Channel::Text(Viewers::Staff));
        server.add(Channel::Text(Viewers::Staff));
        server.add(Channel::Forum(Viewers::Everybody));
        server
    }

    pub fn add(&mut self, channel: Channel) -> ChannelId {
        let id = ChannelId(self.channels.keys().last().map_or(100, |last| last.0 + 1));
        self.channels.insert(id, channel);
        id
    }

    pub fn parent(&self, id: ChannelId) -> Option<ChannelId> {
        match *self.channels.get(&id)? {
            Channel::Thread(parent) | Channel::PrivateThread(parent) => Some(parent),
            Channel::Text(_) | Channel::Forum(_) => None,
        }
    }

    pub fn exists(&self, id: ChannelId) -> bool {
        self.channels.contains_key(&id)
            && !self.deleted.contains(&id)
            && self.parent(id).is_none_or(|parent| self.exists(parent))
    }

    pub fn viewers(&self, id: ChannelId) -> Viewers {
        match self.channels[&id] {
            Channel::Text(viewers) | Channel::Forum(viewers) => viewers,
            Channel::Thread(parent) => self.viewers(parent),
            Channel::PrivateThread(_) => Viewers::Few,
        }
    }

    /// Whether all who can see `here` can see `there`.
    pub fn is_as_open(&self, there: ChannelId, here: ChannelId) -> bool {
        let is_beside = |user: UserId| !self.sees(user, here) || self.could_see(user, there);
        self.viewers(here) <= self.viewers(there) && MEMBERS.into_iter().all(is_beside)
    }

    pub fn sees(&self, user: UserId, id: ChannelId) -> bool {
        self.exists(id) && self.could_see(user, id)
    }

    fn could_see(&self, user: UserId, id: ChannelId) -> bool {
        let is_let_in = match self.viewers(id) {
            Viewers::Few => user.0 <= 4,
            Viewers::Staff => self.staff.contains(&user),
            Viewers::Everybody => true,
        };
        let parent = self.parent(id);
        is_let_in
            && !self.departed.contains(&user)
            && parent.is_none_or(|parent| self.could_see(user, parent))
    }

    pub fn answer(&self, inquiry: Inquiry) -> Membership {
        match inquiry {
            Inquiry::Server(_, user) if !self.departed.contains(&user) => {
                Membership::Member(Vec::from_iter(self.staff.contains(&user).then_some(STAFF)))
            }
            Inquiry::Thread(_, user) if user.0 <= 4 => Membership::Member(Vec::new()),
            _ => Membership::Outsider,
        }
    }

    /// As the gateway would have told it.
    pub fn layouts(&self) -> Layouts {
        let mut layout = Layout {
            server: SERVER,
            roles: [(EVERYONE, VIEW), (STAFF, 0)].into(),
            ..Layout::default()
        };
        for (&id, &channel) in &self.channels {
            if let Channel::Text(viewers) | Channel::Forum(viewers) = channel {
                layout.channels.insert(id, overwrites(viewers));
                layout
                    .forums
                    .extend(matches!(channel, Channel::Forum(_)).then_some(id));
                layout.deleted.extend(self.deleted.get(&id));
            } else if self.exists(id) {
                let room = Room {
                    place: place(id),
                    parent: self.parent(id),
                    private: matches!(channel, Channel::PrivateThread(_)),
                };
                layout.threads.insert(id, room);
            }
        }
        Arc::new([(SERVER, Arc::new(layout))].into())
    }
}

fn overwrites(viewers: Viewers) -> Vec<Overwrite> {
    let overwrite = |role, allow, deny| Overwrite {
        holder: Holder::Role(role),
        allow,
        deny,
    };
    match viewers {
        Viewers::Everybody => Vec::new(),
        _ => vec![overwrite(EVERYONE, 0, VIEW), overwrite(STAFF, VIEW, 0)],
    }
}
