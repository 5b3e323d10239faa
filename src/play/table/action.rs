use jiff::{SignedDuration, Timestamp};

use super::plan::Entry;
use super::seats::{Actor, Computer};
use super::votes::Motion;
use crate::computer::Level;
use crate::island::Island;
use crate::play::{Change, InvitationId, Settings, UserId};
use crate::rules::{Move, Seat};

/// All that can happen to a table.
#[derive(Clone, Debug)]
pub enum Action {
    By(Actor, Act),
    /// Only sets the clock right.
    Refresh,
    /// The wall clock has been set back, so nothing can have begun later than now.
    ClockSetBack,
    /// It has come to a store whose running total of downtime is so much larger.
    AdoptDowntime(SignedDuration),
    /// Reminders and deadlines that are due take effect.
    Tick,
    /// All who are awaited have been told, so the clock may run.
    Told,
    /// Messages do not arrive, so it may not.
    Unreachable,
    /// The island of a closed lobby is ready.
    Begin(Island),
    ComputerPlays(Move),
    ComputerSwaps,
    /// `until` is `None` for somebody who is back early.
    Away {
        who: UserId,
        until: Option<Timestamp>,
    },
    /// Resigns for somebody who is out of the league. `by` is whoever has taken them out.
    Withdraw {
        who: UserId,
        by: Option<UserId>,
    },
    /// It has been out of reach for too long.
    Expire,
    /// Ends a league's game from outside.
    Adjourn {
        by: UserId,
    },
    /// Takes back their invitation, and their seat if the game has not started.
    Dismiss(UserId),
    /// The game goes on without them, if it can.
    Forget(UserId),
    /// What a finished game did to the ratings, or `None` if they could not be read.
    Rate(Option<Vec<Change>>),
    /// A finished game against `auto` has been counted, and has raised its player to this level, if any.
    Climb(Option<Level>),
}

/// What a person can do.
#[derive(Clone, Debug)]
pub enum Act {
    SitDown,
    /// Answers one's invitation, if it is no newer than this one.
    Accept(InvitationId),
    Decline(InvitationId),
    /// Leaves a lobby or a team.
    Leave,
    /// Keeps a seat in the lobby for a guest.
    Reserve(UserId),
    AddComputer(Computer),
    /// Gives a lobby other settings, to which all who have joined have to agree.
    Change(Box<Settings>),
    Start,
    /// Asks a guest to share one's seat.
    Invite(UserId),
    /// Offers a seat to `heir`, or gives it to the computer.
    Substitute {
        seat: Seat,
        heir: Option<UserId>,
    },
    /// Takes one's seat back from the computer, or wakes the game.
    ComeBack,
    Play(Move),
    /// Takes over the first landing, and its seat.
    Swap,
    /// Passes now, and from now on until something changes.
    KeepPassing,
    /// No entries means no plan.
    Plan {
        entries: Vec<Entry>,
        fallback: bool,
    },
    Undo,
    Finish,
    Cancel,
    Vote {
        motion: Motion,
        agrees: bool,
    },
    /// Asks for one more reminder, halfway to the deadline.
    Snooze,
    /// The other players' answers to a missed deadline.
    GiveTime,
    LetComputerPlay,
}
