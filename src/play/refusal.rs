use jiff::{SignedDuration, Timestamp};

use super::ids::{ChannelId, TableId, UserId};
use super::names::Occupant;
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
    SeatReserved(UserId),
    TooFewPlayers,
    GuestIsSeated(UserId),
    AlreadyInvited(UserId),
    NotInvited,
    /// They cannot see the channel, or there is a block that the caller is not to hear of.
    CannotInvite(UserId),
    NoSeatForYou,
    /// By the caller.
    Blocked(UserId),
    BlocksSelf,
    TooManyBlocks,
    /// Some of those here cannot see the game's channel.
    NotForThisChannel,
    /// Some of its players cannot see this one.
    CannotFollow,
    /// More people could see the game than where its players chose to play.
    MoreOpen,
    /// Discord has not said who can see the channel.
    CannotTell,
    /// They are not the ones that the caller was shown.
    UnseenTerms(TableId),
    /// With the channels in which games are opened.
    Elsewhere(Vec<ChannelId>),
    /// All of those have been deleted.
    NoChannelLeft,
    TeamFull,
    WhichSeat,
    NoSuchSeat,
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
    NoSwap,
    SwapOutOfTime,
    /// The landing that they would take back has been taken over.
    SwapStands,
    AwayTooLong(SignedDuration),
    NotAway,
    LongPlan,
    /// Authority does not reach one's own game.
    OwnGame,
    /// They have a rated game on this island.
    IslandInPlay,
    SwapNeedsTwo,
    /// With how many posts the island has.
    HeadStartTooLarge(usize),
    /// The game would start without whoever is to have it.
    HeadStartUnclaimed,
    NotInServer,
    AwaitingRematch,
    NoLeague,
    /// The button is for a league that has ended.
    EarlierLeague,
    LeagueRunning,
    LeagueGame,
    NotInLeague,
    NoLeagueGame,
    SignUpClosed,
    AlreadySignedUp,
    SmallField,
    NotOrganiser(UserId),
    UserIsBusy(usize),
    ServerIsBusy(usize),
    /// Until when.
    TooFast(Timestamp),
    NotHost(UserId),
    AlreadyAgreed,
    NotYourTurn(Occupant),
    Resigned,
    Illegal {
        reason: Illegal,
        wanted: Move,
        legal: Vec<Move>,
    },
    Setup(SetupError),
    /// A newer one has taken its place.
    PuzzleGone,

    /// A hint is for an unrated game against the computer.
    NoHint,
    NotManager,
    NotWaiting,
    TooManyChannels,
    /// Taking it away would open every channel.
    LastChannel,
    NoPuzzleChannel,
    /// As it was typed.
    NoSuchMap(String),
    MapGone,
    MapNameTaken(String),
    TooManyMaps,
    /// With who saved it.
    NotYourMap(UserId),
    /// The button is from before the last change.
    Stale,
    /// The same request has been carried out before.
    Repeated,
}

impl Refusal {
    /// Whom it names.
    pub fn users(&self) -> &[UserId] {
        match self {
            Self::SeatReserved(user)
            | Self::GuestIsSeated(user)
            | Self::AlreadyInvited(user)
            | Self::CannotInvite(user)
            | Self::Blocked(user)
            | Self::NotOrganiser(user)
            | Self::NotYourMap(user)
            | Self::NotHost(user) => std::slice::from_ref(user),
            Self::NotYourTurn(Occupant::People(users)) => users,
            _ => &[],
        }
    }
}
