//! A table whose channel cannot be reached.

use jiff::Timestamp;

use crate::app::{DeliveryError, Error, apply, back_off};
use crate::play::delivery::{Barrier, Letter, News};
use crate::play::table::{Action, Running};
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
        for user in table.seats().known() {
            delivery.letters.push(Letter::Parked(user));
        }
        delivery.outbox.push(News::Unparked);
        delivery.closes = Some(now + Running::IDLE_LIFE);
    }
    let pause = back_off(
        DeliveryError::Denied(barrier),
        &mut delivery.outbox.failures,
    );
    delivery.outbox.retry_at(now + pause);
    apply(tx, record, Action::Unreachable, now).map(drop)
}

/// Warns the players of a table that has been parked for long, and in the end closes it.
pub fn ring(tx: &Transaction, record: &mut TableRecord, now: Timestamp) -> Result<(), Error> {
    let TableRecord { table, delivery } = record;
    if !table.is_open() || delivery.parking_alarm().is_none_or(|alarm| alarm > now) {
        return Ok(());
    }
    match delivery.closes {
        None => delivery.closes = Some(now + Running::IDLE_LIFE),
        Some(_) if delivery.is_warned => drop(apply(tx, record, Action::Expire, now)?),
        Some(_) => {
            // They get the whole week, however long the bot was off.
            delivery.closes = Some(now + Running::IDLE_WARNING);
            delivery.is_warned = true;
            for user in table.seats().known() {
                delivery.letters.push(Letter::Parked(user));
            }
        }
    }
    Ok(())
}
