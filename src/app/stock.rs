//! Islands that are made ahead of time, so that a game starts at once.

use crate::island::{Island, IslandKind};
use crate::play::IslandOrder;
use crate::store::{Index, Stocked, StoreError, Transaction};

/// Up to `most`.
pub fn count(tx: &Transaction, kind: IslandKind, most: usize) -> Result<usize, StoreError> {
    Ok(tx.newest(Index::Stock(kind), most)?.len())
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
