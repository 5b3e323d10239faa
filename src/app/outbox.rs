use jiff::Timestamp;

use super::App;
use super::claims::Claim;
use crate::play::Table;
use crate::store::StoreError;

/// The duty to tell a table's news. Dropping it leaves that to the next tick.
pub struct Notice {
    pub table: Table,
    _claim: Claim,
}

/// How an attempt to post a notice ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Done,
    Failed,
}

impl Notice {
    pub(super) fn new(table: Table, claim: Claim) -> Self {
        Self { table, _claim: claim }
    }

    /// The same for every attempt at the same news, so that Discord can drop repeats.
    pub fn nonce(&self) -> String {
        format!("{:x}-{:x}", self.table.id.0, self.table.outbox.last() as u32)
    }
}

impl App {
    pub fn report(&self, notice: Notice, delivery: Delivery, now: Timestamp) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            let Some(mut table) = tx.get::<Table>(notice.table.id)? else { return Ok(()) };
            match delivery {
                Delivery::Done => table.outbox.delivered(notice.table.outbox.last()),
                Delivery::Failed => table.outbox.failed(now),
            }
            tx.put(&table)
        })
    }
}
