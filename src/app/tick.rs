use std::sync::PoisonError;
use std::sync::atomic::Ordering;

use jiff::{SignedDuration, Timestamp};

use super::call::Error;
use super::delivery::{Bulletin, Mail, Notice, Opening, release_held_pings};
use super::names::{LeagueSnapshot, Snapshot};
use super::servers;
use super::state::App;
use super::update::{apply, isolated, readable, save, update};
use super::work::claims::Claim;
use super::work::tasks::{Task, Work};
use crate::play::table::Action;
use crate::play::{LeagueId, ServerId, TableId};
use crate::store::{LeagueRecord, Queue, Seen, StoreError, TableRecord, Transaction, Uptime};

/// The most requests of a kind under way at once.
const REQUESTS: usize = 64;
/// The most records of a kind that one tick changes, so that commands get their turn at the store.
const BATCH: usize = 50;
/// How often the bot notes that it is up. A crash gives the players up to this much extra.
const UPTIME_INTERVAL: SignedDuration = SignedDuration::from_secs(5);

/// Slow work for the front end to carry out.
pub enum Job {
    Post(Notice),
    Mail(Mail),
    OpenThread(Opening),
    Bulletin(Bulletin),
    /// For [`App::run`].
    Task(Task),
}

impl App {
    /// Does the quick work that is due, and hands out the slow. Clocks run only while `online`.
    pub fn tick(&self, now: Timestamp, online: bool) -> Result<Vec<Job>, StoreError> {
        let was_online = self.online.swap(false, Ordering::SeqCst);
        let jobs = self.store.transact(|tx| {
            for request in tx.due(Queue::Seen, now, BATCH)? {
                tx.remove::<Seen>(request)?;
            }
            for server in tx.due(Queue::Purge, now, 1)? {
                servers::purge(tx, ServerId(server), BATCH)?;
            }
            if online {
                note_uptime(tx, now, was_online)?;
                self.ring_alarms(tx, now)?;
            }
            self.jobs(tx, now)
        })?;
        self.online.store(online, Ordering::SeqCst);
        Ok(jobs)
    }

    /// For an outage that is noticed late. The next tick that is online counts it from `since`.
    pub fn offline_since(&self, since: Timestamp) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            self.online.store(false, Ordering::SeqCst);
            match readable(tx.get::<Uptime>(()))? {
                Some(last) if since < last.seen => tx.put(&Uptime {
                    seen: since,
                    ..last
                }),
                _ => Ok(()),
            }
        })
    }

    fn ring_alarms(&self, tx: &mut Transaction, now: Timestamp) -> Result<(), StoreError> {
        let due = tx.due(Queue::Alarm, now, BATCH)?;
        if due.len() == BATCH {
            self.claims.wake_tick();
        }
        for id in due {
            update(tx, TableId(id), now, |tx, record| {
                apply(tx, record, Action::Tick, now)?;
                release_held_pings(&mut record.delivery, now);
                Ok(())
            })?;
        }
        Ok(())
    }

    fn jobs(&self, tx: &mut Transaction, now: Timestamp) -> Result<Vec<Job>, StoreError> {
        let searches = self.pools.moves.current_num_threads();
        let mut jobs = Vec::new();
        for (queue, most) in [
            (Queue::Post, REQUESTS),
            (Queue::Mail, REQUESTS),
            (Queue::Thread, REQUESTS),
            (Queue::Think, searches),
            (Queue::Chart, searches),
        ] {
            for (id, claim) in self.claim_due(tx, queue, now, most)? {
                let job = |tx: &mut Transaction, record: TableRecord| {
                    table_job(tx, queue, record, claim, now)
                };
                jobs.extend(isolated(tx, TableId(id), job)?.flatten());
            }
        }
        for (queue, most) in [(Queue::Bulletin, REQUESTS), (Queue::Round, 1)] {
            for (id, claim) in self.claim_due(tx, queue, now, most)? {
                let job = |tx: &mut Transaction, record: LeagueRecord| {
                    league_job(tx, queue, record, claim)
                };
                jobs.extend(isolated(tx, LeagueId(id), job)?);
            }
        }
        if let Some((_, next)) = &self.backups
            && *next.lock().unwrap_or_else(PoisonError::into_inner) <= now
            && let Some(_claim) = self.claims.take(Queue::Backup, 0)
        {
            jobs.push(Job::Task(Task {
                work: Work::BackUp,
                _claim,
            }));
        }
        Ok(jobs)
    }

    fn claim_due(
        &self,
        tx: &Transaction,
        queue: Queue,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<(u64, Claim)>, StoreError> {
        let room = most.saturating_sub(self.claims.count(queue));
        let due = tx.due(queue, now, most)?.into_iter();
        Ok(due
            .filter_map(|id| Some((id, self.claims.take(queue, id)?)))
            .take(room)
            .collect())
    }
}

fn table_job(
    tx: &mut Transaction,
    queue: Queue,
    mut record: TableRecord,
    _claim: Claim,
    now: Timestamp,
) -> Result<Option<Job>, Error> {
    // The message has to show the deadline as it stands now.
    if !apply(tx, &mut record, Action::Refresh, now)?.is_empty() {
        save(tx, &mut record, now)?;
    }
    Ok(Some(match queue {
        Queue::Post => Job::Post(Notice::new(tx, record, _claim, now)?),
        Queue::Mail => {
            let Some(&first) = record.delivery.letters.first() else {
                return Ok(None);
            };
            Job::Mail(Mail {
                snapshot: Snapshot::of(tx, record)?,
                letter: first.item,
                number: first.number,
                _claim,
            })
        }
        Queue::Thread => Job::OpenThread(Opening {
            snapshot: Snapshot::of(tx, record)?,
            _claim,
        }),
        Queue::Chart => Job::Task(Task {
            work: Work::Chart(record.table.into()),
            _claim,
        }),
        _ => Job::Task(Task {
            work: Work::Think(record.table.into()),
            _claim,
        }),
    }))
}

fn league_job(
    tx: &Transaction,
    queue: Queue,
    record: LeagueRecord,
    _claim: Claim,
) -> Result<Job, Error> {
    if queue == Queue::Round {
        return Ok(Job::Task(Task {
            work: Work::NextRound(record.league.into()),
            _claim,
        }));
    }
    let (place, outbox) = (record.place, record.outbox.clone());
    Ok(Job::Bulletin(Bulletin {
        snapshot: LeagueSnapshot::of(tx, record)?,
        place,
        outbox,
        _claim,
    }))
}

/// Downtime is one running total. Each table takes its share when it is next loaded.
fn note_uptime(tx: &mut Transaction, now: Timestamp, was_online: bool) -> Result<(), StoreError> {
    let Some(last) = readable(tx.get::<Uptime>(()))? else {
        return tx.put(&Uptime {
            seen: now,
            down: SignedDuration::ZERO,
        });
    };
    let gap = now.duration_since(last.seen);
    if was_online && gap.abs() < UPTIME_INTERVAL {
        return Ok(());
    }
    let missed = if was_online {
        SignedDuration::ZERO
    } else {
        gap.max(SignedDuration::ZERO)
    };
    tx.put(&Uptime {
        seen: now,
        down: last.down + missed,
    })
}
