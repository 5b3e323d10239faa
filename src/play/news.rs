use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Level, Motion, Offer, Person, UserId};

/// Something that the channel has to be told. Seats and moves go by their index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Opened,
    InThread,
    NoThread,
    Joined(Person),
    ComputerJoined(Level),
    Left(Person),
    Declined(Person),
    Started,
    Moved(usize, By),
    FilledIn,
    Finishing,
    Undone {
        seat: usize,
        played: String,
        later: usize,
    },
    Proposed(Motion, Person),
    Opposed(Motion, Person),
    Reminder,
    /// A ping that was held back, or that did not arrive as a direct message.
    Nudge {
        user: UserId,
        in_channel: bool,
    },
    Overdue,
    MoreTime(Person),
    KeptSeat(usize),
    Dormant,
    Away(Person, Option<Timestamp>),
    Back(Person),
    Offered(usize, Offer),
    Teamed(usize, Person),
    HandedOver {
        seat: usize,
        from: Vec<Person>,
    },
    /// Nothing new, but a message brings an archived thread back.
    Reopened,
    Unparked,
    Rematch(Person),
    Adjourned,
    Expired,
    Cancelled,
}

/// Who really made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum By {
    Player,
    Plan,
    /// The time ran out.
    Clock,
    /// The computer, after `/game finish`.
    Finisher,
    /// The ending was foregone.
    Filler,
}

/// A direct message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Letter {
    Ping(UserId),
    Parked(UserId),
}

impl Letter {
    pub fn to(self) -> UserId {
        match self {
            Self::Ping(user) | Self::Parked(user) => user,
        }
    }
}
