//! Buttons and menus, and what they ask for.

use super::catalog::Language;
use crate::app::Anchor;
use crate::computer::Level;
use crate::play::league::Verdict;
use crate::play::seek::PaceWish;
use crate::play::table::Motion;
use crate::play::{Fingerprint, InvitationId, MapId, PlanId, SeekId, UserId};
use crate::rules::{Card, Move, Post, Seat};
use jiff::civil::Date;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    SitDown,
    LeaveLobby,
    /// Of the newest invitation that the message shows.
    Accept(InvitationId),
    Decline(InvitationId),
    ComeBack,
    Start,
    /// With how many there were when it was shown. Without a level, it asks for one.
    AddComputer {
        shown: usize,
        level: Option<Level>,
    },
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
    /// One of the menus of posts.
    ChoosePost {
        card: Option<Card>,
        menu: usize,
    },
    Play(Move),
    KeepPassing,
    Swap,
    ShowPlan,
    RenewPlan {
        plan: PlanId,
        fallback: bool,
    },
    ClearPlan(PlanId),
    ShortenPlan(PlanId),
    /// Asks for the post of a plan's next entry, or is one of the menus that give it.
    Plan {
        kind: Planning,
        after: Option<Post>,
        menu: Option<usize>,
    },
    KeepLine(Line),
    /// Shows a line in the sandbox, or is one of the menus that add to it.
    Try {
        line: Line,
        menu: Option<usize>,
    },
    View(View),
    History {
        turn: Option<usize>,
    },
    Status,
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
    /// With `share`, these four post to the channel.
    Review {
        share: bool,
    },
    Replay {
        share: bool,
    },
    Leaderboard {
        page: usize,
        share: bool,
    },
    ShareProfile(UserId),
    Export,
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
    Help,
    /// With the page.
    AllCommands(usize),
    NewGame,
    /// Goes on where the reader left off.
    Learn,
    ChooseLesson,
    /// Shows a lesson's step, or answers it.
    Lesson {
        step: usize,
        pick: Option<Pick>,
    },
    /// Without a day, today's.
    Puzzle {
        day: Option<Date>,
        more: bool,
    },
    /// Shows a puzzle from its start, or adds a move to a line in it.
    Solve {
        seed: u64,
        line: Line,
        pick: Option<Pick>,
    },
    ShowSolution(u64),
    /// Without a level, it asks for one.
    NewPractice(Option<Level>),
    Practice {
        id: u64,
        revision: u64,
        wish: PracticeWish,
    },
    Hint,
    TryAgain {
        turn: usize,
        better: Move,
    },
    /// These four have a page.
    Games(usize),
    ServerGames(usize),
    Maps(usize),
    StandingsPage(usize),
    /// A menu of a server's games.
    ChooseGameToEnd,
    /// One of the menus of one's own.
    ChooseGameToLeave {
        menu: usize,
    },
    /// With the page.
    Blocks(usize),
    Unblock(Fingerprint),
    Seek {
        players: Option<usize>,
        pace: PaceWish,
    },
    StopWaiting(SeekId),
    PlayMap(MapId),
    DeleteMap(MapId),
    SaveIsland,
    RepeatLeague,
}

/// A move's own button, or one of the menus that offer moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Move(Move),
    Menu(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeWish {
    Show,
    Play(Pick),
    TakeBack,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Board,
    Reach(Seat),
    Race,
    Threats,
}

/// What a plan's next entry is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Planning {
    Place,
    Boat,
    Match,
    If,
}

/// Moves that are tried in the sandbox, as many as a button's id has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    moves: [Move; Self::LIMIT],
    length: usize,
}

impl Default for Line {
    fn default() -> Self {
        Self {
            moves: [Move::Pass; Self::LIMIT],
            length: 0,
        }
    }
}

impl Line {
    pub const LIMIT: usize = 24;

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.length]
    }

    /// `None` if it is full.
    pub fn then(mut self, played: Move) -> Option<Self> {
        *self.moves.get_mut(self.length)? = played;
        Some(Self {
            length: self.length + 1,
            ..self
        })
    }

    pub fn first(mut self, length: usize) -> Self {
        self.moves[length..].fill(Move::Pass);
        Self { length, ..self }
    }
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

impl Menu {
    /// As many menus of posts as `choices` need, up to `most`.
    pub fn several(
        language: Language,
        choices: &[Choice],
        most: usize,
        control: impl Fn(usize) -> Control,
    ) -> Vec<Self> {
        let menu = |(index, part): (usize, &[Choice])| {
            let prompt = match part {
                [first, .., last] if choices.len() > Choice::LIMIT => language
                    .catalog()
                    .label_posts_between(first.value.as_str(), last.value.as_str()),
                _ => language.catalog().label_choose_post(),
            };
            Self {
                control: control(index),
                prompt,
                choices: part.to_vec(),
            }
        };
        choices
            .chunks(Choice::LIMIT)
            .take(most)
            .enumerate()
            .map(menu)
            .collect()
    }
}

impl Press {
    /// For one that is about no table or league.
    pub fn anywhere(self) -> Control {
        self.on(Anchor::Channel)
    }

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
