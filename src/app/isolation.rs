//! Keeping one damaged record from holding up the others.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::error::Error;
use crate::store::{Index, Record, StoreError, Transaction};

/// For a record that the work at hand can do without.
pub fn readable<R>(read: Result<Option<R>, StoreError>) -> Result<Option<R>, StoreError> {
    match read {
        Err(error @ StoreError::Damaged { .. }) => {
            tracing::error!(%error, "going on without it");
            Ok(None)
        }
        read => read,
    }
}

/// The records in an index that can be read, the newest first.
pub fn listed<R: Record<Id: From<u64>>>(
    tx: &Transaction,
    index: Index,
) -> Result<Vec<R>, StoreError> {
    latest(tx, index, usize::MAX)
}

/// Like [`listed`], among the `most` newest.
pub fn latest<R: Record<Id: From<u64>>>(
    tx: &Transaction,
    index: Index,
    most: usize,
) -> Result<Vec<R>, StoreError> {
    let ids = tx.newest(index, most)?.into_iter();
    ids.filter_map(|id| readable(tx.get(id.into())).transpose())
        .collect()
}

/// For work on a record that nobody is waiting to hear about. If the record is damaged or the work
/// panics, the record leaves the queues until it is next saved, so that it holds up no others.
pub fn isolated<R: Record, T>(
    tx: &mut Transaction,
    id: R::Id,
    work: impl FnOnce(&mut Transaction, R) -> Result<T, Error>,
) -> Result<Option<T>, StoreError> {
    let outcome = tx.nested(|tx| {
        let attempt = || tx.get::<R>(id)?.map(|record| work(tx, record)).transpose();
        catch_unwind(AssertUnwindSafe(attempt)).unwrap_or(Err(Error::Panicked))
    });
    match outcome {
        Ok(result) => Ok(result),
        Err(Error::Store(error)) if !matches!(error, StoreError::Damaged { .. }) => Err(error),
        Err(error) => {
            let key = R::key(id);
            tracing::error!(key, %error, "a record is set aside");
            tx.set_aside(&key, false).map(|()| None)
        }
    }
}
