//! Applying actions to stored tables. Every change passes through here.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::{SignedDuration, Timestamp};

use super::call::Error;
use super::{results, stock};
use crate::play::delivery::{Barrier, Thread};
use crate::play::league::LeagueAction;
use crate::play::table::{Action, Event, Phase};
use crate::play::{
    Blocklist, Circumstances, HeadStart, Ranking, Rating, ServerId, TableId, UserId,
};
use crate::store::{LeagueRecord, Record, Server, StoreError, TableRecord, Transaction, Uptime};

/// A damaged profile means default settings for now, not a stuck game. It is never overwritten.
pub fn circumstances(
    tx: &Transaction,
    users: impl IntoIterator<Item = UserId>,
    now: Timestamp,
) -> Result<Circumstances, StoreError> {
    let mut profiles = Vec::new();
    for user in users {
        profiles.extend(readable(tx.get(user))?);
    }
    Ok(Circumstances {
        now,
        profiles,
        ..Circumstances::default()
    })
}

fn downtime(tx: &Transaction, server: Option<ServerId>) -> Result<SignedDuration, StoreError> {
    let bot = readable(tx.get::<Uptime>(()))?.map(|uptime| uptime.downtime(server));
    let own = server
        .map_or(Ok(None), |id| readable(tx.get::<Server>(id)))?
        .map(|server| server.down);
    Ok(bot.unwrap_or_default() + own.unwrap_or_default())
}

/// Of those who have one.
pub fn ratings(
    tx: &Transaction,
    server: Option<ServerId>,
    users: impl IntoIterator<Item = UserId>,
) -> Result<Vec<Rating>, StoreError> {
    let mut ratings = Vec::new();
    for id in users.into_iter().filter_map(|user| Some((server?, user))) {
        ratings.extend(readable(tx.get(id))?);
    }
    Ok(ratings)
}

pub fn has_blocked(tx: &Transaction, user: UserId, other: UserId) -> Result<bool, StoreError> {
    Ok(readable(tx.get::<Blocklist>(user))?.is_some_and(|list| list.has(other)))
}

/// Whether either has blocked the other.
pub fn are_apart(tx: &Transaction, user: UserId, other: UserId) -> Result<bool, StoreError> {
    Ok(has_blocked(tx, user, other)? || has_blocked(tx, other, user)?)
}

/// For a record that the work at hand can do without.
pub fn readable<R>(read: Result<Option<R>, StoreError>) -> Result<Option<R>, StoreError> {
    match read {
        Err(error @ StoreError::Damaged { .. }) => {
            tracing::error!(%error, "going on without it");
            Ok(None)
        }
        read => read,
    }
}

/// Applies an action, puts its events in the outbox, and returns them.
pub fn apply(
    tx: &Transaction,
    record: &mut TableRecord,
    action: Action,
    now: Timestamp,
) -> Result<Vec<Event>, Error> {
    let TableRecord { table, delivery } = record;
    let mut users: Vec<UserId> = table
        .seats()
        .people()
        .chain(table.seats().guests())
        .collect();
    if let Action::By(actor, _) = &action {
        users.push(actor.user);
    }
    let mut circumstances = circumstances(tx, users.clone(), now)?;
    circumstances.downtime = downtime(tx, delivery.place.server)?;
    if let (Phase::Lobby(_), Some(HeadStart::Auto)) = (&table.phase, table.settings.head_start) {
        circumstances.ratings = ratings(tx, delivery.place.server, users)?;
    }
    let mut events = table.apply(action, &circumstances)?;
    // A game under way goes on, but a vote would be a way to ping somebody who has blocked one.
    if let [Event::Voted { who: voter, .. }, calls @ ..] = &events[..]
        && calls
            .iter()
            .all(|event| matches!(event, Event::Called { .. }))
    {
        let mut unwanted = Vec::new();
        for who in table.seats().people() {
            unwanted.extend(are_apart(tx, *voter, who)?.then_some(Event::Called { who }));
        }
        events.retain(|event| !unwanted.contains(event));
    }
    delivery.tell(events.clone());
    let awaited = table.awaited();
    delivery
        .held_pings
        .retain(|ping| awaited.contains(&ping.who));
    for ping in &mut delivery.held_pings {
        ping.until = circumstances.profile(ping.who).reachable(now);
    }
    Ok(events)
}

/// Also gives a full lobby its island, if one is in stock, and writes what a game's end brings in
/// the same transaction as its last move.
pub fn save(tx: &mut Transaction, record: &mut TableRecord, now: Timestamp) -> Result<(), Error> {
    if let Some(order) = record.table.island_order()
        && let Some(island) = stock::take(tx, order)?
    {
        apply(tx, record, Action::Begin(island), now)?;
    }
    if let Phase::Over(outcome) = &record.table.phase
        && outcome.awaits_rating()
        && let (Some(server), Some(game), Some(ranking)) = (
            record.delivery.place.server,
            &outcome.game,
            record.table.ranking(),
        )
    {
        let changes = results::write_ratings(tx, &record.table, server, game, &ranking)?;
        apply(tx, record, Action::Rate(changes), now)?;
    }
    if let Some(id) = record.table.origin.league() {
        let lost_thread = record.delivery.parked == Some(Barrier::ChannelGone);
        if (lost_thread || !record.table.is_open())
            && let Some(league) = readable(tx.get(id))?
        {
            keep_league_going(tx, record, league, now)?;
        }
    }
    record.delivery.invite_to_thread(&record.table);
    Ok(tx.put(record)?)
}

fn keep_league_going(
    tx: &mut Transaction,
    record: &mut TableRecord,
    mut league: LeagueRecord,
    now: Timestamp,
) -> Result<(), Error> {
    let TableRecord { table, delivery } = record;
    if table.is_open() {
        // A season cannot wait for somebody to rescue a game whose thread was deleted.
        if league.place != delivery.place {
            delivery.relocate(league.place.into());
            delivery.thread = Thread::wanted(league.threads);
        }
    } else if league
        .league
        .unfinished()
        .any(|game| game.table == table.id)
    {
        let ranking = table.ranking_as_paired().filter(|_| table.is_finished());
        let ranking = ranking.unwrap_or(Ranking::void(table.seats().chairs.len()));
        if let Some(event) = league
            .league
            .apply(LeagueAction::Report(table.id, ranking), now)?
        {
            league.outbox.push(event);
        }
        tx.put(&league)?;
    }
    Ok(())
}

/// For work on a record that nobody is waiting to hear about. If the record is damaged or the work
/// panics, the record leaves the queues until it is next saved, so that it holds up no others.
pub fn isolated<R: Record, T>(
    tx: &mut Transaction,
    id: R::Id,
    work: impl FnOnce(&mut Transaction, R) -> Result<T, Error>,
) -> Result<Option<T>, StoreError> {
    let outcome = tx.nested(|tx| {
        let attempt = || tx.get::<R>(id)?.map(|record| work(tx, record)).transpose();
        catch_unwind(AssertUnwindSafe(attempt)).unwrap_or(Err(Error::Panicked))
    });
    match outcome {
        Ok(result) => Ok(result),
        Err(Error::Store(error)) if !matches!(error, StoreError::Damaged { .. }) => Err(error),
        Err(error) => {
            let key = R::key(id);
            tracing::error!(key, %error, "a record is set aside");
            tx.set_aside(&key, false).map(|()| None)
        }
    }
}

/// Loads a table in isolation, changes it and saves it.
pub fn update(
    tx: &mut Transaction,
    id: TableId,
    now: Timestamp,
    change: impl FnOnce(&Transaction, &mut TableRecord) -> Result<(), Error>,
) -> Result<(), StoreError> {
    isolated(tx, id, |tx, mut record: TableRecord| {
        change(tx, &mut record)?;
        save(tx, &mut record, now)
    })?;
    Ok(())
}

/// [`update`] with one action.
pub fn send(
    tx: &mut Transaction,
    id: TableId,
    action: Action,
    now: Timestamp,
) -> Result<(), StoreError> {
    update(tx, id, now, |tx, record| {
        apply(tx, record, action, now).map(drop)
    })
}
