//! What is stored beside a table: where it is played, and what is still to be told about it.
//! `app::delivery` works on this.

use jiff::Timestamp;

use super::outbox::Outbox;
use crate::play::table::Event;
use crate::play::{Place, UserId};

#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub place: Place,
    /// Whether it still waits for a thread of its own. Until then its place is the parent channel.
    pub wants_thread: bool,
    pub parked: Option<Barrier>,
    pub outbox: Outbox<News>,
    pub letters: Outbox<Letter>,
    pub held_pings: Vec<HeldPing>,
}

/// Why a channel cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    ChannelGone,
    ThreadLocked,
    NoPermission,
    ServerGone,
}

/// Something that the channel has to be told.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Event(Event),
    InThread,
    NoThread,
    /// Nothing new, but a message brings an archived thread back.
    Reopened,
    Unparked,
    /// The store was damaged, and the table's last changes may be lost.
    SetBack,
    /// Their direct message did not arrive, so they are pinged in the channel.
    Bounced(UserId),
}

/// A direct message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    Ping(UserId),
    Parked(UserId),
}

/// One that waits for somebody's quiet hours or absence to end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldPing {
    pub who: UserId,
    pub until: Timestamp,
}

impl Delivery {
    pub fn new(place: Place, wants_thread: bool) -> Self {
        Self {
            place,
            wants_thread,
            parked: None,
            outbox: Outbox::default(),
            letters: Outbox::default(),
            held_pings: Vec::new(),
        }
    }

    pub fn tell(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.outbox.push(News::Event(event));
        }
    }

    /// Carries a parked game on in another place.
    pub fn relocate(&mut self, place: Place) {
        self.place = place;
        self.parked = None;
        self.wants_thread = false;
        self.outbox.reset_back_off();
        self.letters
            .retain(|letter| !matches!(letter, Letter::Parked(_)));
    }

    /// The table's own events that are not told yet.
    pub fn events(&self) -> impl Iterator<Item = &Event> + Clone {
        self.outbox.items().filter_map(|news| match news {
            News::Event(event) => Some(event),
            _ => None,
        })
    }

    /// Whether its news is worth trying to post.
    pub(super) fn has_channel(&self) -> bool {
        !self.wants_thread
            && !matches!(
                self.parked,
                Some(Barrier::ChannelGone | Barrier::ServerGone)
            )
    }
}

impl Letter {
    pub fn to(self) -> UserId {
        match self {
            Self::Ping(user) | Self::Parked(user) => user,
        }
    }
}
