//! Slow work that needs no front end: the computer's moves, islands, rounds and backups.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::PoisonError;

use jiff::{SignedDuration, Timestamp};

use super::claims::Claim;
use crate::app::call::Error;
use crate::app::state::App;
use crate::app::update::{apply, circumstances, isolated, save, update};
use crate::computer::{self, Budget, Review};
use crate::island;
use crate::play::IslandOrder;
use crate::play::league::League;
use crate::play::table::{Action, Table};
use crate::rules::{Game, Map};
use crate::store::{Delivery, LeagueRecord, StoreError, TableRecord, Transaction};

const BACKUP_RETRY: SignedDuration = SignedDuration::from_mins(15);

pub struct Task {
    pub(in crate::app) work: Work,
    pub(in crate::app) _claim: Claim,
}

/// Each holds its subject as it was when the work was handed out.
pub enum Work {
    Think(Box<Table>),
    Chart(Box<Table>),
    NextRound(Box<League>),
    BackUp,
}

impl App {
    /// `now` is asked again once the slow part is over.
    pub fn run(&self, task: Task, now: impl Fn() -> Timestamp) -> Result<(), StoreError> {
        match &task.work {
            Work::Think(table) => self.think(table, now),
            Work::Chart(table) => self.begin(table, now),
            Work::NextRound(league) => self.next_round(league, now),
            Work::BackUp => self.back_up(now()),
        }
    }

    pub fn review(&self, game: &Game) -> Review {
        self.pools.requests.install(|| computer::review(game))
    }

    /// Finds the computer's move and plays it, unless the game has changed meanwhile.
    fn think(&self, seen: &Table, now: impl Fn() -> Timestamp) -> Result<(), StoreError> {
        let Ok(running) = seen.running() else {
            return Ok(());
        };
        let Some(level) = running.computer_to_move() else {
            return Ok(());
        };
        let (game, seed) = (&running.game, seen.seed ^ running.game.turns().len() as u64);
        let search = || {
            self.pools
                .moves
                .install(|| computer::choose(game, level, Budget::Usual, seed))
        };
        // A fault in the search must not stall the game.
        let chosen = catch_unwind(AssertUnwindSafe(search))
            .ok()
            .flatten()
            .or(game.legal_moves().pop());
        let now = now();
        let play = |tx: &Transaction, record: &mut TableRecord| {
            let current = record.table.running();
            if current.is_ok_and(|current| {
                current.revision == running.revision && current.computer_to_move().is_some()
            }) {
                apply(
                    tx,
                    record,
                    Action::ComputerPlays(chosen.ok_or(Error::Panicked)?),
                    now,
                )?;
            }
            Ok(())
        };
        self.store
            .transact(|tx| update(tx, seen.id, now, play).map(drop))
    }

    fn chart(&self, order: IslandOrder) -> Result<Map, Error> {
        let generate = || {
            self.pools
                .requests
                .install(|| island::generate(order.size, order.players, order.seed))
        };
        catch_unwind(AssertUnwindSafe(generate)).map_err(|_| Error::Panicked)
    }

    fn begin(&self, seen: &Table, now: impl Fn() -> Timestamp) -> Result<(), StoreError> {
        let Some(order) = seen.island_order() else {
            return Ok(());
        };
        let (island, now) = (self.chart(order), now());
        let begin = |tx: &Transaction, record: &mut TableRecord| {
            if record.table.island_order() == Some(order) {
                apply(tx, record, Action::Begin(island?), now)?;
            }
            Ok(())
        };
        self.store
            .transact(|tx| update(tx, seen.id, now, begin).map(drop))
    }

    /// A round and all its games are one write, so no crash can make a game twice.
    fn next_round(&self, seen: &League, now: impl Fn() -> Timestamp) -> Result<(), StoreError> {
        let order = seen.island_order();
        let (island, now) = (self.chart(order), now());
        let advance = |tx: &mut Transaction, mut record: LeagueRecord| {
            if record.league.due().is_none_or(|due| due > now)
                || record.league.island_order() != order
            {
                return Ok(());
            }
            let (event, tables) = record
                .league
                .advance(&island?, &circumstances(tx, [], now)?)?;
            record.outbox.push(event);
            tx.put(&record)?;
            for (table, events) in tables {
                let mut game = TableRecord {
                    table,
                    delivery: Delivery::new(record.place, true),
                };
                game.delivery.tell(events);
                save(tx, &mut game, now)?;
            }
            Ok(())
        };
        self.store
            .transact(|tx| isolated(tx, seen.id, advance).map(drop))
    }

    fn back_up(&self, now: Timestamp) -> Result<(), StoreError> {
        let Some((backups, next)) = &self.backups else {
            return Ok(());
        };
        let schedule = |after: SignedDuration| {
            *next.lock().unwrap_or_else(PoisonError::into_inner) = now + after
        };
        schedule(BACKUP_RETRY);
        let tally = backups.roll(&self.store, now)?;
        schedule(backups.every);
        for error in &tally.damaged {
            tracing::error!(%error, "left out of the backup");
        }
        tracing::info!(records = tally.whole, folder = %backups.folder.display(), "backed up");
        Ok(())
    }
}
