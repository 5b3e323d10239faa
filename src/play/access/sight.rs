//! What one request knows of who can see what, and what it has yet to ask.

use std::collections::HashMap;
use std::sync::Arc;

use super::layout::{Layout, MANAGE_THREADS, Room, VIEW};
use crate::play::{ChannelId, RoleId, ServerId, UserId};

/// Each takes a request to Discord, for which the caller waits.
const MOST_INQUIRIES: usize = 12;

pub type Layouts = Arc<HashMap<ServerId, Arc<Layout>>>;

/// Whether somebody is a member. Discord tells that only when it is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inquiry {
    Server(ServerId, UserId),
    Thread(ChannelId, UserId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Membership {
    /// With their roles, in a server.
    Member(Vec<RoleId>),
    Outsider,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    Visible,
    Hidden,
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub struct Access {
    layouts: Layouts,
    members: Vec<(Inquiry, Membership)>,
    answered: usize,
}

impl Access {
    /// `members` are those who came with the request.
    pub fn new(layouts: Layouts, members: Vec<(Inquiry, Membership)>) -> Self {
        Self {
            layouts,
            members,
            answered: 0,
        }
    }

    pub fn learn(&mut self, inquiry: Inquiry, answer: Membership) {
        self.members.push((inquiry, answer));
        self.answered += 1;
    }

    pub fn membership(&self, inquiry: Inquiry) -> Result<&Membership, Inquiry> {
        match self.members.iter().find(|(known, _)| *known == inquiry) {
            Some((_, membership)) => Ok(membership),
            None if self.answered >= MOST_INQUIRIES => Ok(&Membership::Unknown),
            None => Err(inquiry),
        }
    }

    /// The one test of whether `user` can see `room`.
    pub fn sight(&self, user: UserId, room: Room) -> Result<Sight, Inquiry> {
        let Some(server) = room.place.server else {
            return Ok(Sight::Hidden);
        };
        self.sight_as(user, self.membership(Inquiry::Server(server, user))?, room)
    }

    /// [`Self::sight`], if their `membership` of the server is this.
    pub fn sight_as(
        &self,
        user: UserId,
        membership: &Membership,
        room: Room,
    ) -> Result<Sight, Inquiry> {
        let layout = self.layout(room);
        let room = layout.map_or(room, |layout| layout.locate(room));
        let permissions = match membership {
            Membership::Member(roles) => {
                layout.and_then(|layout| layout.permissions(user, roles, room))
            }
            Membership::Outsider => Some(0),
            Membership::Unknown => None,
        };
        let sight = match permissions {
            Some(granted) if granted & VIEW == 0 => return Ok(Sight::Hidden),
            Some(granted) if granted & MANAGE_THREADS != 0 => return Ok(Sight::Visible),
            Some(_) => Sight::Visible,
            None => Sight::Unknown,
        };
        let in_thread = Inquiry::Thread(room.place.channel, user);
        if room.private && !matches!(self.membership(in_thread)?, Membership::Member(_)) {
            return Ok(Sight::Hidden);
        }
        Ok(sight)
    }

    /// Whether what belongs to `there` may be posted `here`.
    pub fn may_post(&self, there: Room, here: Room) -> bool {
        there.place == here.place
            || here.place.server.is_none()
            || (there.place.server == here.place.server
                && self
                    .layout(there)
                    .is_some_and(|layout| layout.is_as_open(there, here)))
    }

    fn layout(&self, room: Room) -> Option<&Layout> {
        self.layouts.get(&room.place.server?).map(Arc::as_ref)
    }
}
