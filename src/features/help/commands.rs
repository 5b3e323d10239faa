use strum::VariantArray;

use super::intent::HelpIntent;
use super::view;
use crate::app::{Context, Reply, ReplyResult, readable};
use crate::features::command::{Command, Topic};
use crate::play::Student;
use crate::store::Index;
use crate::view::{Block, Catalog, Span, Text};

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use HelpIntent::*;
    vec![
        Command::new("rules", Catalog::command_rules, |()| Rules),
        Command::new("help", Catalog::command_help, |()| Help),
    ]
}

pub fn handle(cx: &mut Context, intent: HelpIntent, commands: &[Command]) -> ReplyResult {
    use HelpIntent::*;
    match intent {
        Help => {
            let help = view::help(
                cx.language,
                |path| link(cx, path),
                &cx.call,
                cx.app.privacy_url.as_deref(),
            );
            let offers = cx.call.managed_server().is_ok() && cx.server.rated && cx.is_hidden(None);
            Ok(Reply::step(if offers {
                view::offer_ratings(cx.language, help)
            } else {
                help
            }))
        }
        Rules => {
            cx.charge(1)?;
            Ok(Reply::private(view::rules(cx.language)))
        }
        Commands { page } => {
            let groups = Topic::VARIANTS
                .iter()
                .map(|&topic| group(cx, commands, topic));
            Ok(Reply::step(view::commands(cx.language, groups, page)))
        }
        Leagues => Ok(Reply::step(view::leagues(
            cx.language,
            group(cx, commands, Topic::League),
        ))),
    }
}

fn group(cx: &Context, commands: &[Command], topic: Topic) -> Vec<Block> {
    let own = commands
        .iter()
        .filter(|command| command.topic == Some(topic));
    let line = |command: &Command| {
        Block::Line(link(cx, command.path).then(Text::words((command.help)(cx.language.catalog()))))
    };
    [Block::Line(view::heading(cx.language, topic).bold())]
        .into_iter()
        .chain(own.map(line))
        .collect()
}

fn link(cx: &Context, path: &'static str) -> Text {
    let top = path.split(' ').next().unwrap_or(path);
    Span::Command {
        path,
        id: cx.call.command_ids.get(top).copied(),
    }
    .into()
}

/// Offers the lessons to somebody who has just sat down at their first table, and has had none.
pub fn welcoming(cx: &Context, mut reply: Reply) -> ReplyResult {
    let tables = cx.tx.newest(Index::Named(cx.user()), 2)?.len();
    if tables == 1 && readable(cx.tx.get::<Student>(cx.user()))?.is_none() {
        reply.aside = Some(view::welcome(cx.language));
    }
    Ok(reply)
}
