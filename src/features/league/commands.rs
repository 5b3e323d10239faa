use super::actions;
use super::intent::{LeagueIntent, Presentation};
use crate::app::{Anchor, Context, ReplyResult};
use crate::features::command::Command;
use crate::features::maps::library::suggest_names;
use crate::options::options;
use crate::play::UserId;
use crate::play::league::Settlement;
use crate::view::Catalog;

options! {
    struct Entrant { member: UserId = option_league_remove }
    struct Ruling {
        member: UserId = option_league_stuck,
        result: Option<Settlement> = option_league_result,
    }
}

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use LeagueIntent::*;
    vec![
        Command::new("league new", Catalog::command_league_new, |options| New(Box::new(options)))
            .suggesting(suggest_names),
        Command::new("league join", Catalog::command_league_join, |()| Join),
        Command::new("league leave", Catalog::command_league_leave, |()| Leave),
        Command::new("league start", Catalog::command_league_start, |()| Start),
        Command::new("league standings", Catalog::command_league_standings, |()| Standings(Presentation::Words { page: 1 })),
        Command::new("league remove", Catalog::command_league_remove, |Entrant { member }| Remove(member)),
        Command::new("league settle", Catalog::command_league_settle, |Ruling { member, result }| {
            Settle { player: member, verdict: result.unwrap_or_default() }
        }),
        Command::new("league cancel", Catalog::command_league_cancel, |()| Cancel),
    ].into_iter().map(Command::in_servers).collect()
}

pub fn handle(cx: &mut Context, intent: LeagueIntent) -> ReplyResult {
    use LeagueIntent::*;
    match intent {
        New(options) => actions::open(cx, *options),
        Join => actions::join(cx),
        Leave => actions::withdraw(cx, cx.user()),
        Start => actions::start(cx),
        Standings(presentation) => actions::standings(cx, presentation),
        Remove(player) => actions::withdraw(cx, player),
        Settle { player, verdict } => actions::settle(cx, player, verdict),
        Cancel => actions::cancel(cx),
        Repeat => actions::repeat(cx),
        Seasons => actions::seasons(cx),
        Season(id) => {
            cx.call.anchor = Anchor::League(id);
            actions::standings(cx, Presentation::Words { page: 1 })
        }
    }
}
