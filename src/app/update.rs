//! Applying actions to stored tables. Every change passes through here.

use jiff::{SignedDuration, Timestamp};

use super::error::Error;
use super::isolation::{isolated, readable};
use super::people::{are_apart, circumstances, ratings};
use super::{results, stock};
use crate::play::delivery::{Barrier, Thread};
use crate::play::league::LeagueAction;
use crate::play::table::{Action, Event, Phase};
use crate::play::{HeadStart, Ranking, ServerId, TableId, UserId};
use crate::store::{Index, LeagueRecord, Server, StoreError, TableRecord, Transaction, Uptime};

fn downtime(tx: &Transaction, server: Option<ServerId>) -> Result<SignedDuration, StoreError> {
    let bot = readable(tx.get::<Uptime>(()))?.map(|uptime| uptime.downtime(server));
    let own = server
        .map_or(Ok(None), |id| readable(tx.get::<Server>(id)))?
        .map(|server| server.down);
    Ok(bot.unwrap_or_default() + own.unwrap_or_default())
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
    if let (Phase::Over(outcome), Some(ranking)) = (&record.table.phase, record.table.ranking())
        && let Some((user, seat)) = outcome.climber()
    {
        let raised = results::climb(tx, user, &ranking, seat)?;
        apply(tx, record, Action::Climb(raised), now)?;
    }
    if let Some(id) = record.table.origin.league() {
        let lost_thread = record.delivery.parked == Some(Barrier::ChannelGone);
        if (lost_thread || !record.table.is_open())
            && let Some(league) = readable(tx.get(id))?
        {
            keep_league_going(tx, record, league, now)?;
        }
    }

    if let (Some(queue), Some(player)) = (record.slow_work(), record.table.seats().people().next())
    {
        let (own, waiting) = (
            tx.newest(Index::Playing(player), usize::MAX)?,
            tx.newest(Index::Due(queue), usize::MAX)?,
        );
        let id = record.table.id.0;
        record.delivery.backlog = own
            .iter()
            .filter(|&&other| other != id && waiting.contains(&other))
            .count();
    }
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
