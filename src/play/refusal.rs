use super::Person;
use crate::rules::{Illegal, Move, SetupError};

/// Why an action changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NoGame,
    ChannelTaken,
    NotStarted,
    AlreadyStarted,
    Over,
    StillRunning,
    AlreadySeated,
    NotSeated,
    SeatReserved(Person),
    TooFewPlayers,
    GuestIsSeated(Person),
    TeamFull,
    WhichSeat,
    NotYourSeat,
    LastPerson,
    AlreadyPlaying,
    Absent,
    JustMove,
    NotAsked,
    StillContested,
    Finishing,
    NothingToUndo,
    ResignationStands,
    AwayTooLong(jiff::SignedDuration),
    NotAway,
    UserIsBusy(usize),
    ServerIsBusy(usize),
    /// Until when.
    TooFast(jiff::Timestamp),
    NotHost(Person),
    AlreadyAgreed,
    NotYourTurn(String),
    Resigned,
    Illegal {
        reason: Illegal,
        wanted: Move,
        legal: Vec<Move>,
    },
    Setup(SetupError),
    /// The button is from before the last change.
    Stale,
    /// The same request has been carried out before.
    Repeated,
}
