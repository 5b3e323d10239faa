//! The bot's own account of time: how long it has been away, and whether the wall clock has jumped.

use jiff::{SignedDuration, Timestamp};

use crate::app::{Outage, apply, isolated, readable};
use crate::features::gate::update;
use crate::play::league::LeagueAction;
use crate::play::table::Action;
use crate::play::{LeagueId, TableId};
use crate::store::{
    Index, LeagueRecord, Queue, Server, ShardDowntime, StoreError, Transaction, Uptime,
};

/// How often the bot notes that it is up. A crash gives the players up to this much extra.
const INTERVAL: SignedDuration = SignedDuration::from_secs(5);
/// A smaller step back only makes things that much later.
const SET_BACK: SignedDuration = SignedDuration::from_secs(60);

/// Downtime is kept as running totals. Each table takes its share when it is next loaded.
pub fn note(
    tx: &mut Transaction,
    now: Timestamp,
    was_online: bool,
    outages: &[(Outage, SignedDuration)],
) -> Result<(), StoreError> {
    let Some(mut uptime) = readable(tx.get::<Uptime>(()))? else {
        return tx.put(&Uptime {
            seen: now,
            down: SignedDuration::ZERO,
            shards: Vec::new(),
        });
    };
    let gap = now.duration_since(uptime.seen);
    if was_online && gap.abs() < INTERVAL && outages.is_empty() {
        return Ok(());
    }
    if !was_online {
        uptime.down += gap.max(SignedDuration::ZERO);
    }
    for &(outage, down) in outages {
        match outage {
            Outage::Shard(shard) => match uptime.shards.iter_mut().find(|deaf| deaf.shard == shard)
            {
                Some(deaf) => deaf.down += down,
                None => uptime.shards.push(ShardDowntime { shard, down }),
            },
            Outage::Server(id) => {
                if let Some(mut server) = readable(tx.get::<Server>(id))? {
                    server.down += down;
                    tx.put(&server)?;
                }
            }
        }
    }
    tx.put(&Uptime {
        seen: now,
        ..uptime
    })?;
    if gap < -SET_BACK {
        tracing::warn!(
            "the wall clock was set back by {:#}; all deadlines are set right",
            -gap
        );
        reschedule(tx, now)?;
    }
    Ok(())
}

/// Whatever was scheduled by the clock that was ahead would otherwise wait for that time.
fn reschedule(tx: &mut Transaction, now: Timestamp) -> Result<(), StoreError> {
    for id in queued(
        tx,
        &[Queue::Alarm, Queue::Post, Queue::Letters, Queue::Thread],
    )? {
        update(tx, TableId(id), now, |tx, record| {
            record.delivery.outbox.reset_back_off();
            record.delivery.letters.reset_back_off();
            apply(tx, record, Action::ClockSetBack, now).map(drop)
        })?;
    }
    for id in queued(tx, &[Queue::LeagueNews, Queue::Round])? {
        isolated(tx, LeagueId(id), |tx, mut record: LeagueRecord| {
            record.league.apply(LeagueAction::ClockSetBack, now)?;
            record.outbox.reset_back_off();
            record.stall = None;
            Ok(tx.put(&record)?)
        })?;
    }
    Ok(())
}

fn queued(tx: &Transaction, queues: &[Queue]) -> Result<Vec<u64>, StoreError> {
    let mut ids = Vec::new();
    for &queue in queues {
        ids.extend(tx.newest(Index::Due(queue), usize::MAX)?);
    }
    Ok(ids)
}
