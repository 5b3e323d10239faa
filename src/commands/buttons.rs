//! The ids of buttons and menus. Each is a command written out, so it works after any restart:
//! `path|subject|revision|confirmed|option=value|...`. Posted buttons keep this form alive.

use std::fmt::Write;

use super::argument::{COLORS, Look, Role, Value};
use super::line;
use super::list::find;
use super::request::{Invocation, Source};
use crate::app::Anchor;
use crate::play::seek::PaceWish;
use crate::play::table::Motion;
use crate::play::{LeagueId, TableId};
use crate::rules::{Card, Move};
use crate::view::control::{Control, Pick, PracticeWish, Press, View};

/// It goes among the options, but belongs to no command.
const DIGEST: &str = "asked";

pub fn id(control: Control) -> String {
    let (subject, revision) = match control.anchor {
        Anchor::Channel | Anchor::OlderThan(_) => (String::new(), String::new()),
        Anchor::Table(table) => (table.to_string(), String::new()),
        Anchor::Position(table, revision) => (table.to_string(), revision.to_string()),
        Anchor::League(league) => (league.to_string(), String::new()),
    };
    let mut options = Written::default();
    let path = write(control.press, &mut options);
    options.some(DIGEST, control.confirms);
    format!(
        "{path}|{subject}|{revision}|{}{}",
        u8::from(control.confirms.is_some()),
        options.0
    )
}

#[derive(Default)]
struct Written(String);

impl Written {
    fn with(&mut self, option: &str, value: impl std::fmt::Display) -> &mut Self {
        // Writing to a string cannot fail.
        let _ = write!(self.0, "|{option}={value}");
        self
    }

    fn some(&mut self, option: &str, value: Option<impl std::fmt::Display>) -> &mut Self {
        match value {
            Some(value) => self.with(option, value),
            None => self,
        }
    }

    fn flag(&mut self, option: &str, set: bool) -> &mut Self {
        self.some(option, set.then_some(true))
    }

    fn pick(&mut self, pick: Option<Pick>) -> &mut Self {
        match pick {
            Some(Pick::Move(played)) => self.with("move", played),
            Some(Pick::Menu(menu)) => self.with("menu", menu),
            None => self,
        }
    }

    fn of(&self, path: &'static str) -> &'static str {
        path
    }
}

/// Writes the options of a press, and returns its command.
fn write(press: Press, options: &mut Written) -> &'static str {
    match press {
        Press::SitDown => options.with("as", Role::Player).of("game join"),
        Press::Accept(offer) => options
            .with("as", Role::Guest)
            .with("offer", offer)
            .of("game join"),
        Press::ComeBack => options.with("as", Role::Owner).of("game join"),
        Press::LeaveLobby => options.with("as", Role::Player).of("game leave"),
        Press::Decline(offer) => options
            .with("as", Role::Guest)
            .with("offer", offer)
            .of("game leave"),
        Press::LeaveTeam => "game leave",
        Press::Start => "game start",
        Press::AddComputer { shown, level: None } => options.with("computers", shown).of("level"),
        Press::AddComputer { shown, level } => options
            .with("computers", shown)
            .some("level", level)
            .of("game add-computer"),
        Press::Substitute { seat, heir } => options
            .with("seat", COLORS[seat.index()])
            .some("member", heir)
            .of("game substitute"),
        Press::Cancel => "game cancel",
        Press::Pick { card, page } => options.some("card", card).some("page", page).of("pick"),
        Press::ChoosePost { card, menu } => options.with("menu", menu).of(path_of(card)),
        Press::Play(Move::Resign(_)) => "game resign",
        Press::Play(Move::Pass) => "pass",
        Press::Play(played) => options
            .some("post", played.post())
            .of(path_of(played.card())),
        Press::KeepPassing => options.with("keep", true).of("pass"),
        Press::Swap => "game swap",
        Press::ShowPlan => options.with("posts", "show").of("plan"),
        Press::RenewPlan { plan, fallback } => options
            .with("posts", "show")
            .with("fallback", fallback)
            .with("plan", plan)
            .of("plan"),
        Press::ClearPlan(plan) => options.with("posts", "clear").with("plan", plan).of("plan"),
        Press::ShortenPlan(plan) => options.with("plan", plan).of("plan-shorten"),
        Press::Plan { kind, after, menu } => options
            .with("kind", kind)
            .some("after", after)
            .some("menu", menu)
            .of("plan-add"),
        Press::KeepLine(kept) => options.with("line", line::encode(kept)).of("plan-keep"),
        Press::Try { line, menu } => options
            .with("line", line::encode(line))
            .some("menu", menu)
            .of("try"),
        Press::View(view) => match view {
            View::Board => options.with("view", Look::Board),
            View::Threats => options.with("view", Look::Threats),
            View::Race => options.with("view", Look::Race),
            View::Reach(seat) => options
                .with("view", Look::Reach)
                .with("seat", COLORS[seat.index()]),
        }
        .of("board"),
        Press::History { turn } => options.some("turn", turn).of("history"),
        Press::Status => "board",
        Press::Undo => "undo",
        Press::Finish => "game finish",
        Press::Vote { motion, agrees } => match motion {
            Motion::Cancel => options.with("on", "cancel"),
            Motion::Finish => options.with("on", "finish"),
            Motion::Undo(index) => options.with("on", index),
        }
        .with("yes", agrees)
        .of("vote"),
        Press::Snooze => "snooze",
        Press::GiveTime => options.with("wait", true).of("overdue"),
        Press::LetComputerPlay => options.with("wait", false).of("overdue"),
        Press::Rules => "rules",
        Press::BoardInWords { page } => options.with("text", true).some("page", page).of("board"),
        Press::Rematch { same_island } => options
            .some("island", same_island.then_some("same"))
            .of("game rematch"),
        Press::Review { share } => options.flag("share", share).of("game review"),
        Press::Replay { share } => options.flag("share", share).of("game replay"),
        Press::ShareProfile(member) => options
            .with("member", member)
            .flag("share", true)
            .of("profile"),
        Press::Export => "game export",
        Press::Leaderboard { page, share } => options
            .with("page", page)
            .flag("share", share)
            .of("leaderboard"),
        Press::ChooseGame => "past",
        Press::Forget => "forget",
        Press::SignUp => "league join",
        Press::LeaveLeague => "league leave",
        Press::StartLeague => "league start",
        Press::Standings => "league standings",
        Press::CancelLeague => "league cancel",
        Press::RemoveFromLeague(player) => options.with("member", player).of("league remove"),
        Press::Settle { player, verdict } => options
            .with("member", player)
            .with("result", verdict)
            .of("league settle"),
        Press::Help => "help",
        Press::AllCommands(page) => options.with("page", page).of("commands"),
        Press::NewGame => "game new",
        Press::Learn => "learn",
        Press::ChooseLesson => options.with("menu", 0).of("learn"),
        Press::Lesson { step, pick } => options.with("step", step).pick(pick).of("lesson"),
        Press::Puzzle { day, more } => options.some("day", day).flag("more", more).of("puzzle"),
        Press::Solve { seed, line, pick } => options
            .with("seed", seed)
            .with("line", line::encode(line))
            .pick(pick)
            .of("solve"),
        Press::ShowSolution(seed) => options.with("seed", seed).of("solution"),
        Press::NewPractice(level) => options.some("level", level).of("practice-new"),
        Press::Practice { id, revision, wish } => {
            options.with("id", id).with("revision", revision);
            match wish {
                PracticeWish::Show => "practice",
                PracticeWish::Play(pick) => options.pick(Some(pick)).of("practice"),
                PracticeWish::TakeBack => options.flag("back", true).of("practice"),
                PracticeWish::Hint => options.flag("hint", true).of("practice"),
            }
        }
        Press::Games(page) => options.with("page", page).of("games"),
        Press::ServerGames(page) => options.with("page", page).of("server games"),
        Press::Maps(page) => options.with("page", page).of("maps"),
        Press::StandingsPage(page) => options.with("page", page).of("league standings"),
        Press::ChooseGameToEnd => "end",
        Press::ChooseGameToLeave { menu } => options.with("menu", menu).of("quit"),
        Press::Blocks(page) => options.with("page", page).of("block"),
        Press::Unblock(other) => options.with("lift", other.0).of("block"),
        Press::Seek { players, pace } => {
            options.some("players", players);
            match pace {
                PaceWish::Any => "play",
                PaceWish::Off => options.with("pace", "off").of("play"),
                PaceWish::Every(pace) => options
                    .with("pace", format!("{}s", pace.as_secs()))
                    .of("play"),
            }
        }
        Press::StopWaiting(id) => options.with("id", id).of("stop-waiting"),
        Press::PlayMap(id) => options.with("map-id", id).of("game new"),
        Press::DeleteMap(id) => options.with("id", id).of("delete-map"),
        Press::SaveIsland => options.flag("island", true).of("maps"),
        Press::RepeatLeague => "league repeat",
        Press::Hint => "hint",
        Press::TryAgain { turn, better } => options
            .with("turn", turn)
            .with("better", better)
            .of("retry"),
    }
}

fn path_of(card: Option<Card>) -> &'static str {
    match card {
        None => "move",
        Some(Card::Boat) => "card boat",
        Some(Card::Match) => "card match",
    }
}

/// `chosen` is what was picked in a menu, and `message` is the id of the one that was pressed.
pub fn read(id: &str, chosen: Option<&str>, message: u64) -> Option<Invocation> {
    let mut fields = id.split('|');
    let command = find(fields.next()?)?;
    let mut number = || match fields.next()? {
        "" => Some(None),
        digits => digits.parse::<u64>().ok().map(Some),
    };
    let (subject, revision, confirmed) = (number()?, number()?, number()? == Some(1));
    let anchor = match (command.path.starts_with("league "), subject, revision) {
        (true, Some(league), _) => Anchor::League(LeagueId(league)),
        // The first release's buttons do not name their league.
        (true, None, _) => Anchor::OlderThan(message),
        (false, Some(table), Some(revision)) => Anchor::Position(TableId(table), revision),
        (false, Some(table), None) => Anchor::Table(TableId(table)),
        (false, None, _) => Anchor::Channel,
    };
    let (mut args, mut digest) = (Vec::new(), None);
    if let Some(chosen) = chosen {
        args.push((
            command.params.first()?.name.clone(),
            Value::Text(chosen.to_owned()),
        ));
    }
    for field in fields {
        match field.split_once('=')? {
            (DIGEST, value) => digest = Some(value.parse().ok()?),
            (option, value) => args.push((option.to_owned(), Value::Text(value.to_owned()))),
        }
    }
    let source = if confirmed {
        Source::Confirm(digest)
    } else {
        Source::Button
    };
    Some(Invocation {
        path: command.path,
        args,
        anchor,
        source,
    })
}
