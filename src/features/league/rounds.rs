//! Beginning a league's rounds.

use jiff::Timestamp;

use crate::app::{Claim, Error, Job, Lane, circumstances, stock};
use crate::features::gate::{self, Asker};
use crate::island::Island;
use crate::play::access::{Access, Doubt};
use crate::play::delivery::ThreadKind;
use crate::play::league::LeagueAction;
use crate::play::{IslandOrder, UserId};
use crate::store::{LeagueRecord, TableRecord, Transaction};

/// Looks up who can still see the league, and makes the islands that the stock lacks.
pub fn prepare(
    tx: &mut Transaction,
    record: LeagueRecord,
    claim: Claim,
    now: Timestamp,
) -> Result<Option<Job>, Error> {
    let id = record.league.id;
    let mut orders = record.league.island_orders();
    let Some(&first) = orders.first() else {
        return begin(tx, record, &Access::default(), Vec::new(), now).map(|()| None);
    };
    let ready = match record.league.settings.map {
        Some(_) => orders.len(),
        None => stock::count(tx, first.kind, orders.len())?,
    };
    orders.truncate(orders.len() - ready);
    let players = record.league.players().collect();
    Ok(Some(Job::look_up(players, record.room(), move |access| {
        let is_stocked = orders.is_empty();
        let save = move |islands: Option<Vec<Island>>| {
            Job::save(claim, id, move |tx, record, now| {
                begin(tx, record, &access, islands.ok_or(Error::Panicked)?, now)
            })
        };
        if is_stocked {
            return save(Some(Vec::new()));
        }
        let make = |order: IslandOrder| order.kind.island(order.seed);
        Job::compute(
            Lane::Islands,
            move || orders.into_iter().map(make).collect(),
            save,
        )
    })))
}

/// A round and all its games are one write, so no crash can make a game twice.
fn begin(
    tx: &mut Transaction,
    mut record: LeagueRecord,
    access: &Access,
    made: Vec<Island>,
    now: Timestamp,
) -> Result<(), Error> {
    if record.due().is_none_or(|due| due > now) {
        return Ok(());
    }
    match shut_out(&record, access) {
        Ok(users) => {
            for user in users {
                record.apply(LeagueAction::ShutOut(user), now)?;
            }
        }
        // They have signed up meanwhile.
        Err(Doubt::Ask(_)) => return Ok(()),
        Err(Doubt::Unknown) => {
            record.stall(now)?;
            return Ok(tx.put(&record)?);
        }
    }
    record.stall = None;
    let Some(islands) = islands(tx, &record, made)? else {
        return Ok(tx.put(&record)?);
    };
    let (event, tables) = record
        .league
        .advance(islands, &circumstances(tx, [], now)?)?;
    record.outbox.push(event);
    tx.put(&record)?;
    let thread = thread_kind(&record, access);
    for opened in tables {
        let mut game = TableRecord::new(opened, record.room(), Some(thread));
        gate::commit(tx, &mut game, Asker::Pairing(access, now))?;
    }
    Ok(())
}

/// Those who would be seated where they cannot see.
fn shut_out(record: &LeagueRecord, access: &Access) -> Result<Vec<UserId>, Doubt> {
    let has_games = !record.league.island_orders().is_empty();
    let mut users = Vec::new();
    for user in record.league.players().filter(|_| has_games) {
        if !access.sees(user, record.room())? {
            users.push(user);
        }
    }
    Ok(users)
}

/// One for each table, or `None` if other games have emptied the stock meanwhile.
fn islands(
    tx: &mut Transaction,
    record: &LeagueRecord,
    mut made: Vec<Island>,
) -> Result<Option<Vec<Island>>, Error> {
    let orders = record.league.island_orders();
    for &order in orders.iter().skip(made.len()) {
        made.extend(match record.league.settings.map.clone() {
            Some(map) => Some(Island {
                seed: order.seed,
                map,
            }),
            None => stock::take(tx, order)?,
        });
    }
    Ok((made.len() >= orders.len()).then_some(made))
}

/// The forum, only while it is no more open than the league and all its players can see it.
fn thread_kind(record: &LeagueRecord, access: &Access) -> ThreadKind {
    let home = record.room();
    let fits = record.threads.rooms(home).into_iter().all(|room| {
        let sees = |user| access.sees(user, room) == Ok(true);
        access.may_post(home, room) && record.league.players().all(sees)
    });
    if fits {
        record.threads
    } else {
        ThreadKind::Public
    }
}
