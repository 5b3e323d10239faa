//! Finding the next game for those who are kept playing.

use jiff::Timestamp;
use xxhash_rust::xxh3::xxh3_64;

use super::matching::Rater;
use super::view;
use crate::app::{
    Claim, Error, Job, Limits, Outgoing, Patience, Recipient, Tick, are_apart, circumstances,
    listed, names, nonce, preferences, readable,
};
use crate::features::gate::{self, Asker};
use crate::play::access::{Access, Inquiry, Membership, Room};
use crate::play::delivery::{News, ThreadKind};
use crate::play::regular::{Ending, Engagement, Regular};
use crate::play::table::Table;
use crate::play::{ServerSettings, Settings, TableId};
use crate::store::{Index, Queue, StoreError, TableRecord, Transaction};
use crate::view::{Language, Naming};

pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    let limits = tick.app.limits;
    let now = tick.now;
    // One at a time, so that no two choose the same opponent.
    tick.each_due(Queue::Regular, 1, |tx, own, claim| {
        look(tx, own, claim, limits, now)
    })
}

fn look(
    tx: &mut Transaction,
    mut own: Regular,
    claim: Claim,
    limits: Limits,
    now: Timestamp,
) -> Result<Option<Job>, Error> {
    let server = preferences::of_server(tx, Some(own.server))?;
    if !own.fits(&server) {
        own.ending.get_or_insert(Ending::NewSettings);
    }
    let reachable = circumstances(tx, [own.user], now)?
        .profile(own.user)
        .reachable(now);
    if let Some(ending) = own.ending.filter(|_| reachable <= now) {
        return Ok(Some(say_goodbye(tx, own, ending, &server, claim)?));
    }
    drop_lost_games(tx, &mut own)?;
    let opponents = opponents(tx, &own, &server, limits, now)?;
    // Unless a game comes of this.
    own.look_later(now);
    own.due
        .take_if(|_| own.ending.is_none() && own.games.len() >= own.wanted);
    tx.put(&own)?;
    // It is a job even without an opponent, so that its end wakes the tick for the next.
    Ok(Some(Job::look_up(Vec::new(), own.room(), move |layouts| {
        if own.ending.is_none() && layouts.is_deleted(own.room()) {
            return Job::save(claim, own.id, |tx, own: Regular, now| {
                Ok(tx.put(&Regular {
                    ending: Some(Ending::NewSettings),
                    due: Some(now),
                    ..own
                })?)
            });
        }
        let found = opponents
            .iter()
            .find_map(|other| Some((other, venue(&layouts, &server, &own, other)?)));
        let Some((other, (room, thread))) = found else {
            return Job::save(claim, own.id, |_, _: Regular, _| Ok(()));
        };
        let other_id = other.id;
        Job::look_up(vec![own.user, other.user], room, move |access| {
            Job::save(claim, own.id, move |tx, own, now| {
                match readable(tx.get(other_id))? {
                    Some(other) => open(tx, [own, other], room, thread, &access, now),
                    None => Ok(()),
                }
            })
        })
    })))
}

/// A table that is damaged or gone never tells of its end.
fn drop_lost_games(tx: &Transaction, own: &mut Regular) -> Result<(), StoreError> {
    for game in std::mem::take(&mut own.games) {
        let record = readable(tx.get::<TableRecord>(game.table))?;
        own.games
            .extend(record.filter(|record| record.table.is_open()).map(|_| game));
    }
    Ok(())
}

/// Not while they are away, or letting the clock run out in one of their games.
fn is_ready(
    tx: &Transaction,
    regular: &Regular,
    limits: Limits,
    now: Timestamp,
) -> Result<bool, StoreError> {
    let user = regular.user;
    for game in &regular.games {
        if let Some(TableRecord { table, .. }) = readable(tx.get(game.table))?
            && table
                .seats()
                .chairs
                .iter()
                .any(|chair| chair.missed > 0 && chair.entrants.contains(&user))
        {
            return Ok(false);
        }
    }
    let is_away = circumstances(tx, [user], now)?
        .profile(user)
        .away_until(now)
        .is_some();
    Ok(regular.lacks_game() && !is_away && !limits.is_busy(tx, user)?)
}

/// Those who suit them now, the best first.
fn opponents(
    tx: &Transaction,
    own: &Regular,
    server: &ServerSettings,
    limits: Limits,
    now: Timestamp,
) -> Result<Vec<Regular>, StoreError> {
    if !is_ready(tx, own, limits, now)? || limits.is_full(tx, own.server)? {
        return Ok(Vec::new());
    }
    let rater = Rater::new(tx, own.server, own.user, now)?;
    let mut found = Vec::new();
    for other in listed::<Regular>(tx, Index::Idle(own.server))? {
        if other.user != own.user
            && other.fits(server)
            && let Some(mismatch) = rater.mismatch(&[other.user])?
            && own.suits(&other, mismatch, now)
            && is_ready(tx, &other, limits, now)?
        {
            found.push((mismatch, other));
        }
    }
    found.sort_by_key(|(mismatch, other)| (own.previous == Some(other.user), *mismatch));
    Ok(found.into_iter().map(|(_, other)| other).collect())
}

/// The place of one of them that both can see, and that is no more open than the other's.
fn venue(
    access: &Access,
    server: &ServerSettings,
    own: &Regular,
    other: &Regular,
) -> Option<(Room, ThreadKind)> {
    let place_of = |host: &Regular| match host.thread {
        ThreadKind::Forum(forum) if forum != host.channel && server.forum != Some(forum) => {
            (host.room(), ThreadKind::Public)
        }
        thread => (host.room(), thread),
    };
    let admits = |guest: &Regular, room: Room| {
        access.may_post(guest.room(), room)
            && access.sees_as(guest.user, &Membership::Member(guest.roles.clone()), room)
                == Ok(true)
    };
    let mut places = [own, other].map(place_of).into_iter();
    places.find(|&(home, thread)| {
        thread
            .rooms(home)
            .into_iter()
            .all(|room| admits(own, room) && admits(other, room))
    })
}

fn open(
    tx: &mut Transaction,
    mut pair: [Regular; 2],
    home: Room,
    thread: ThreadKind,
    access: &Access,
    now: Timestamp,
) -> Result<(), Error> {
    let players = pair.each_ref().map(|regular| regular.user);
    let mut is_possible =
        pair.iter().all(Regular::lacks_game) && !are_apart(tx, players[0], players[1])?;
    for regular in &mut pair {
        if let Ok(Membership::Member(roles)) =
            access.membership(Inquiry::Server(regular.server, regular.user))
        {
            regular.roles.clone_from(roles);
        }
        is_possible &= thread
            .rooms(home)
            .into_iter()
            .all(|room| access.sees(regular.user, room) == Ok(true));
        // They have left, or cannot read a word about it.
        match access.sees(regular.user, regular.room()) {
            Ok(false) => tx.remove::<Regular>(regular.id)?,
            _ => tx.put(regular)?,
        }
        is_possible &= access.sees(regular.user, regular.room()) == Ok(true);
    }
    let terms = pair[0].terms;
    let is_rated = pair.iter().all(|regular| regular.terms.is_rated)
        && preferences::of_server(tx, home.place.server)?.rated;
    let settings = Settings {
        pace: Some(terms.pace),
        timeout: terms.timeout,
        rated: (!is_rated).then_some(false),
        ..Settings::default()
    };
    if !is_possible || !pair[1].terms.admit(&settings) {
        return Ok(());
    }
    let hash = |purpose: &str| {
        xxh3_64(format!("{purpose} {players:?} {} {now}", pair[0].id).as_bytes()) >> 1
    };
    let table = TableId(hash("table"));
    let seed = settings.seed_or(hash("seed"));
    for (regular, opponent) in pair.iter_mut().zip([players[1], players[0]]) {
        regular.begin(Engagement { table, opponent }, now);
        tx.put(regular)?;
    }
    let opened = Table::paired(
        table,
        players,
        settings,
        seed,
        &circumstances(tx, players, now)?,
    )?;
    let mut record = TableRecord::new(opened, home, Some(thread));
    for player in players {
        record.delivery.outbox.push(News::Found(player));
    }
    gate::commit(tx, &mut record, Asker::Pairing(access, now))
}

fn say_goodbye(
    tx: &Transaction,
    told: Regular,
    ending: Ending,
    server: &ServerSettings,
    claim: Claim,
) -> Result<Job, StoreError> {
    let language = Language::of(server.reads());
    let names = names::load(tx, Some(told.server), [told.user])?;
    let pings = [told.user];
    let naming = Naming::new(language, &names).pinging(&pings);
    let post = Outgoing::post(
        Recipient::new(told.server.channel(told.last_seen), language),
        view::ended(naming, told.user, ending),
        nonce(!told.id.0, told.since.as_second().unsigned_abs()),
    );
    Ok(Job::send(post, move |outcome| {
        Job::save(
            claim,
            told.id,
            move |tx, mut regular: Regular, now| match Patience::Day.retry(
                outcome,
                &mut regular.failures,
                now,
            ) {
                // They have asked again meanwhile.
                _ if regular.since != told.since && regular.ending.is_none() => Ok(()),
                due @ Some(_) => Ok(tx.put(&Regular { due, ..regular })?),
                _ => Ok(tx.remove::<Regular>(regular.id)?),
            },
        )
    }))
}
