use std::sync::PoisonError;
use std::sync::atomic::Ordering;

use jiff::{SignedDuration, Timestamp};

use super::claims::Claim;
use super::{App, LeagueDuty, Mail, Notice, Opening, Thought, ledger, servers};
use crate::play::{League, LeagueId, ServerId, TableId};
use crate::store::{Queue, Seen, StoreError, Transaction, Uptime};

/// The most requests of a kind under way at once.
const ERRANDS: usize = 64;
/// The most quick chores of a kind in one tick, so that commands get their turn at the store.
const CHORES: usize = 50;
/// How often the bot notes that it is up. A crash gives the players up to this much extra.
const PULSE: SignedDuration = SignedDuration::from_secs(5);
const BACKUP_RETRY: SignedDuration = SignedDuration::from_mins(15);

/// Slow work for the front end to carry out.
pub enum Job {
    Post(Notice),
    Mail(Mail),
    OpenThread(Opening),
    Think(Thought),
    Bulletin(LeagueDuty),
    NextRound(LeagueDuty),
    BackUp(BackupDuty),
}

pub struct BackupDuty(Claim);

impl App {
    /// Does the quick work that is due, and hands out the slow. Clocks run only while `online`.
    pub fn tick(&self, now: Timestamp, online: bool) -> Result<Vec<Job>, StoreError> {
        let was_online = self.online.swap(false, Ordering::SeqCst);
        let jobs = self.store.transact(|tx| {
            for request in tx.due(Queue::Seen, now, CHORES)? {
                tx.remove::<Seen>(request)?;
            }
            for server in tx.due(Queue::Purge, now, 1)? {
                servers::purge(tx, ServerId(server), CHORES)?;
            }
            if online {
                note_uptime(tx, now, was_online)?;
                let alarms = tx.due(Queue::Alarm, now, CHORES)?;
                if alarms.len() == CHORES {
                    self.claims.stir();
                }
                alarms.into_iter().try_for_each(|id| {
                    ledger::update(tx, TableId(id), now, |table| table.ring(now))
                })?;
            }
            self.jobs(tx, now)
        })?;
        self.online.store(online, Ordering::SeqCst);
        Ok(jobs)
    }

    fn jobs(&self, tx: &mut Transaction, now: Timestamp) -> Result<Vec<Job>, StoreError> {
        let table = |tx: &Transaction, id: u64| ledger::load(tx, TableId(id), now);
        let league = |tx: &Transaction, id: u64| tx.get::<League>(LeagueId(id));
        let mut jobs = Vec::new();
        for (mut table, claim) in self.claim_due(tx, Queue::Post, now, ERRANDS, table)? {
            let circumstances = ledger::save(tx, &mut table, now)?;
            jobs.push(Job::Post(Notice::new(table, &circumstances, claim)));
        }
        for (table, _claim) in self.claim_due(tx, Queue::Mail, now, ERRANDS, table)? {
            jobs.extend(table.letters.first().map(|(number, letter)| {
                Job::Mail(Mail {
                    table,
                    number,
                    letter,
                    _claim,
                })
            }));
        }
        let openings = self.claim_due(tx, Queue::Thread, now, ERRANDS, table)?;
        jobs.extend(
            openings
                .into_iter()
                .map(|(table, _claim)| Job::OpenThread(Opening { table, _claim })),
        );
        let thoughts = self.claim_due(tx, Queue::Think, now, self.minds.threads(), table)?;
        jobs.extend(
            thoughts
                .into_iter()
                .map(|(table, _claim)| Job::Think(Thought { table, _claim })),
        );
        let duty = |(league, _claim)| LeagueDuty { league, _claim };
        jobs.extend(
            self.claim_due(tx, Queue::Bulletin, now, ERRANDS, league)?
                .into_iter()
                .map(duty)
                .map(Job::Bulletin),
        );
        jobs.extend(
            self.claim_due(tx, Queue::Round, now, 1, league)?
                .into_iter()
                .map(duty)
                .map(Job::NextRound),
        );
        if self
            .backups
            .as_ref()
            .is_some_and(|(_, next)| *next.lock().unwrap_or_else(PoisonError::into_inner) <= now)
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

    pub fn back_up(
        &self,
        BackupDuty(_claim): BackupDuty,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let Some((backups, next)) = &self.backups else {
            return Ok(());
        };
        let outcome = backups.roll(&self.store, now);
        *next.lock().unwrap_or_else(PoisonError::into_inner) = now
            + if outcome.is_ok() {
                backups.every
            } else {
                BACKUP_RETRY
            };
        let tally = outcome?;
        tally
            .damaged
            .iter()
            .for_each(|error| tracing::error!(%error, "left out of the backup"));
        tracing::info!(records = tally.whole, folder = %backups.folder.display(), "backed up");
        Ok(())
    }

    fn claim_due<R>(
        &self,
        tx: &mut Transaction,
        queue: Queue,
        now: Timestamp,
        most: usize,
        load: impl Fn(&Transaction, u64) -> Result<Option<R>, StoreError>,
    ) -> Result<Vec<(R, Claim)>, StoreError> {
        let room = most.saturating_sub(self.claims.count(queue));
        let claims = tx
            .due(queue, now, most)?
            .into_iter()
            .filter_map(|id| Some((id, self.claims.take(queue, id)?)));
        let mut claimed = Vec::new();
        for (id, claim) in claims.take(room) {
            claimed.extend(ledger::if_whole(tx, |tx| load(tx, id))?.map(|record| (record, claim)));
        }
        Ok(claimed)
    }
}

/// Downtime is one running total. Each table takes its share when it is next loaded.
fn note_uptime(tx: &mut Transaction, now: Timestamp, was_online: bool) -> Result<(), StoreError> {
    let last = tx.get::<Uptime>(()).ok().flatten();
    let gap = last
        .as_ref()
        .map_or(SignedDuration::ZERO, |last| now.duration_since(last.seen));
    let down = last.map(|last| last.down).unwrap_or_default();
    match was_online {
        true if gap.abs() < PULSE => Ok(()),
        true => tx.put(&Uptime { seen: now, down }),
        false => tx.put(&Uptime {
            seen: now,
            down: down + gap.max(SignedDuration::ZERO),
        }),
    }
}
