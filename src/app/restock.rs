//! Making islands ahead of time.

use jiff::Timestamp;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::job::{Job, Tick};
use super::stock;
use super::work::lanes::Lane;
use crate::island::{Island, IslandKind, Size};
use crate::store::{Queue, Stocked, StoreError, Transaction};

/// Most wanted first, each with the part of the default kind's number that is kept of it.
const KINDS: [(Size, usize, usize); 7] = [
    (Size::Small, 2, 1),
    (Size::Medium, 3, 4),
    (Size::Large, 4, 4),
    (Size::Tiny, 2, 12),
    (Size::Medium, 2, 12),
    (Size::Large, 2, 12),
    (Size::Huge, 2, 12),
];

/// Makes one island at a time, while the stock is short.
pub fn restock(tick: &mut Tick) -> Result<(), StoreError> {
    let app = tick.app;
    if app.claims.count(Queue::Restock) == 0
        && let Some(kind) = shortage(tick.tx, app.island_stock)?
        && let Some(claim) = app.claims.take(Queue::Restock, 0)
    {
        let seed = fresh_seed(tick.now);
        let keep = move |island: Option<Island>| {
            Job::Save(Box::new(move |app, _| {
                let _claim = claim;
                let Some(island) = island else {
                    return Ok(());
                };
                app.store
                    .transact(|tx| add(tx, Stocked { kind, island }, app.island_stock))
            }))
        };
        tick.jobs
            .push(Job::compute(Lane::Stock, move || kind.choose(seed), keep));
    }
    Ok(())
}

/// The first kind of which there are too few, if `most` are kept of the default kind.
fn shortage(tx: &Transaction, most: usize) -> Result<Option<IslandKind>, StoreError> {
    for (size, players, part) in KINDS {
        let kind = IslandKind { size, players };
        let wanted = most / part;
        if wanted > 0 && stock::count(tx, kind, wanted)? < wanted {
            return Ok(Some(kind));
        }
    }
    Ok(None)
}

/// Above the seeds that tables draw for themselves, and from so many that none comes twice.
fn fresh_seed(now: Timestamp) -> u64 {
    Pcg64Mcg::seed_from_u64(now.as_nanosecond() as u64)
        .random_range(1_000_000_000..10_000_000_000_000)
}

fn add(tx: &mut Transaction, stocked: Stocked, most: usize) -> Result<(), StoreError> {
    tx.put(&stocked)?;
    if shortage(tx, most)?.is_none() {
        tracing::info!("the stock of islands is full");
    }
    Ok(())
}
