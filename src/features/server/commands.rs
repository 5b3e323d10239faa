use super::intent::ServerIntent;
use super::settings;
use crate::app::{Context, ReplyResult};
use crate::features::command::Command;
use crate::features::person::roster;
use crate::features::rating::commands::WhichPage;
use crate::options::Integer;
use crate::view::Catalog;

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use ServerIntent::*;
    vec![
        Command::new("server settings", Catalog::command_server_settings, |options| {
            Settings(Box::new(options))
        }).in_servers(),
        Command::new("server games", Catalog::command_server_games, |WhichPage { page }| {
            Games { page: page.map_or(1, Integer::get) }
        }).in_servers(),
    ]
}

pub fn handle(cx: &mut Context, intent: ServerIntent) -> ReplyResult {
    use ServerIntent::*;
    let server = cx.call.managed_server()?;
    match intent {
        Settings(options) => settings::change(cx, server, &options),
        Games { page } => {
            cx.charge(1)?;
            roster::manage(cx, server, page)
        }
        Panel(opened) => settings::show(cx, server, opened),
        RateHidden(is_on) => settings::rate_hidden(cx, server, is_on),
        EndGame => roster::end(cx),
    }
}
