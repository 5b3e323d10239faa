//! What is done for a league in the background: its rounds, and its news.

use jiff::{SignedDuration, Timestamp};

use super::rounds;
use super::snapshot::LeagueSnapshot;
use super::view::{self, Season};
use crate::app::{Claim, Error, Job, Outgoing, Patience, Recipient, Tick, nonce, readable};
use crate::play::league::{LeagueEvent, Stage};
use crate::store::{LeagueRecord, Queue, StoreError, TableRecord, Transaction};
use crate::view::Language;

pub fn add(tick: &mut Tick) -> Result<(), StoreError> {
    let now = tick.now;
    tick.each_due(Queue::Round, Tick::UNHURRIED, |tx, record, claim| {
        rounds::prepare(tx, record, claim, now)
    })?;
    tick.each_due(Queue::LeagueNews, Tick::REQUESTS, |tx, record, claim| {
        post(tx, record, claim, now)
    })
}

/// The sign-up's message is edited while that is open, and closed afterwards.
fn post(
    tx: &mut Transaction,
    mut record: LeagueRecord,
    claim: Claim,
    now: Timestamp,
) -> Result<Option<Job>, Error> {
    if awaits_threads(tx, &record, now)? {
        record.outbox.retry_at(now + SignedDuration::from_mins(1));
        return Ok(tx.put(&record).map(|()| None)?);
    }
    let id = record.league.id;
    let last = record.outbox.last;
    let is_signing_up = record.league.stage == Stage::SignUp;
    let seen = LeagueSnapshot::of(tx, record.clone())?;
    let to = Recipient::new(record.place, Language::of(seen.locale.as_ref()));
    let close = record.sign_up.filter(|_| !is_signing_up).map(|old| {
        Outgoing::Edit(
            to.clone(),
            old,
            Season::new(to.language, &seen).closed_sign_up(),
        )
    });
    let post = Outgoing::Post {
        to,
        message: view::news(&seen, &record.outbox),
        nonce: nonce(id.0, last),
        over: record.sign_up.filter(|_| is_signing_up),
    };
    Ok(Some(Job::send(post, move |outcome| {
        // The season goes on whether or not its news arrives.
        let report = Job::save(claim, id, move |tx, mut record: LeagueRecord, now| {
            match outcome {
                Err(error) if Patience::Endless.retries(error, &mut record.outbox, now) => {}
                _ => {
                    record.outbox.delivered(last);
                    record.sign_up = outcome
                        .unwrap_or_default()
                        .message
                        .filter(|_| is_signing_up);
                }
            }
            Ok(tx.put(&record)?)
        });
        match close.filter(|_| outcome.is_ok()) {
            // If it stays as it is, its buttons say that sign-up is over.
            Some(close) => Job::send(close, |_| report),
            None => report,
        }
    })))
}

/// A round's pairings link their threads, unless those take very long.
fn awaits_threads(
    tx: &Transaction,
    record: &LeagueRecord,
    now: Timestamp,
) -> Result<bool, StoreError> {
    if record
        .outbox
        .items()
        .any(|event| *event == LeagueEvent::Round)
    {
        for game in record.league.unfinished() {
            if let Some(TableRecord { table, delivery }) = readable(tx.get(game.table))?
                && delivery.wants_thread()
                && now < table.since + SignedDuration::from_mins(10)
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
