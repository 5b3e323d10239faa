use serde::{Deserialize, Serialize};

use crate::island::Size;
use crate::options::{HeadStartWish, Integer, MapName, Pace, Upload, options};
use crate::play::table::Motion;
use crate::play::{InvitationId, MapId, Opponent, Order, Timeout, UserId};
use crate::rules::{Card, Move, Seat, Setup, Ties};
use crate::view::Opened;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableIntent {
    New(Box<NewGame>),
    PlayMap(MapId),
    /// Without an opponent, it asks for one.
    Practice(Option<Opponent>),
    /// Practice from a review's moment.
    TryAgain {
        turn: usize,
        better: Move,
    },
    Rematch {
        same_island: Option<bool>,
    },
    /// Whichever of the next three fits.
    Join,
    SitDown,
    /// Of the newest invitation that the message shows.
    Accept(InvitationId),
    ComeBack,
    /// A lobby or a team, or an invitation to either.
    Leave,
    LeaveLobby,
    Decline(InvitationId),
    /// Leaves, or else resigns.
    Quit,
    Start,
    /// A lobby's settings, and a change of those that are given.
    Panel(Opened),
    Change(Box<NewGame>),
    /// These two have how many computers there were when the button was shown.
    AskLevel {
        shown: usize,
    },
    AddComputer {
        shown: Option<usize>,
        level: Opponent,
    },
    Invite(UserId),
    Substitute {
        seat: Option<Seat>,
        heir: Option<UserId>,
    },
    Status,
    Pick {
        card: Option<Card>,
        page: usize,
    },
    Play(Move),
    KeepPassing,
    Swap,
    Resign,
    Undo,
    Finish,
    Cancel,
    Vote {
        motion: Motion,
        agrees: bool,
    },
    Snooze,
    GiveTime,
    LetComputerPlay,
    /// The size of the islands to practise on.
    PracticeOn(Option<Size>),
    /// More of what can be done with a finished game.
    Afterwards,
}

impl TableIntent {
    /// The posts in reach, without a card.
    pub const PICK: Self = Self::Pick {
        card: None,
        page: 1,
    };

    /// The value is a level, or a post, which goes with the card that the menu was made for.
    pub fn choose(self, value: &str) -> Option<Self> {
        let level = || value.parse().ok().map(Opponent::Level);
        match self {
            Self::Practice(_) => return Some(Self::Practice(Some(level()?))),
            Self::PracticeOn(_) => return Some(Self::PracticeOn(value.parse().ok())),
            Self::AddComputer { shown, .. } => {
                return Some(Self::AddComputer {
                    shown,
                    level: level()?,
                });
            }
            _ => {}
        }
        Some(Self::Play(match (self, value.parse().ok()?) {
            (Self::Play(Move::Boat(_)), Move::Place(post)) => Move::Boat(post),
            (Self::Play(Move::Match(_)), Move::Place(post)) => Move::Match(post),
            (Self::Play(_), chosen) => chosen,
            _ => return None,
        }))
    }
}

/// Up to the largest integer that Discord passes on.
type Seed = Integer<0, { (1 << 53) - 1 }>;
type Markers = Integer<1, { Setup::MARKER_LIMIT as i64 }>;

options! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct NewGame {
        players: Option<Integer<2, 4>> = option_players,
        opponent: Option<UserId> = option_opponent,
        computer: Option<Opponent> = option_computer,
        pace: Option<Pace> = option_pace,
        timeout: Option<Timeout> = option_timeout,
        thread: Option<bool> = option_thread,
        rated: Option<bool> = option_rated,
        size: Option<Size> = option_size,
        seed: Option<Seed> = option_seed,
        cards: Option<bool> = option_cards,
        markers: Option<Markers> = option_markers,
        order: Option<Order> = option_order,
        map: Option<Upload> = option_map,
        saved_map: Option<MapName> = option_saved_map,
        swap: Option<bool> = option_swap,
        ties: Option<Ties> = option_ties,
        head_start: Option<HeadStartWish> = option_head_start,
    }
}
