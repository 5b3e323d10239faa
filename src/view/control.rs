//! Buttons and menus, and what they ask for.

use super::catalog::Language;
use crate::app::Anchor;
use crate::play::league::Verdict;
use crate::play::table::Motion;
use crate::play::{InvitationId, PlanId, UserId};
use crate::rules::{Card, Move, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    SitDown,
    LeaveLobby,
    /// Of the newest invitation that the message shows.
    Accept(InvitationId),
    Decline(InvitationId),
    ComeBack,
    Start,
    /// With how many there were when it was shown.
    AddComputer(usize),
    LeaveTeam,
    Substitute {
        seat: Seat,
        heir: Option<UserId>,
    },
    Cancel,
    /// Opens the picker, or with a page, changes it.
    Pick {
        card: Option<Card>,
        page: Option<usize>,
    },
    /// A menu of posts.
    ChoosePost(Option<Card>),
    Play(Move),
    KeepPassing,
    ShowPlan,
    RenewPlan {
        plan: PlanId,
        fallback: bool,
    },
    ClearPlan(PlanId),
    Undo,
    Finish,
    Vote {
        motion: Motion,
        agrees: bool,
    },
    Snooze,
    GiveTime,
    LetComputerPlay,
    Rules,
    BoardInWords {
        page: Option<usize>,
    },
    Rematch {
        same_island: bool,
    },
    Review,
    Replay,
    Export,
    Leaderboard {
        page: usize,
    },
    /// A menu of past games.
    ChooseGame,
    Forget,
    SignUp,
    LeaveLeague,
    StartLeague,
    Standings,
    CancelLeague,
    RemoveFromLeague(UserId),
    Settle {
        player: UserId,
        verdict: Verdict,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub press: Press,
    pub anchor: Anchor,
    /// For a Confirm button: the digest of its question.
    pub confirms: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub tone: Tone,
    pub control: Control,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Main,
    Quiet,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub control: Control,
    pub prompt: String,
    pub choices: Vec<Choice>,
}

/// An entry of a menu, or a suggestion for an option.
#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

impl Choice {
    /// The most that Discord shows.
    pub const LIMIT: usize = 25;
}

impl Press {
    pub fn on(self, anchor: Anchor) -> Control {
        Control {
            press: self,
            anchor,
            confirms: None,
        }
    }
}

impl Control {
    pub fn button(self, label: String, tone: Tone) -> Button {
        Button {
            label,
            tone,
            control: self,
        }
    }

    pub fn main(self, label: String) -> Button {
        self.button(label, Tone::Main)
    }

    pub fn quiet(self, label: String) -> Button {
        self.button(label, Tone::Quiet)
    }
}

/// Buttons to the pages before and after this one.
pub fn pager(
    language: Language,
    [page, pages]: [usize; 2],
    turn_to: impl Fn(usize) -> Control,
) -> Vec<Button> {
    let mut buttons = Vec::new();
    if page > 1 {
        buttons.push(turn_to(page - 1).quiet(language.catalog().label_previous()));
    }
    if page < pages {
        buttons.push(turn_to(page + 1).quiet(language.catalog().label_next()));
    }
    buttons
}
