use jiff::Timestamp;

use super::intent::{NewLeague, Presentation};
use super::snapshot::LeagueSnapshot;
use super::view::{self, Season};
use crate::app::{
    Anchor, Call, ChannelKind, Context, Error, Reply, ReplyResult, Stakes, are_apart, latest,
    lookup, names, readable, results,
};
use crate::features::gate::send;
use crate::features::maps::library::saved_map;
use crate::options::{Integer, conflict};
use crate::play::access::Room;
use crate::play::delivery::ThreadKind;
use crate::play::league::{Fixture, League, LeagueAction, LeagueEvent, Settlement, Stage};
use crate::play::table::Action;
use crate::play::{LeagueId, Order, Outbox, Ranking, Refusal, Settings, UserId};
use crate::rules::Seat;
use crate::store::{Index, LeagueRecord, StoreError, Stored, TableRecord, Transaction};
use crate::view::{Choice, Naming, say};

/// The league that a button was made for, or the channel's newest, or the one that its game is in.
fn find(tx: &Transaction, call: &Call) -> Result<LeagueRecord, Error> {
    let newest = tx
        .newest(Index::Leagues(call.place.channel), 1)?
        .pop()
        .map(LeagueId);
    let id = match call.anchor {
        Anchor::League(id) => Some(id),
        _ => newest.or_else(|| lookup::table(tx, call).ok()?.table.origin.league()),
    };
    let id = id.ok_or(Refusal::NoLeague)?;

    let record = tx
        .get::<LeagueRecord>(id)?
        .filter(|record| record.place.server == call.place.server)
        .filter(|record| is_visible(call, record));
    Ok(record.ok_or(Refusal::NoLeague)?)
}

fn is_visible(call: &Call, record: &LeagueRecord) -> bool {
    record.users().contains(&call.who.id) || call.can_see(record.room())
}

fn find_open(tx: &Transaction, call: &Call) -> Result<LeagueRecord, Error> {
    match (find(tx, call)?, call.anchor) {
        (record, _) if record.league.is_open() => Ok(record),
        (_, Anchor::League(_)) => Err(Refusal::EarlierLeague.into()),
        _ => Err(Refusal::NoLeague.into()),
    }
}

/// Applies an action to a league, and ends the games that it puts an end to.
pub fn change(
    tx: &mut Transaction,
    record: &mut LeagueRecord,
    action: LeagueAction,
    now: Timestamp,
) -> Result<(), Error> {
    let event = record.apply(action, now)?;
    tx.put(record)?;
    match event {
        Some(LeagueEvent::Withdrew { who, by }) => {
            for (game, _) in record.league.fixtures_of(who) {
                send(tx, game.table, Action::Withdraw { who, by }, now)?;
            }
        }
        Some(LeagueEvent::Ended { by: Some(by) }) => {
            // Their own game is not theirs alone to end.
            for game in record
                .league
                .unfinished()
                .filter(|game| !record.league.plays_in(game, by))
            {
                send(tx, game.table, Action::Adjourn { by }, now)?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// A league opens a thread for each of its games.
fn venue(cx: &Context) -> Result<ThreadKind, Error> {
    cx.server.check(cx.call.room())?;
    match (cx.venue(Some(true)), cx.call.channel_kind) {
        (Err(_), ChannelKind::Voice) => Err(say!(cx.language, problem_league_in_voice).into()),
        (Err(_), ChannelKind::Thread | ChannelKind::PrivateThread) => {
            Err(say!(cx.language, problem_league_in_thread).into())
        }
        (kind, _) => Ok(kind?.unwrap_or(ThreadKind::Public)),
    }
}

pub fn open(cx: &mut Context, options: NewLeague) -> ReplyResult {
    cx.charge(2)?;
    cx.call.server()?;
    let threads = venue(cx)?;
    let usual = Settings::default();
    let pace = options
        .pace
        .map_or(cx.server.pace.or(usual.pace), |pace| pace.0);
    let saved = saved_map(cx, options.saved_map)?;
    let settings = Settings {
        players: options.players.map_or(usual.players, Integer::get),
        size: options.size,
        evenings: saved.iter().flat_map(|saved| saved.evenings()).collect(),
        map: saved.map(|saved| saved.map),
        order: Order::Joined,
        pace: Some(pace.ok_or_else(|| say!(cx.language, problem_league_pace))?),
        rated: options.rated.or(cx.server.usual_game().rated),
        is_hidden: cx.is_hidden(Some(threads)),
        swap: options.swap,
        ties: options.ties,
        ..usual
    };
    if settings.map.is_some() && settings.size.is_some() {
        return Err(conflict(cx.language, "saved-map", "size").into());
    }
    settings.check(settings.players)?;
    let mut league = League::open(
        LeagueId(cx.call.id),
        &options.name.unwrap_or_default(),
        cx.user(),
        settings,
        cx.call.random,
        cx.call.now,
    );
    league.at_once = options.at_once.map(Integer::get).or(league.at_once);
    announce(cx, league, cx.call.room(), threads, LeagueEvent::SignUp)?;
    Ok(Reply::private(say!(cx.language, league_opening)))
}

/// Opens the next season.
pub fn repeat(cx: &mut Context) -> ReplyResult {
    cx.charge(2)?;
    cx.charge_sharing()?;
    let old = find(cx.tx, &cx.call)?;
    let (room, threads) = if old.place == cx.call.place {
        (cx.call.room(), venue(cx)?)
    } else {
        cx.server.check(old.room())?;
        (old.room(), old.threads)
    };
    let mut league = old.league.repeat(
        LeagueId(cx.call.id),
        cx.call.actor(),
        cx.call.random,
        cx.call.now,
    )?;
    league.settings.is_hidden |= cx.server.hides(&cx.call.access, &threads.rooms(room));
    // Being signed up is an invitation, with a ping.
    for entrant in std::mem::take(&mut league.entrants) {
        if !are_apart(cx.tx, cx.user(), entrant.user)? && cx.call.access.sees(entrant.user, room)? {
            league.entrants.push(entrant);
        }
    }
    announce(cx, league, room, threads, LeagueEvent::Repeated)?;
    Ok(Reply::done(cx.language))
}

/// Stores a new league, unless its place has one.
fn announce(
    cx: &mut Context,
    league: League,
    room: Room,
    threads: ThreadKind,
    event: LeagueEvent,
) -> Result<(), Error> {
    if find_open(
        cx.tx,
        &Call {
            place: room.place,
            anchor: Anchor::Channel,
            ..cx.call.clone()
        },
    )
    .is_ok()
    {
        return Err(Refusal::LeagueRunning.into());
    }
    let mut outbox = Outbox::default();
    outbox.push(event);
    cx.remember_names()?;
    Ok(cx.tx.put(&LeagueRecord {
        league,
        place: room.place,
        parent: room.parent,
        private: room.private,
        threads,
        outbox,
        sign_up: None,
        stall: None,
    })?)
}

fn act(cx: &mut Context, action: LeagueAction) -> Result<League, Error> {
    let mut record = find_open(cx.tx, &cx.call)?;
    cx.remember_names()?;
    change(cx.tx, &mut record, action, cx.call.now)?;
    Ok(record.league)
}

fn look(cx: &Context) -> Result<LeagueSnapshot, Error> {
    Ok(LeagueSnapshot::of(cx.tx, find_open(cx.tx, &cx.call)?)?)
}

pub fn join(cx: &mut Context) -> ReplyResult {
    let league = act(cx, LeagueAction::Join(cx.user()))?;
    Ok(Reply::private(say!(
        cx.language,
        league_signed_up,
        league.entrants.len()
    )))
}

pub fn start(cx: &mut Context) -> ReplyResult {
    act(cx, LeagueAction::Start(cx.call.actor()))?;
    Ok(Reply::done(cx.language))
}

pub fn standings(cx: &mut Context, presentation: Presentation) -> ReplyResult {
    cx.charge(1)?;
    let seen = LeagueSnapshot::of(cx.tx, find(cx.tx, &cx.call)?)?;
    Ok(Reply::step(
        Season::new(cx.language, &seen).standings(presentation),
    ))
}

pub fn withdraw(cx: &mut Context, who: UserId) -> ReplyResult {
    let seen = look(cx)?;
    let action = LeagueAction::Withdraw(cx.call.actor(), who);
    if seen.league.stage == Stage::Running {
        seen.league.clone().apply(action.clone(), cx.call.now)?;
        let question = Season::new(cx.language, &seen).ask_to_withdraw(
            cx.user(),
            who,
            stakes(cx, &seen.league, who)?,
        );
        if !question.is_confirmed(cx) {
            return Ok(question.into());
        }
    }
    act(cx, action)?;
    Ok(if who == cx.user() {
        Reply::private(say!(cx.language, league_you_left))
    } else {
        Reply::done(cx.language)
    })
}

/// What withdrawing would do to the rating of `player`.
fn stakes(cx: &Context, league: &League, player: UserId) -> Result<Stakes, StoreError> {
    let mut all = Stakes::Nothing;
    for (game, seat) in league.fixtures_of(player) {
        let Some(TableRecord { table, delivery }) = readable(cx.tx.get(game.table))? else {
            continue;
        };
        let seat = table.seats().before_swap(Seat::at(seat));
        let has_lapsed = table
            .running()
            .is_ok_and(|running| running.has_lapsed(seat, cx.call.now));
        let stakes = results::stakes(cx.tx, &table, delivery.place.server, seat)?;
        all = all.and(stakes.voided_if(player != cx.user() && !has_lapsed));
    }
    Ok(all)
}

/// Their only one, or the one whose thread this is.
fn game_to_settle<'a>(
    cx: &Context,
    league: &'a League,
    player: UserId,
) -> Result<(&'a Fixture, usize), Error> {
    let mut games = Vec::from_iter(league.fixtures_of(player));
    let here = cx.tx.all(Index::Open(cx.call.place.channel))?;
    if games.len() > 1 {
        games.retain(|(game, _)| here.contains(&game.table.0));
        games
            .first()
            .ok_or_else(|| say!(cx.language, league_which_game))?;
    }
    Ok(*games.first().ok_or(Refusal::NoLeagueGame)?)
}

/// Ends the game of `player`, even if its record is damaged.
pub fn settle(cx: &mut Context, player: UserId, verdict: Settlement) -> ReplyResult {
    let seen = look(cx)?;
    seen.league.check_authority(cx.call.actor())?;
    let (game, seat) = game_to_settle(cx, &seen.league, player)?;
    if seen.league.plays_in(game, cx.user()) {
        return Err(Refusal::OwnGame.into());
    }
    let question = Season::new(cx.language, &seen).ask_to_settle(game, player, verdict);
    if !question.is_confirmed(cx) {
        return Ok(question.into());
    }
    let board = readable(cx.tx.get::<TableRecord>(game.table))?
        .and_then(|game| game.table.ranking_as_paired());
    let result = verdict.result(board.unwrap_or(Ranking::void(game.seats.len())), seat);
    act(cx, LeagueAction::Report(game.table, result))?;
    send(
        cx.tx,
        game.table,
        Action::Adjourn { by: cx.call.who.id },
        cx.call.now,
    )?;
    Ok(Reply::done(cx.language))
}

pub fn cancel(cx: &mut Context) -> ReplyResult {
    let seen = look(cx)?;
    seen.league.check_authority(cx.call.actor())?;
    let question = Season::new(cx.language, &seen).ask_to_cancel(cx.user());
    if !question.is_confirmed(cx) {
        return Ok(question.into());
    }
    act(cx, LeagueAction::Cancel(cx.call.actor()))?;
    Ok(Reply::done(cx.language))
}

/// The seasons that have been played in a league's channel, with their champions.
pub fn seasons(cx: &mut Context) -> ReplyResult {
    cx.charge(1)?;
    let home = find(cx.tx, &cx.call)?.place;
    let mut records = latest(cx.tx, Index::Leagues(home.channel), Choice::LIMIT)?;
    records.retain(|record| is_visible(&cx.call, record));
    let seasons = Vec::from_iter(records.into_iter().map(|record| record.league));
    let names = names::load(
        cx.tx,
        home.server,
        seasons.iter().filter_map(League::winner),
    )?;
    Ok(Reply::step(view::seasons(
        Naming::new(cx.language, &names),
        &seasons,
    )))
}
