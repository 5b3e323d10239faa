//! What one request knows of who can see what, and what it has yet to ask.

use std::collections::HashMap;
use std::sync::Arc;

use super::layout::{Layout, MANAGE_THREADS, Room, VIEW};
use crate::play::{ChannelId, RoleId, ServerId, UserId};

/// Each takes a request to Discord. They are enough for a full league in a private thread.
const MOST_INQUIRIES: usize = 128;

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

impl Membership {
    /// `None` for an outsider.
    pub fn roles(&self) -> Result<Option<&[RoleId]>, Doubt> {
        match self {
            Self::Member(roles) => Ok(Some(roles)),
            Self::Outsider => Ok(None),
            Self::Unknown => Err(Doubt::Unknown),
        }
    }
}

/// Why it cannot be told whether somebody can see a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    Ask(Inquiry),
    /// Discord has not said, and asking again just now will not help.
    Unknown,
}

impl From<Inquiry> for Doubt {
    fn from(inquiry: Inquiry) -> Self {
        Self::Ask(inquiry)
    }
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
    pub fn sees(&self, user: UserId, room: Room) -> Result<bool, Doubt> {
        let Some(server) = room.place.server else {
            return Ok(false);
        };
        self.sees_as(user, self.membership(Inquiry::Server(server, user))?, room)
    }

    /// [`Self::sees`], if their `membership` of the server is this.
    pub fn sees_as(
        &self,
        user: UserId,
        membership: &Membership,
        room: Room,
    ) -> Result<bool, Doubt> {
        let Some(roles) = membership.roles()? else {
            return Ok(false);
        };
        let layout = self.layout(room).ok_or(Doubt::Unknown)?;
        let room = layout.locate(room);
        let granted = layout.permissions(user, roles, room);
        let granted = granted
            .filter(|_| !layout.is_deleted(room))
            .ok_or(Doubt::Unknown)?;
        if granted & VIEW == 0 || !room.private || granted & MANAGE_THREADS != 0 {
            return Ok(granted & VIEW != 0);
        }
        let in_thread = self.membership(Inquiry::Thread(room.place.channel, user))?;
        Ok(in_thread.roles()?.is_some())
    }

    /// Whether a member is sure to see it without any role.
    pub fn is_public(&self, room: Room) -> bool {
        self.layout(room)
            .is_some_and(|layout| layout.is_public(room))
    }

    pub fn is_deleted(&self, room: Room) -> bool {
        self.layout(room)
            .is_some_and(|layout| layout.is_deleted(room))
    }

    pub fn is_forum(&self, room: Room) -> bool {
        self.layout(room)
            .is_some_and(|layout| layout.forums.contains(&room.place.channel))
    }

    /// Of those that the bot can see.
    pub fn has_hidden_channels(&self, room: Room) -> bool {
        let mut channels = self
            .layout(room)
            .into_iter()
            .flat_map(|layout| layout.channels.keys());
        channels.any(|&channel| !self.is_public(room.beside(channel)))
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
