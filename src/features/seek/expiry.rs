//! Ending a wait, and telling somebody that nobody came.

use super::view;
use crate::app::{
    Claim, Error, Job, Outgoing, Patience, Recipient, Tick, circumstances, names, nonce,
};
use crate::play::DAY;
use crate::store::{Queue, SeekRecord, StoreError, Transaction};

pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    let now = tick.now;
    tick.each_due(
        Queue::Seek,
        Tick::UNHURRIED,
        |tx, record: SeekRecord, claim| {
            let user = record.seek.user;
            let due = circumstances(tx, [user], now)?.profile(user).reachable(now);
            // A day late, the news is worth less than keeping its name.
            let last = record.seek.end() + DAY;
            if record.found.is_some() || now >= last {
                tx.remove::<SeekRecord>(record.id)?;
            } else if due > now {
                tx.put(&SeekRecord {
                    due: due.min(last),
                    ..record
                })?;
            } else {
                return tell(tx, record, claim).map(Some);
            }
            Ok(None)
        },
    )
}

fn tell(tx: &Transaction, told: SeekRecord, claim: Claim) -> Result<Job, Error> {
    let to = Recipient::in_server(tx, told.server, told.channel)?;
    let names = names::load(tx, Some(told.server), [told.seek.user])?;
    let message = view::expired(to.language, &names, &told.seek);
    let nonce = nonce(!told.id.0, told.seek.since.as_second().unsigned_abs());
    let post = Outgoing::post(to, message, nonce);
    Ok(Job::send(post, move |outcome| {
        Job::save(claim, told.id, move |tx, mut record: SeekRecord, now| {
            let is_renewed = record != told;
            match Patience::Day.retry(outcome, &mut record.failures, now) {
                // They have asked again meanwhile.
                _ if is_renewed => {}
                Some(due) => tx.put(&SeekRecord { due, ..record })?,
                None => tx.remove::<SeekRecord>(record.id)?,
            }
            Ok(())
        })
    }))
}
