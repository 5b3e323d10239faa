//! Applying an action to a table, with what the store knows of its people. Only the gate stores one.

use jiff::{SignedDuration, Timestamp};

use super::error::Error;
use super::isolation::readable;
use super::people::{are_apart, circumstances, ratings};
use crate::play::table::{Action, Event, Phase};
use crate::play::{HeadStart, ServerId, UserId};
use crate::store::{Server, StoreError, TableRecord, Transaction, Uptime};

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
