use jiff::Timestamp;

use super::votes::Motion;
use crate::computer::Level;
use crate::play::{ChairId, InvitationId, UserId};
use crate::rules::Move;

/// Something that has happened at a table. Moves go by their index in the record.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened {
        by: UserId,
    },
    Rematch {
        by: UserId,
    },
    Joined {
        who: UserId,
    },
    ComputerJoined {
        level: Level,
    },
    /// The lobby's settings.
    Changed {
        by: UserId,
    },
    /// To a rematch, or to new settings.
    Agreed {
        who: UserId,
    },
    Left {
        who: UserId,
    },
    Invited {
        invitation: InvitationId,
    },
    Declined {
        who: UserId,
    },
    Teamed {
        chair: ChairId,
        who: UserId,
    },
    /// `by` is whoever gave away a seat that was not theirs.
    HandedOver {
        chair: ChairId,
        from: Vec<UserId>,
        by: Option<UserId>,
    },
    Started,
    Moved {
        index: usize,
        by: By,
    },
    Swapped {
        by: By,
    },
    /// The swap is taken back, with `later` moves after it.
    SwapUndone {
        chair: ChairId,
        later: usize,
    },
    FilledIn,
    Finishing,
    /// The move at `index` is taken back, with `later` ones after it.
    Undone {
        chair: ChairId,
        index: usize,
        played: Move,
        later: usize,
    },
    Voted {
        motion: Motion,
        who: UserId,
    },
    Opposed {
        who: UserId,
    },
    /// The table waits for `who`. [`super::Table::apply`] adds this by itself.
    Called {
        who: UserId,
    },
    Reminder,
    Overdue,
    MoreTime {
        by: UserId,
    },
    KeptSeat {
        chair: ChairId,
    },
    FellAsleep,
    /// The game has stood still for so long that it will soon be closed.
    Expiring,
    Away {
        who: UserId,
        until: Option<Timestamp>,
    },
    Back {
        who: UserId,
    },
    Expired,
    Adjourned {
        by: Option<UserId>,
    },
    /// `by` is whoever did it alone.
    Cancelled {
        by: Option<UserId>,
    },
    RatingsUnreadable,
    /// Against `auto`.
    MovedUp {
        who: UserId,
        level: Level,
    },
}

impl Event {
    /// Whether it makes `earlier` untrue.
    pub fn overtakes(&self, earlier: &Self) -> bool {
        match (earlier, self) {
            (Self::Reminder, _) => self.sets_clock(),
            (Self::Away { who, .. }, Self::Away { who: again, .. }) => who == again,
            _ => false,
        }
    }

    /// Whether it starts a turn's time, or tells how much of it is left.
    pub fn sets_clock(&self) -> bool {
        matches!(
            self,
            Self::Moved { .. }
                | Self::Undone { .. }
                | Self::Swapped { .. }
                | Self::SwapUndone { .. }
                | Self::MoreTime { .. }
                | Self::Back { .. }
                | Self::Reminder
        )
    }
}

/// Who really made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Player,
    Plan,
    /// It was their only move, and they have asked for those to be played.
    Force,
    /// The time ran out.
    Clock,
    /// The computer, after `/game finish`.
    Finisher,
    /// The ending was foregone.
    Filler,
}
