use std::collections::BTreeSet;

use super::intent::{Period, RatingIntent};
use super::months;
use super::view::{self, Career};
use crate::app::{Context, Reply, ReplyResult, latest, listed, names, readable};
use crate::features::command::Command;
use crate::features::controls::page_of;
use crate::features::table::view::past_game;
use crate::options::{Integer, Page, options};
use crate::play::annals::Annals;
use crate::play::league::League;
use crate::play::{UserId, puzzle_day};
use crate::store::{Index, LeagueRecord, StoreError, Stored, TableRecord};
use crate::view::{Catalog, Naming};

options! {
    struct WhichPage { page: Option<Page> = option_page }
    struct Whose { member: Option<UserId> = option_whose }
}

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use RatingIntent::*;
    vec![
        Command::new("leaderboard", Catalog::command_leaderboard, |WhichPage { page }| {
            Period::AllTime.page(page.map_or(1, Integer::get))
        }).in_servers(),
        Command::new("profile", Catalog::command_profile, |Whose { member }| {
            Profile { member, share: false }
        }).in_servers(),
    ]
}

pub fn handle(cx: &mut Context, intent: RatingIntent) -> ReplyResult {
    use RatingIntent::*;
    match intent {
        Leaderboard {
            period,
            page,
            share,
        } => {
            cx.charge(1)?;
            match period {
                Period::Month => months::this_month(cx, share),
                Period::AllTime => leaderboard(cx, page, share),
                Period::Champions => months::champions(cx, page, share),
            }
        }
        Profile { member, share } => profile(cx, member.unwrap_or(cx.user()), share),
        PastGame => {
            cx.charge(1)?;
            Ok(Reply::private(past_game(cx.language, &cx.game()?)))
        }
    }
}

fn leaderboard(cx: &mut Context, page: usize, share: bool) -> ReplyResult {
    /// As many of the longest names as fit a message.
    const PAGE: usize = 15;
    let server = cx.call.server()?;
    let users = cx.tx.all(Index::Ladder(server))?;
    let (shown, pages) = page_of(&users, PAGE, page);
    let mut rows = Vec::new();
    for (rank, &user) in shown {
        rows.push((
            rank,
            UserId(user),
            readable(cx.tx.get((server, UserId(user))))?,
        ));
    }
    let names = names::load(cx.tx, Some(server), rows.iter().map(|&(_, user, _)| user))?;
    let naming = Naming::new(cx.language_if(share), &names);
    Reply::step(view::leaderboard(naming, &rows, pages)).shared_if(share, cx)
}

/// With the games that the caller can see. If it is to be shared, everybody here has to be able to.
fn profile(cx: &mut Context, user: UserId, share: bool) -> ReplyResult {
    const GAMES: usize = 100;
    cx.charge(2)?;
    let server = cx.call.server()?;
    let call = &cx.call;
    let ladder = cx.tx.all(Index::Ladder(server))?;
    let rank = ladder
        .iter()
        .position(|&other| other == user.0)
        .map(|index| index + 1);
    let mut games = Vec::new();
    let mut users = BTreeSet::from([user]);
    for TableRecord { table, delivery } in latest(cx.tx, Index::History(server, user), GAMES)? {
        if call.can_see_table(&table, delivery.room())
            && (!share || call.access.may_post(delivery.room(), call.room()))
        {
            table.collect_users(&mut users);
            games.push(table);
        }
    }
    let mut names = cx.names(&Vec::from_iter(users))?;
    names.insert(call.who.id, call.who.name.clone());
    let career = Career {
        user,
        rating: rank.zip(cx.tx.get((server, user))?),
        games,
        names,
        student: readable(cx.tx.get(user))?.filter(|_| user == cx.user() && !share),
        today: puzzle_day(call.now),
        months: readable(cx.tx.get::<Annals>(server))?
            .into_iter()
            .flat_map(|annals| annals.titles)
            .filter(|title| title.user == user)
            .map(|title| title.tally.month)
            .collect(),
        leagues: won_leagues(cx, user, share)?,
    };
    Reply::private(view::profile(cx.language_if(share), &career)).shared_if(share, cx)
}

/// Those that the caller can see, and everybody here if it is to be shared.
fn won_leagues(cx: &Context, user: UserId, share: bool) -> Result<Vec<League>, StoreError> {
    let call = &cx.call;
    let mut won = Vec::new();
    for record in listed::<LeagueRecord>(cx.tx, Index::Entered(user))? {
        if record.place.server == call.place.server
            && record.league.winner() == Some(user)
            && (record.users().contains(&call.who.id) || call.can_see(record.room()))
            && (!share || call.access.may_post(record.room(), call.room()))
        {
            won.push(record.league);
        }
    }
    Ok(won)
}
