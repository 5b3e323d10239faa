//! A table whose channel cannot be reached.

use jiff::Timestamp;

use crate::app::error::Error;
use crate::app::update::apply;
use crate::play::delivery::{Barrier, Letter, News};
use crate::play::table::Action;
use crate::store::{TableRecord, Transaction};

/// Stops the clock and tells the players why.
pub fn park(
    tx: &Transaction,
    record: &mut TableRecord,
    barrier: Barrier,
    now: Timestamp,
) -> Result<(), Error> {
    let TableRecord { table, delivery } = record;
    if delivery.parked.replace(barrier).is_none() && table.is_open() {
        for user in table.seats().people().filter(|user| user.is_known()) {
            delivery.letters.push(Letter::Parked(user));
        }
        delivery.outbox.push(News::Unparked);
    }
    delivery.outbox.denied(now);
    apply(tx, record, Action::Unreachable, now).map(drop)
}
