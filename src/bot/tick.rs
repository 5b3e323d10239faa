//! Finding the work that is due. No feature has a timer of its own.

use std::sync::atomic::Ordering;

use jiff::Timestamp;

use super::{servers, uptime};
use crate::app::{App, Hearing, Job, Tick, restock};
use crate::features::dispatch;
use crate::features::person::forget::repeat_erasures;
use crate::features::table::alarm;
use crate::play::ServerId;
use crate::store::{Queue, Seen, StoreError};

/// The most records of a kind that one tick changes, so that commands get their turn at the store.
const BATCH: usize = 50;

/// Does the quick work that is due, and hands out the slow. Without a `hearing`, the time since the
/// last tick was downtime.
pub fn tick(app: &App, now: Timestamp, hearing: Option<&Hearing>) -> Result<Vec<Job>, StoreError> {
    let was_online = app.online.swap(false, Ordering::SeqCst);
    let mut jobs = app.store.transact(|tx| {
        for request in tx.due(Queue::Seen, now, BATCH)? {
            tx.remove::<Seen>(request)?;
        }
        for server in tx.due(Queue::Purge, now, 1)? {
            servers::purge(tx, ServerId(server), BATCH)?;
        }
        let mut tick = Tick {
            tx,
            app,
            now,
            jobs: Vec::new(),
        };
        if let Some(hearing) = hearing {
            uptime::note(tick.tx, now, was_online, &hearing.outages)?;
            let rung = app
                .alarms
                .ring(tick.tx, hearing, now, BATCH, |tx, record| {
                    alarm::ring(tx, record, hearing, now)
                })?;
            tick.jobs
                .extend(rung.silent.into_iter().map(Job::Heartbeat));
            if rung.has_more {
                app.claims.wake_tick();
            }
        }
        dispatch::add_jobs(&mut tick)?;
        if hearing.is_some() {
            restock(&mut tick)?;
        }
        Ok::<_, StoreError>(tick.jobs)
    })?;
    app.online.store(hearing.is_some(), Ordering::SeqCst);
    if hearing.is_some()
        && app
            .backups
            .as_ref()
            .is_some_and(|backups| backups.is_due(now))
    {
        jobs.extend(upkeep(app, Queue::Backup, |app, now| {
            app.backups
                .as_ref()
                .map_or(Ok(()), |backups| backups.back_up(&app.store, now))
        }));
    }
    if app.store.is_scrub_due() {
        jobs.extend(upkeep(app, Queue::Scrub, |app, now| {
            // A failure here must not keep the scrub from backing off.
            let repeated = repeat_erasures(&app.store, now);
            app.store.scrub().and(repeated.map(drop))
        }));
    }
    Ok(jobs)
}

/// Work on the whole store, unless it is under way.
fn upkeep(
    app: &App,
    queue: Queue,
    work: fn(&App, Timestamp) -> Result<(), StoreError>,
) -> Option<Job> {
    let claim = app.claims.take(queue, 0)?;
    Some(Job::Save(Box::new(move |app, now| {
        let _claim = claim;
        work(app, now)
    })))
}
