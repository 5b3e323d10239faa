//! Every command, declared once. Discord's registration, the console and `/help` read this list.
//! Never rename a path: posted buttons hold them.

use std::sync::LazyLock;

use super::argument::Page;
use super::command::Command;
use super::handlers::{
    history, info, league, learn, lobby, maps, pace, personal, plan, practice, puzzle, seats, seek,
    server, thinking, turn,
};
use super::options::options;
use super::reply::{Answer, Reply};
use super::request::Request;
use crate::app::App;
use crate::view::{self, Catalog as Help, Phrase, Span, Text};

pub const GROUPS: [(&str, Phrase); 4] = [
    ("server", Help::group_server),
    ("game", Help::group_game),
    ("card", Help::group_card),
    ("league", Help::group_league),
];

#[rustfmt::skip]
static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| vec![
    Command::typed("game new", lobby::new, Help::command_new).costing(2).suggesting(maps::names),
    Command::typed("game join", seats::join, Help::command_join),
    Command::typed("game leave", seats::leave, Help::command_leave),
    Command::typed("game start", lobby::start, Help::command_start),
    Command::typed("game add-computer", lobby::add_computer, Help::command_add_computer),
    Command::typed("game swap", turn::swap, Help::command_swap),
    Command::typed("game resign", turn::resign, Help::command_resign),
    Command::typed("game cancel", pace::cancel, Help::command_cancel),
    Command::typed("game finish", pace::finish, Help::command_finish),
    Command::typed("game substitute", seats::substitute, Help::command_substitute),
    Command::typed("game invite", seats::invite, Help::command_invite),
    Command::typed("game rematch", lobby::rematch, Help::command_rematch).costing(2),
    Command::typed("game replay", info::replay, Help::command_replay).costing(6),
    Command::typed("game review", info::review, Help::command_review).costing(6),
    Command::typed("game export", info::export, Help::command_export),
    Command::typed("move", turn::place, Help::command_move).suggesting(turn::placements),
    Command::typed("card boat", turn::boat, Help::command_boat).suggesting(turn::boats),
    Command::typed("card match", turn::charm, Help::command_match).suggesting(turn::charms),
    Command::typed("pass", turn::pass, Help::command_pass),
    Command::typed("plan", plan::plan, Help::command_plan),
    Command::typed("try", thinking::sandbox, Help::command_try).costing(1),
    Command::typed("history", thinking::history, Help::command_history).costing(1),
    Command::typed("undo", pace::undo, Help::command_undo),
    Command::typed("play", seek::play, Help::command_play).costing(2),
    Command::typed("games", personal::games, Help::command_games),
    Command::typed("away", personal::away, Help::command_away),
    Command::typed("settings", personal::settings, Help::command_settings).suggesting(personal::zones),
    Command::typed("block", personal::block, Help::command_block).costing(2),
    Command::typed("leaderboard", history::leaderboard, Help::command_leaderboard),
    Command::typed("profile", history::profile, Help::command_profile).costing(2),
    Command::typed("league new", league::new, Help::command_league_new).costing(2).suggesting(maps::names),
    Command::typed("league join", league::join, Help::command_league_join),
    Command::typed("league leave", league::leave, Help::command_league_leave),
    Command::typed("league start", league::start, Help::command_league_start),
    Command::typed("league standings", league::standings, Help::command_league_standings).costing(1),
    Command::typed("league remove", league::remove, Help::command_league_remove),
    Command::typed("league settle", league::settle, Help::command_league_settle),
    Command::typed("league cancel", league::cancel, Help::command_league_cancel),
    Command::typed("maps", maps::maps, Help::command_maps).costing(2).suggesting(maps::names),
    Command::typed("server settings", server::settings, Help::command_server_settings),
    Command::typed("server games", server::games, Help::command_server_games),
    Command::typed("forget", personal::forget, Help::command_forget).costing(6),
    Command::typed("board", info::board, Help::command_board).costing(1),
    Command::typed("learn", learn::learn, Help::command_learn).costing(1),
    Command::typed("puzzle", puzzle::puzzle, Help::command_puzzle).costing(2),
    Command::typed("hint", practice::hint, Help::command_hint).costing(3),
    Command::typed("rules", info::rules, Help::command_rules).costing(1),
    Command::typed("help", help, Help::command_help),
    Command::pressed("past", history::past).costing(1),
    Command::pressed("end", server::end),
    Command::pressed("quit", seats::quit),
    Command::pressed("stop-waiting", seek::stop),
    Command::pressed("delete-map", maps::delete),
    Command::pressed("league repeat", league::repeat).costing(2),
    Command::pressed("vote", pace::vote),
    Command::pressed("snooze", pace::snooze),
    Command::pressed("overdue", pace::overdue),
    Command::pressed("level", lobby::ask_level),
    Command::pressed("plan-add", plan::add),
    Command::pressed("plan-shorten", plan::shorten),
    Command::pressed("plan-keep", plan::keep),
    Command::pressed("pick", turn::pick),
    Command::pressed("commands", commands),
    Command::pressed("lesson", learn::step),
    Command::pressed("solve", puzzle::solve).costing(1),
    Command::pressed("solution", puzzle::solution).costing(1),
    Command::pressed("practice-new", practice::new).costing(1),
    Command::pressed("practice", practice::play).costing(1),
    Command::pressed("retry", practice::retry).costing(1),
]);

/// The commands and groups that make no sense in a direct message.
pub const SERVER_ONLY: [&str; 6] = ["league", "leaderboard", "maps", "play", "profile", "server"];

pub fn find(path: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.path == path)
}

/// The commands that can be typed, each with its help.
pub fn listed() -> impl Iterator<Item = (&'static Command, Phrase)> {
    COMMANDS
        .iter()
        .filter_map(|command| Some((command, command.help?)))
}

options! {
    struct Commands { page: Page }
}

fn link(request: &Request, path: &'static str) -> Text {
    let top = path.split(' ').next().unwrap_or(path);
    Span::Command {
        path,
        id: request.command_ids.get(top).copied(),
    }
    .into()
}

fn help(_: &App, request: &Request, (): ()) -> Answer {
    Ok(Reply::step(view::guide::help(
        request.language,
        |path| link(request, path),
        request.privacy_url.as_deref(),
    )))
}

fn commands(_: &App, request: &Request, Commands { page }: Commands) -> Answer {
    let all = listed().map(|(command, help)| {
        (
            link(request, command.path),
            help(request.language.catalog()),
        )
    });
    Ok(Reply::step(view::guide::commands(
        request.language,
        all.collect(),
        page.0 as usize,
    )))
}
