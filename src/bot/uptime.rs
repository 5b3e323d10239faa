//! The bot's own account of time: how long it has been away, and whether the wall clock has jumped.

use jiff::{SignedDuration, Timestamp};
use strum::VariantArray;

use crate::app::{Error, Outage, apply, isolated, readable};
use crate::features::gate::update;
use crate::play::league::LeagueAction;
use crate::play::table::Action;
use crate::play::{self, LeagueId, RegularId, ServerId, TableId, regular};
use crate::store::{
    Index, LeagueRecord, Queue, Record, Server, ShardDowntime, StoreError, Transaction, Uptime,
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
            ..Uptime::default()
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
    use Queue::*;
    for &queue in Queue::VARIANTS {
        for id in tx.all(Index::Due(queue))? {
            match queue {
                Alarm | Post | Letters | Thread | Tidy => reset_table(tx, TableId(id), now)?,
                LeagueNews | Round => reset(tx, LeagueId(id), |record: &mut LeagueRecord| {
                    record.outbox.reset_back_off();
                    record.stall = None;
                    Ok(record
                        .league
                        .apply(LeagueAction::ClockSetBack, now)
                        .map(drop)?)
                })?,
                Regular => reset(tx, RegularId(id), |regular: &mut regular::Regular| {
                    regular.since = regular.since.min(now);
                    regular.due = Some(now);
                    Ok(())
                })?,
                Greeting => reset(tx, ServerId(id), |server: &mut Server| {
                    server.retry = None;
                    Ok(())
                })?,
                Daily => reset(tx, ServerId(id), |daily: &mut play::Daily| {
                    daily.set_back(now);
                    Ok(())
                })?,
                // These go by the calendar, are due at once, or lose nothing by being late.
                Month | Chart | QuickMove | StrongMove | Seek | Purge | Seen => {}
                Backup | Scrub | Restock => {}
            }
        }
    }
    Ok(())
}

fn reset_table(tx: &mut Transaction, id: TableId, now: Timestamp) -> Result<(), StoreError> {
    update(tx, id, now, |tx, record| {
        record.delivery.outbox.reset_back_off();
        record.delivery.letters.reset_back_off();
        record.delivery.spent.reset_back_off();
        apply(tx, record, Action::ClockSetBack, now).map(drop)
    })
}

fn reset<R: Record>(
    tx: &mut Transaction,
    id: R::Id,
    change: impl FnOnce(&mut R) -> Result<(), Error>,
) -> Result<(), StoreError> {
    let put = |tx: &mut Transaction, mut record: R| {
        change(&mut record)?;
        Ok(tx.put(&record)?)
    };
    isolated(tx, id, put).map(drop)
}
