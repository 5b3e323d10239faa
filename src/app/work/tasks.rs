//! The computer's moves and islands: worked out apart from the store, and then written to it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::Timestamp;

use super::claims::Claim;
use super::lanes::Lane;
use crate::app::call::Error;
use crate::app::state::App;
use crate::app::stock;
use crate::app::update::{apply, circumstances, isolated, save, update};
use crate::computer::{self, Budget, Decision, Level, Strength, Swapping};
use crate::island::{Island, IslandKind};
use crate::play::delivery::Delivery;
use crate::play::table::Action;
use crate::play::{IslandOrder, LeagueId, TableId};
use crate::rules::Game;
use crate::store::{LeagueRecord, Stocked, StoreError, TableRecord, Transaction};

pub struct Task {
    pub(in crate::app) work: Work,
    pub(in crate::app) claim: Claim,
}

pub enum Work {
    Think {
        table: TableId,
        revision: u64,
        game: Box<Game>,
        strength: Strength,
        seed: u64,
        swap: Swapping,
    },
    Chart(IslandFor, IslandOrder),
    /// With the first seed to try.
    Restock(IslandKind, u64),
}

#[derive(Clone, Copy)]
pub enum IslandFor {
    Table(TableId),
    Round(LeagueId),
}

/// For [`App::finish_task`].
pub struct Computed {
    result: Found,
    _claim: Claim,
}

/// The move or island is `None` if the work on it panicked.
enum Found {
    Move {
        table: TableId,
        revision: u64,
        decision: Option<Decision>,
    },
    Island(IslandFor, IslandOrder, Option<Island>),
    Stock(IslandKind, Option<Island>),
}

impl Task {
    pub fn lane(&self) -> Lane {
        match self.work {
            Work::Think {
                strength: Strength::Level(Level::Strong),
                ..
            } => Lane::StrongMoves,
            Work::Think { .. } => Lane::QuickMoves,
            Work::Chart(..) => Lane::Islands,
            Work::Restock(..) => Lane::Stock,
        }
    }

    /// The slow part. It takes no lock, so it can run at a low priority without holding up others.
    pub fn compute(self) -> Computed {
        let result = match self.work {
            Work::Think {
                table,
                revision,
                game,
                strength,
                seed,
                swap,
            } => {
                let search = catch_unwind(AssertUnwindSafe(|| match strength {
                    Strength::Level(level) => {
                        computer::decide(&game, swap, level, Budget::Usual, seed)
                    }
                    Strength::StandIn => computer::stand_in(&game, seed).map(Decision::Play),
                }));
                // A fault in the search must not stall the game.
                Found::Move {
                    table,
                    revision,
                    decision: search
                        .ok()
                        .flatten()
                        .or(game.legal_moves().pop().map(Decision::Play)),
                }
            }
            Work::Chart(purpose, order) => {
                let island = catch_unwind(|| order.kind.island(order.seed));
                Found::Island(purpose, order, island.ok())
            }
            Work::Restock(kind, seed) => {
                Found::Stock(kind, catch_unwind(|| kind.choose(seed)).ok())
            }
        };
        Computed {
            result,
            _claim: self.claim,
        }
    }
}

impl App {
    /// The result counts only if what it was for has not changed meanwhile.
    pub fn finish_task(&self, computed: Computed, now: Timestamp) -> Result<(), StoreError> {
        let Computed { result, _claim } = computed;
        self.store.transact(|tx| match result {
            Found::Move {
                table,
                revision,
                decision,
            } => update(tx, table, now, |tx, record| {
                let running = record.table.running();
                if running.is_ok_and(|running| {
                    running.revision == revision && running.computer_to_move().is_some()
                }) {
                    let action = match decision.ok_or(Error::Panicked)? {
                        Decision::Play(chosen) => Action::ComputerPlays(chosen),
                        Decision::Swap => Action::ComputerSwaps,
                    };
                    apply(tx, record, action, now)?;
                }
                Ok(())
            }),
            Found::Island(IslandFor::Table(table), order, island) => {
                update(tx, table, now, |tx, record| {
                    if record.table.island_order() == Some(order) {
                        apply(
                            tx,
                            record,
                            Action::Begin(island.ok_or(Error::Panicked)?),
                            now,
                        )?;
                    }
                    Ok(())
                })
            }
            Found::Island(IslandFor::Round(league), order, island) => {
                let begin = |tx: &mut Transaction, record: LeagueRecord| {
                    next_round(tx, record, order, &island.ok_or(Error::Panicked)?, now)
                };
                isolated(tx, league, begin).map(drop)
            }
            Found::Stock(kind, island) => island.map_or(Ok(()), |island| {
                stock::add(tx, Stocked { kind, island }, self.island_stock)
            }),
        })
    }
}

/// A round and all its games are one write, so no crash can make a game twice.
pub fn next_round(
    tx: &mut Transaction,
    mut record: LeagueRecord,
    order: IslandOrder,
    island: &Island,
    now: Timestamp,
) -> Result<(), Error> {
    if record.league.due().is_none_or(|due| due > now) || record.league.island_order() != order {
        return Ok(());
    }
    let (event, tables) = record
        .league
        .advance(island, &circumstances(tx, [], now)?)?;
    record.outbox.push(event);
    tx.put(&record)?;
    for (table, events) in tables {
        let mut game = TableRecord {
            table,
            delivery: Delivery::new(record.place.into(), Some(record.threads)),
        };
        game.delivery.tell(events);
        save(tx, &mut game, now)?;
    }
    Ok(())
}
