//! A table's reminder, deadline or held ping is due.

use jiff::Timestamp;

use super::parking;
use crate::app::{Condition, Error, Heard, Hearing, apply};
use crate::features::gate::{self, Asker};
use crate::play::table::Action;
use crate::store::{TableRecord, Transaction};

/// Returns what it waits for, if its players cannot be heard yet.
pub fn ring(
    tx: &mut Transaction,
    mut record: TableRecord,
    hearing: &Hearing,
    now: Timestamp,
) -> Result<Option<Condition>, Error> {
    apply(tx, &mut record, Action::Refresh, now)?;
    let deadline = record.table.clock().and_then(|clock| clock.deadline());
    let passed = deadline.filter(|&deadline| deadline <= now);
    let server = record.delivery.place.server;
    let time = passed.unwrap_or(Timestamp::MIN);
    if hearing.heard(server, time) != Heard::Yes {
        return Ok(Some((server, time)));
    }
    apply(tx, &mut record, Action::Tick, now)?;
    parking::ring(tx, &mut record, now)?;
    record.delivery.release_held_pings(now);
    gate::commit(tx, &mut record, Asker::Bot(now)).map(|()| None)
}
