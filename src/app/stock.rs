//! Islands that are made ahead of time, so that a game starts at once.

use jiff::Timestamp;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::island::{Island, IslandKind, Size};
use crate::play::IslandOrder;
use crate::store::{Index, Stocked, StoreError, Transaction};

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

/// The first kind of which there are too few, if `most` are kept of the default kind.
pub fn shortage(tx: &Transaction, most: usize) -> Result<Option<IslandKind>, StoreError> {
    for (size, players, part) in KINDS {
        let (kind, wanted) = (IslandKind { size, players }, most / part);
        if wanted > 0 && tx.newest(Index::Stock(kind), wanted)?.len() < wanted {
            return Ok(Some(kind));
        }
    }
    Ok(None)
}

/// Above the seeds that tables draw for themselves, and from so many that none comes twice.
pub fn fresh_seed(now: Timestamp) -> u64 {
    Pcg64Mcg::seed_from_u64(now.as_nanosecond() as u64)
        .random_range(1_000_000_000..10_000_000_000_000)
}

pub fn add(tx: &mut Transaction, stocked: Stocked, most: usize) -> Result<(), StoreError> {
    tx.put(&stocked)?;
    if shortage(tx, most)?.is_none() {
        tracing::info!("the stock of islands is full");
    }
    Ok(())
}

/// It leaves the stock in the transaction that starts its game.
pub fn take(tx: &mut Transaction, order: IslandOrder) -> Result<Option<Island>, StoreError> {
    if order.is_chosen {
        return Ok(None);
    }
    let Some(seed) = tx.newest(Index::Stock(order.kind), 1)?.pop() else {
        return Ok(None);
    };
    // A damaged one is dropped, and the game's own is charted.
    let stocked = tx.get::<Stocked>(seed).ok().flatten();
    tx.remove::<Stocked>(seed)?;
    Ok(stocked.map(|stocked| stocked.island))
}
