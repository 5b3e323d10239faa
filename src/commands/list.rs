//! Every command, declared once. Discord's registration, the console and `/help` read this list.

use strum::VariantNames;

use super::Kind::*;
use super::{
    Answer, Param, Request, history, info, league, lobby, pace, personal, picker, review, turn,
};
use crate::app::App;
use crate::island::Size;
use crate::play::{Level, Order, Timeout, Verdict};
use crate::rules::Setup;

pub struct Command {
    /// A name, or a group and a name.
    pub path: &'static str,
    /// `None` for what only a button can ask.
    pub help: Option<&'static str>,
    pub params: &'static [Param],
    /// In seconds of a person's allowance.
    pub(super) cost: u8,
    pub(super) run: fn(&App, &Request) -> Answer,
}

impl Command {
    const fn costing(self, cost: u8) -> Self {
        Self { cost, ..self }
    }

    pub fn find(path: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|command| command.path == path)
    }

    /// The commands that can be typed, each with its help.
    pub fn listed() -> impl Iterator<Item = (&'static Self, &'static str)> {
        COMMANDS
            .iter()
            .filter_map(|command| Some((command, command.help?)))
    }
}

type Run = fn(&App, &Request) -> Answer;

const fn typed(
    path: &'static str,
    run: Run,
    help: &'static str,
    params: &'static [Param],
) -> Command {
    Command {
        path,
        help: Some(help),
        params,
        cost: 0,
        run,
    }
}

const fn pressed(path: &'static str, run: Run, params: &'static [Param]) -> Command {
    Command {
        path,
        help: None,
        params,
        cost: 0,
        run,
    }
}

pub fn group_help(group: &str) -> &'static str {
    match group {
        "card" => "Play an opportunity card",
        "league" => "Run a season of games",
        _ => "Start, join and end games",
    }
}

/// The largest integer that Discord passes on.
const MOST: i64 = (1 << 53) - 1;
const POST: &[Param] = &[Param::required("post", Suggested, "The number of the post")];
const LEVEL: Param = Param::optional(
    "level",
    Choice(Level::VARIANTS),
    "How well it plays (normal unless you say)",
);
const PAGE: Param = Param::optional("page", Integer(1, 9999), "Which page");

const PACE: Param = Param::optional(
    "pace",
    Text("a time from 10 seconds to 30 days, like `2d` or `12 hours`, or `off`"),
    "Time for a turn, like 12h, or off (2 days unless you say)",
);
const SIZE: Param = Param::optional(
    "size",
    Choice(Size::VARIANTS),
    "The island: 20, 32, 48, 70 or 99 posts",
);

const NEW_LEAGUE: &[Param] = &[
    Param::optional("name", Text("a name"), "What the season is called"),
    Param::optional(
        "players",
        Integer(2, 4),
        "How many at a table (2 unless you say)",
    ),
    PACE,
    SIZE,
    Param::optional(
        "rated",
        Flag,
        "Whether its games count for ratings (yes unless you say)",
    ),
];

const SETTLE: &[Param] = &[
    Param::optional("member", User, "A player in the stuck game"),
    Param::optional(
        "result",
        Choice(Verdict::VARIANTS),
        "By the board as it stands, a win for that player, or void",
    ),
];

const NEW_GAME: &[Param] = &[
    Param::optional(
        "players",
        Integer(2, 4),
        "How many seats (2 unless you say)",
    ),
    Param::optional("opponent", User, "Keep a seat for this member"),
    Param::optional(
        "computer",
        Choice(Level::VARIANTS),
        "Give one seat to the computer, at this level",
    ),
    PACE,
    Param::optional(
        "timeout",
        Choice(Timeout::VARIANTS),
        "When time runs out: the computer moves, the others wait, or you resign",
    ),
    Param::optional("thread", Flag, "Play in a thread of its own"),
    Param::optional(
        "rated",
        Flag,
        "Whether it counts for ratings (yes between people on a new island)",
    ),
    SIZE,
    Param::optional(
        "seed",
        Integer(0, MOST),
        "The same seed gives the same island",
    ),
    Param::optional(
        "cards",
        Flag,
        "Play with the life boat and the match (yes unless you say)",
    ),
    Param::optional(
        "markers",
        Integer(1, Setup::MARKER_LIMIT as i64),
        "Limit each player's markers",
    ),
    Param::optional(
        "order",
        Choice(Order::VARIANTS),
        "Who moves first: random, or in the order joined",
    ),
    Param::optional("map", File, "Your own map file"),
];

const SUBSTITUTE: &[Param] = &[
    Param::optional(
        "member",
        User,
        "Who takes over (the computer unless you say)",
    ),
    Param::optional(
        "seat",
        Choice(&["blue", "gold", "red", "green"]),
        "Which seat (yours unless you say)",
    ),
];

const PLAN: &[Param] = &[
    Param::required(
        "posts",
        Text("posts"),
        "Posts, best first, like 12, 7, 30; or show, or clear",
    ),
    Param::optional("fallback", Flag, "Use it only if your time runs out"),
];

const SETTINGS: &[Param] = &[
    Param::optional(
        "timezone",
        Suggested,
        "Like Europe/Stockholm, New York or UTC+2",
    ),
    Param::optional(
        "quiet",
        Text("a span of up to 16 hours, like `22:00-8:00` or `10pm-8am`, or `off`"),
        "Hours without pings, like 10pm-8am, or off",
    ),
    Param::optional("dm", Flag, "Ping me by direct message"),
];

static COMMANDS: &[Command] = &[
    typed("game new", lobby::new, "Open a game here", NEW_GAME).costing(2),
    typed("game join", lobby::join, "Take a seat", &[]),
    typed(
        "game leave",
        lobby::leave,
        "Leave the lobby, or decline",
        &[],
    ),
    typed(
        "game start",
        lobby::start,
        "Start with those who have joined",
        &[],
    ),
    typed(
        "game add-computer",
        lobby::add_computer,
        "Give a seat to the computer",
        &[LEVEL],
    ),
    typed("game resign", turn::resign, "Give up your seat", &[]),
    typed(
        "game cancel",
        lobby::cancel,
        "End the game without a result",
        &[],
    ),
    typed(
        "game finish",
        pace::finish,
        "Let the computer play out a decided game",
        &[],
    ),
    typed(
        "game substitute",
        pace::substitute,
        "Give a seat to another member or the computer",
        SUBSTITUTE,
    ),
    typed(
        "game invite",
        pace::invite,
        "Share your seat with a team-mate",
        &[Param::optional("member", User, "Who joins your team")],
    ),
    typed(
        "game rematch",
        lobby::rematch,
        "Play again, with the seats rotated",
        &[Param::optional(
            "island",
            Choice(&["new", "same"]),
            "Which island",
        )],
    )
    .costing(2),
    typed(
        "game replay",
        info::replay,
        "Watch the game as a time-lapse",
        &[],
    )
    .costing(6),
    typed(
        "game review",
        review::review,
        "See which moves decided the last game",
        &[],
    )
    .costing(6),
    typed(
        "game export",
        info::export,
        "Get the game's record as a file",
        &[],
    ),
    typed("move", turn::place, "Put a marker on a post", POST),
    typed(
        "card boat",
        turn::boat,
        "Life boat: go to any empty harbor",
        POST,
    ),
    typed(
        "card match",
        turn::charm,
        "Irresistible match: charm a marker next to yours",
        POST,
    ),
    typed(
        "pass",
        turn::pass,
        "Keep your cards when you cannot place",
        &[Param::optional(
            "keep",
            Flag,
            "Go on passing until something changes",
        )],
    ),
    typed("plan", pace::plan, "Choose your next moves in secret", PLAN),
    typed("undo", pace::undo, "Take back your last move", &[]),
    typed("games", personal::games, "List your games", &[]),
    typed(
        "away",
        personal::away,
        "Pause your clocks for a while",
        &[Param::optional(
            "for",
            Text("a time up to 14 days, like `3d`, or `off`"),
            "How long, like 3 days, or off",
        )],
    ),
    typed(
        "settings",
        personal::settings,
        "Your time zone, quiet hours and pings",
        SETTINGS,
    ),
    typed(
        "leaderboard",
        history::leaderboard,
        "This server's ratings",
        &[PAGE],
    ),
    typed(
        "profile",
        history::profile,
        "A record, rivals and past games",
        &[Param::optional(
            "member",
            User,
            "Whose (yours unless you say)",
        )],
    )
    .costing(2),
    typed(
        "league new",
        league::new,
        "Open a season for sign-up",
        NEW_LEAGUE,
    )
    .costing(2),
    typed("league join", league::join, "Sign up", &[]),
    typed("league leave", league::leave, "Withdraw", &[]),
    typed(
        "league start",
        league::start,
        "Close sign-up and begin",
        &[],
    ),
    typed("league standings", league::standings, "See the table", &[]).costing(1),
    typed(
        "league remove",
        league::remove,
        "Take a player out",
        &[Param::optional("member", User, "Whom to take out")],
    ),
    typed("league settle", league::settle, "End a stuck game", SETTLE),
    typed(
        "league cancel",
        league::cancel,
        "End the season without a champion",
        &[],
    ),
    typed(
        "forget",
        personal::forget,
        "Remove your name and settings",
        &[],
    )
    .costing(6),
    typed(
        "board",
        info::board,
        "See the board",
        &[Param::optional(
            "text",
            Flag,
            "In words, for screen readers",
        )],
    )
    .costing(1),
    typed("rules", info::rules, "The rules in a minute", &[]).costing(1),
    typed("help", info::help, "What you can do", &[]),
    pressed(
        "past",
        history::past,
        &[Param::required("game", Text("a game"), "")],
    )
    .costing(1),
    pressed("vote", pace::vote, &[]),
    pressed("snooze", pace::snooze, &[]),
    pressed("overdue", pace::overdue, &[]),
    pressed(
        "pick",
        picker::pick,
        &[
            Param::optional("card", Choice(&["boat", "match"]), ""),
            PAGE,
        ],
    ),
];
