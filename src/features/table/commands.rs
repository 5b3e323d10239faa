use super::act::act;
use super::intent::{NewGame, TableIntent};
use super::settings;
use super::{lobby, pace, practice, seats, turn, view};
use crate::app::{Context, Reply, ReplyResult};
use crate::features::command::{Command, Topic};
use crate::features::maps::library::suggest_names;
use crate::options::{choices, options};
use crate::play::table::Act;
use crate::play::{Opponent, UserId};
use crate::rules::{Card, Move, Post, Seat};
use crate::view::Catalog;

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum WhichIsland {
    New,
    Same,
}

choices!(WhichIsland);

options! {
    struct Target { post: Post = option_post }
    struct Passing { keep: Option<bool> = option_keep }
    struct Computer { level: Option<Opponent> = option_level }
    struct TeamMate { member: UserId = option_team_mate }
    struct Heir { member: Option<UserId> = option_heir, seat: Option<Seat> = option_seat }
    struct Again { island: Option<WhichIsland> = option_island }
}

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use TableIntent::*;
    vec![
        Command::new("game new", Catalog::command_new, |options| New(Box::new(options))).suggesting(suggest_names).about(Topic::Start),
        Command::new("game join", Catalog::command_join, |()| Join).about(Topic::Start),
        Command::new("game leave", Catalog::command_leave, |()| Leave).about(Topic::Start),
        Command::new("game start", Catalog::command_start, |()| Start).about(Topic::Start),
        Command::new("game add-computer", Catalog::command_add_computer, |Computer { level }| {
            AddComputer { shown: None, level: level.unwrap_or_default() }
        }).about(Topic::Start),
        Command::new("game swap", Catalog::command_swap, |()| Swap).about(Topic::Turn),
        Command::new("game resign", Catalog::command_resign, |()| Resign),
        Command::new("game cancel", Catalog::command_cancel, |()| Cancel),
        Command::new("game finish", Catalog::command_finish, |()| Finish),
        Command::new("game substitute", Catalog::command_substitute, |Heir { member, seat }| {
            Substitute { seat, heir: member }
        }),
        Command::new("game invite", Catalog::command_invite, |TeamMate { member }| Invite(member)),
        Command::new("game rematch", Catalog::command_rematch, |Again { island }| {
            Rematch { same_island: island.map(|island| island == WhichIsland::Same) }
        }).about(Topic::Start),
        Command::new("move", Catalog::command_move, |Target { post }| Play(Move::Place(post)))
            .suggesting(|cx, typed| turn::suggest(cx, None, typed)).about(Topic::Turn),
        Command::new("card boat", Catalog::command_boat, |Target { post }| Play(Move::Boat(post)))
            .suggesting(|cx, typed| turn::suggest(cx, Some(Card::Boat), typed)).about(Topic::Turn),
        Command::new("card match", Catalog::command_match, |Target { post }| Play(Move::Match(post)))
            .suggesting(|cx, typed| turn::suggest(cx, Some(Card::Match), typed)).about(Topic::Turn),
        Command::new("pass", Catalog::command_pass, |Passing { keep }| {
            if keep == Some(true) { KeepPassing } else { Play(Move::Pass) }
        }).about(Topic::Turn),
        Command::new("undo", Catalog::command_undo, |()| Undo).about(Topic::Turn),
    ]
}

pub fn handle(cx: &mut Context, intent: TableIntent) -> ReplyResult {
    use TableIntent::*;
    match intent {
        New(options) => lobby::open(cx, *options, None),
        PlayMap(id) => lobby::open(cx, NewGame::default(), Some(id)),
        Practice(level) => practice::open(cx, level),
        PracticeOn(size) => practice::choose_island(cx, size),
        TryAgain { turn, better } => practice::try_again(cx, turn, better),
        Rematch { same_island } => lobby::rematch(cx, same_island),
        Join => seats::join(cx),
        SitDown => seats::sit_down(cx),
        Accept(newest) => act(cx, Act::Accept(newest)),
        ComeBack => act(cx, Act::ComeBack),
        Leave => seats::leave(cx),
        LeaveLobby => seats::leave_lobby(cx),
        Decline(newest) => act(cx, Act::Decline(newest)),
        Quit => seats::quit(cx),
        Start => act(cx, Act::Start),
        Panel(opened) => settings::show(cx, opened),
        Change(options) => settings::change(cx, &options),
        AskLevel { shown } => lobby::ask_level(cx, shown),
        AddComputer { shown, level } => lobby::add_computer(cx, shown, level),
        Invite(guest) => {
            cx.call.server()?;
            act(cx, Act::Invite(guest))
        }
        Substitute { seat, heir } => seats::substitute(cx, seat, heir),
        Status => turn::status(cx),
        Afterwards => Ok(Reply::private(view::afterwards(cx.language, &cx.game()?))),
        Pick { card, page } => turn::pick(cx, card, page),
        Play(wanted) => turn::play(cx, wanted),
        KeepPassing => act(cx, Act::KeepPassing),
        Swap => act(cx, Act::Swap),
        Resign => turn::resign(cx),
        Undo => act(cx, Act::Undo),
        Finish => act(cx, Act::Finish),
        Cancel => pace::cancel(cx),
        Vote { motion, agrees } => act(cx, Act::Vote { motion, agrees }),
        Snooze => pace::snooze(cx),
        GiveTime => act(cx, Act::GiveTime),
        LetComputerPlay => act(cx, Act::LetComputerPlay),
    }
}
