//! From an intent, a command's path or a tick to the features that they concern.

use std::sync::LazyLock;

use super::command::{Command, Topic};
use super::help::intent::HelpIntent;
use super::intent::Intent;
use super::table::intent::TableIntent;
use super::{help, league, learn, maps, person, plan, rating, seek, server, table, think};
use crate::app::{Audience, Context, Reply, ReplyResult, Tick};
use crate::play::{Names, Refusal};
use crate::store::StoreError;
use crate::view::{self, Catalog, Message, Naming, Phrase, say};

pub const GROUPS: [(&str, Phrase); 4] = [
    ("server", Catalog::group_server),
    ("game", Catalog::group_game),
    ("card", Catalog::group_card),
    ("league", Catalog::group_league),
];

pub fn commands() -> &'static [Command] {
    static ALL: LazyLock<Vec<Command>> = LazyLock::new(|| {
        let lists = [
            (table::commands::list(), Topic::Game),
            (think::commands::list(), Topic::Study),
            (plan::commands::list(), Topic::Turn),
            (seek::commands::list(), Topic::Start),
            (person::commands::list(), Topic::Own),
            (rating::commands::list(), Topic::Own),
            (league::commands::list(), Topic::League),
            (maps::commands::list(), Topic::Server),
            (server::commands::list(), Topic::Server),
            (learn::commands::list(), Topic::Learn),
            (help::commands::list(), Topic::Learn),
        ];
        let filed = |(list, topic): (Vec<Command>, Topic)| {
            list.into_iter().map(move |command| command.about(topic))
        };
        lists.into_iter().flat_map(filed).collect()
    });
    &ALL
}

pub fn find(path: &str) -> Option<&'static Command> {
    commands().iter().find(|command| command.path == path)
}

pub fn handle(cx: &mut Context, intent: Intent) -> ReplyResult {
    match intent {
        Intent::Help(intent) => help::commands::handle(cx, intent, commands()),
        Intent::League(intent) => league::commands::handle(cx, intent),
        Intent::Learn(intent) => learn::commands::handle(cx, intent),
        Intent::Maps(intent) => maps::commands::handle(cx, intent),
        Intent::Person(intent) => person::commands::handle(cx, intent),
        Intent::Plan(intent) => plan::commands::handle(cx, intent),
        Intent::Rating(intent) => rating::commands::handle(cx, intent),
        Intent::Seek(intent) => seek::commands::handle(cx, intent),
        Intent::Server(intent) => server::commands::handle(cx, intent),
        Intent::Table(intent) => table::commands::handle(cx, intent),
        Intent::Think(intent) => think::commands::handle(cx, intent),
    }
}

/// Says why nothing has changed, with the way on if there is one.
pub fn refuse(cx: &mut Context, refusal: Refusal) -> ReplyResult {
    if refusal == Refusal::Stale
        && let Some(record) = table::practice::pressed(cx)?
    {
        return table::practice::show(cx, record, None);
    }
    let names = match refusal.users() {
        [] => Names::new(),
        users => cx.names(users)?,
    };
    let reason = Message::from(view::refusal(Naming::new(cx.language, &names), &refusal));
    match refusal {
        Refusal::UnseenTerms(id) => table::lobby::show_terms(cx, id, reason),
        Refusal::NoChannelLeft if cx.call.manager => {
            Ok(Reply::private(reason.buttons(server::panel::reopening(cx))))
        }
        _ => Ok(Reply::private(reason)),
    }
}

/// For a button that cannot be read: the board that is here, or else the way in.
pub fn current(cx: &mut Context) -> ReplyResult {
    let reply = match cx.table() {
        Ok(seen) if seen.table.is_open() => handle(cx, TableIntent::Status.into())?,
        _ => handle(cx, HelpIntent::Help.into())?,
    };
    Ok(Reply {
        audience: Audience::Private,
        aside: Some(say!(cx.language, button_outdated).into()),
        ..reply
    })
}

pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    // A round that can begin at once gives the tables work.
    league::jobs::add(tick)?;
    seek::pairing::add_jobs(tick)?;
    table::jobs::add(tick)?;
    rating::months::add_jobs(tick)?;
    learn::daily::add_jobs(tick)?;
    help::greeting::add_jobs(tick)?;
    seek::expiry::add_jobs(tick)
}
