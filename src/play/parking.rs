//! A table whose channel cannot be reached.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Letter, News, Place, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Barrier {
    ChannelGone,
    ThreadLocked,
    NoPermission,
    ServerGone,
}

impl Table {
    /// Stops the clock and tells the players why.
    pub fn park(&mut self, barrier: Barrier, now: Timestamp) {
        if self.parked.replace(barrier).is_none() && self.is_open() {
            let users: Vec<_> = self
                .people()
                .filter(|person| person.is_somebody())
                .map(|person| person.id)
                .collect();
            users
                .into_iter()
                .for_each(|user| self.letters.push(Letter::Parked(user)));
            self.outbox.push(News::Unparked);
        }
        self.set_reachable(false, now);
        self.outbox.denied(now);
    }

    /// Something has changed in its server, so it is worth another try.
    pub fn knock(&mut self, now: Timestamp) {
        self.outbox.hasten(now);
    }

    /// Carries a parked game on in another channel.
    pub fn relocate(&mut self, place: Place, now: Timestamp) {
        (self.place, self.parked, self.wants_thread) = (place, None, false);
        self.set_reachable(true, now);
        self.outbox.delivered(0);
        self.outbox.push(News::Unparked);
    }

    /// Asks for a thread in `parent`, in place of one that is gone.
    pub fn seek_new_thread(&mut self, parent: Place, now: Timestamp) {
        self.relocate(parent, now);
        self.set_reachable(false, now);
        self.letters
            .retain(|letter| !matches!(letter, Letter::Parked(_)));
        self.wants_thread = true;
    }

    /// Whether its news is still worth trying to post.
    pub(super) fn can_be_told(&self) -> bool {
        !matches!(
            self.parked,
            Some(Barrier::ChannelGone | Barrier::ServerGone)
        )
    }
}
