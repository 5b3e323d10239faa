use super::intent::PersonIntent;
use super::{agenda, blocks, forget, roster, settings};
use crate::app::{Context, Reply, ReplyResult};
use crate::features::command::Command;
use crate::options::{Absence, options};
use crate::play::UserId;
use crate::view::{Catalog, say};

options! {
    struct HowLong { r#for: Option<Absence> = option_absence }
    struct Whom { member: Option<UserId> = option_block }
}

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use PersonIntent::*;
    vec![
        Command::new("games", Catalog::command_games, |()| Games { page: 1 }),
        Command::new("away", Catalog::command_away, |HowLong { r#for }| Away(r#for)),
        Command::new("settings", Catalog::command_settings, |options| Settings(Box::new(options)))
            .suggesting(settings::suggest_zones),
        Command::new("block", Catalog::command_block, |Whom { member }| {
            member.map_or(Blocks { page: 1 }, Block)
        }),
        Command::new("forget", Catalog::command_forget, |()| Forget),
    ]
}

pub fn handle(cx: &mut Context, intent: PersonIntent) -> ReplyResult {
    use PersonIntent::*;
    match intent {
        Games { page } => {
            cx.charge(1)?;
            agenda::show(cx, page)
        }
        Settings(options) => settings::change(cx, *options),
        Panel(opened) => settings::show(cx, opened),
        Away(None) => Ok(Reply::private(say!(cx.language, away_how))),
        Away(Some(Absence(length))) => settings::go_away(cx, length.unwrap_or_default()),
        Block(other) => blocks::add(cx, other),
        Unblock(other) => blocks::lift(cx, other),
        Blocks { page } => blocks::show(cx, page),
        Forget => forget::forget(cx),
        Watch { page } => {
            cx.charge(1)?;
            roster::watch(cx, page)
        }
        Follow => roster::follow(cx),
    }
}
