use std::sync::atomic::Ordering;

use jiff::{SignedDuration, Timestamp};

use super::backups::BackupDuty;
use super::call::Error;
use super::daily::DailyPost;
use super::delivery::{Bulletin, Mail, Notice, Opening, Tidying};
use super::forget::ScrubDuty;
use super::hearing::Hearing;
use super::seeks::Lapse;
use super::snapshot::LeagueSnapshot;
use super::state::App;
use super::update::{apply, isolated, readable, save};
use super::work::claims::Claim;
use super::work::lanes::Lane;
use super::work::tasks::{IslandFor, Task, Work, next_round};
use super::{servers, stock, uptime};
use crate::island::Island;
use crate::play::league::LeagueEvent;
use crate::play::table::{Action, Table};
use crate::play::{Daily, LeagueId, SeekId, ServerId, Shard, TableId};
use crate::store::{LeagueRecord, Queue, SeekRecord, Seen, StoreError, TableRecord, Transaction};

/// The most requests of a kind under way at once.
const REQUESTS: usize = 64;
/// So few edits and puzzles can be ahead of a turn in the queue for the global rate limit.
const UNHURRIED: usize = 4;
/// The most records of a kind that one tick changes, so that commands get their turn at the store.
const BATCH: usize = 50;

/// Slow work for the front end to carry out.
pub enum Job {
    Post(Notice),
    Mail(Mail),
    Tidy(Tidying),
    OpenThread(Opening),
    Bulletin(Bulletin),
    Daily(DailyPost),
    Lapse(Lapse),
    Task(Task),
    BackUp(BackupDuty),
    Scrub(ScrubDuty),
    /// A deadline waits for this shard to show life.
    Heartbeat(Shard),
}

impl App {
    /// Does the quick work that is due, and hands out the slow. Without a `hearing`, the time since
    /// the last tick was downtime.
    pub fn tick(&self, now: Timestamp, hearing: Option<&Hearing>) -> Result<Vec<Job>, StoreError> {
        let online = hearing.is_some();
        let was_online = self.online.swap(false, Ordering::SeqCst);
        let mut jobs = self.store.transact(|tx| {
            for request in tx.due(Queue::Seen, now, BATCH)? {
                tx.remove::<Seen>(request)?;
            }
            for server in tx.due(Queue::Purge, now, 1)? {
                servers::purge(tx, ServerId(server), BATCH)?;
            }
            let mut jobs = Vec::new();
            if let Some(hearing) = hearing {
                uptime::note(tx, now, was_online, &hearing.outages)?;
                let rung = self.alarms.ring(tx, hearing, now, BATCH)?;
                jobs.extend(rung.silent.into_iter().map(Job::Heartbeat));
                if rung.has_more {
                    self.claims.wake_tick();
                }
            }
            jobs.extend(self.jobs(tx, now, online)?);
            Ok::<_, StoreError>(jobs)
        })?;
        self.online.store(online, Ordering::SeqCst);
        if self.store.is_scrub_due() {
            jobs.extend(
                self.claims
                    .take(Queue::Scrub, 0)
                    .map(ScrubDuty)
                    .map(Job::Scrub),
            );
        }
        Ok(jobs)
    }

    pub fn back_up(
        &self,
        BackupDuty(_claim): BackupDuty,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.backups
            .as_ref()
            .map_or(Ok(()), |backups| backups.back_up(&self.store, now))
    }

    fn jobs(
        &self,
        tx: &mut Transaction,
        now: Timestamp,
        online: bool,
    ) -> Result<Vec<Job>, StoreError> {
        let mut jobs = Vec::new();
        // A round that can begin at once gives the others work.
        for (queue, most) in [(Queue::Round, 1), (Queue::Bulletin, REQUESTS)] {
            for (id, claim) in self.claim_due(tx, queue, now, most)? {
                let job = |tx: &mut Transaction, record: LeagueRecord| {
                    league_job(tx, queue, record, claim, now)
                };
                jobs.extend(isolated(tx, LeagueId(id), job)?.flatten());
            }
        }
        // The times in the last three only set the order.
        for (queue, until, most) in [
            (Queue::Post, now, REQUESTS),
            (Queue::Mail, now, REQUESTS),
            (Queue::Thread, now, REQUESTS),
            (Queue::Tidy, now, UNHURRIED),
            (Queue::QuickMove, Timestamp::MAX, REQUESTS),
            (
                Queue::StrongMove,
                Timestamp::MAX,
                Lane::StrongMoves.threads(),
            ),
            (Queue::Chart, Timestamp::MAX, Lane::Islands.threads()),
        ] {
            for (id, claim) in self.claim_due(tx, queue, until, most)? {
                let job = |tx: &mut Transaction, record: TableRecord| {
                    table_job(tx, queue, record, claim, now)
                };
                jobs.extend(isolated(tx, TableId(id), job)?.flatten());
            }
        }
        for (id, claim) in self.claim_due(tx, Queue::Daily, now, UNHURRIED)? {
            let job = |tx: &mut Transaction, daily: Daily| DailyPost::new(tx, &daily, claim, now);
            jobs.extend(isolated(tx, ServerId(id), job)?.map(Job::Daily));
        }
        for (id, claim) in self.claim_due(tx, Queue::Seek, now, UNHURRIED)? {
            let job = |tx: &mut Transaction, record: SeekRecord| Lapse::new(tx, record, claim, now);
            jobs.extend(isolated(tx, SeekId(id), job)?.flatten().map(Job::Lapse));
        }
        if online
            && self.claims.count(Queue::Restock) == 0
            && let Some(kind) = stock::shortage(tx, self.island_stock)?
            && let Some(claim) = self.claims.take(Queue::Restock, 0)
        {
            let work = Work::Restock(kind, stock::fresh_seed(now));
            jobs.push(Job::Task(Task { work, claim }));
        }
        if self
            .backups
            .as_ref()
            .is_some_and(|backups| online && backups.is_due(now))
        {
            jobs.extend(
                self.claims
                    .take(Queue::Backup, 0)
                    .map(BackupDuty)
                    .map(Job::BackUp),
            );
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
    claim: Claim,
    now: Timestamp,
) -> Result<Option<Job>, Error> {
    // A message has to show the deadline as it stands now.
    if !apply(tx, &mut record, Action::Refresh, now)?.is_empty() {
        save(tx, &mut record, now)?;
    }
    Ok(match queue {
        Queue::Post => Some(Job::Post(Notice::new(tx, record, claim, now)?)),
        Queue::Mail => Mail::new(tx, record, claim)?.map(Job::Mail),
        Queue::Tidy => Tidying::new(tx, record, claim)?.map(Job::Tidy),
        Queue::Thread => Opening::new(tx, record, claim)?.map(Job::OpenThread),
        _ => work_for(&record.table).map(|work| Job::Task(Task { work, claim })),
    })
}

fn work_for(table: &Table) -> Option<Work> {
    if let Some(order) = table.island_order() {
        return Some(Work::Chart(IslandFor::Table(table.id), order));
    }
    let running = table.running().ok()?;
    Some(Work::Think {
        table: table.id,
        revision: running.revision,
        game: running.game.clone().into(),
        strength: running.computer_to_move()?,
        seed: table.seed ^ running.game.turns().len() as u64,
        swap: running.swapping(),
    })
}

fn league_job(
    tx: &mut Transaction,
    queue: Queue,
    mut record: LeagueRecord,
    claim: Claim,
    now: Timestamp,
) -> Result<Option<Job>, Error> {
    if queue == Queue::Round {
        let order = record.league.island_order();
        let own = record.league.settings.map.clone().map(|map| Island {
            seed: order.seed,
            map,
        });
        if let Some(island) = own.map_or_else(|| stock::take(tx, order), |own| Ok(Some(own)))? {
            return next_round(tx, record, order, &island, now).map(|()| None);
        }
        let work = Work::Chart(IslandFor::Round(record.league.id), order);
        return Ok(Some(Job::Task(Task { work, claim })));
    }
    if awaits_threads(tx, &record, now)? {
        record.outbox.retry_at(now + SignedDuration::from_mins(1));
        return Ok(tx.put(&record).map(|()| None)?);
    }
    let (place, outbox, sign_up) = (record.place, record.outbox.clone(), record.sign_up);
    Ok(Some(Job::Bulletin(Bulletin {
        snapshot: LeagueSnapshot::of(tx, record)?,
        place,
        outbox,
        sign_up,
        _claim: claim,
    })))
}

/// A round's pairings link their threads, unless those take very long.
fn awaits_threads(
    tx: &Transaction,
    record: &LeagueRecord,
    now: Timestamp,
) -> Result<bool, StoreError> {
    if record
        .outbox
        .items()
        .any(|event| *event == LeagueEvent::Round)
    {
        for game in record.league.unfinished() {
            if let Some(TableRecord { table, delivery }) = readable(tx.get(game.table))?
                && delivery.wants_thread()
                && now < table.since + SignedDuration::from_mins(10)
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
