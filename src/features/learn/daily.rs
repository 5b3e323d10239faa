//! Posting the daily puzzle in each server that wants it.

use jiff::Timestamp;
use jiff::civil::Date;

use super::puzzle;
use crate::app::{
    App, Claim, DeliveryError, Error, Job, Lane, Outgoing, Patience, Recipient, SendResult, Tick,
    names, nonce,
};
use crate::play::delivery::Barrier;
use crate::play::{ChannelId, Daily};
use crate::puzzle::daily_seed;
use crate::store::{Queue, StoreError, Transaction};
use crate::view::Naming;

pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    let app = tick.app;
    let now = tick.now;
    tick.each_due(Queue::Daily, Tick::UNHURRIED, |tx, daily, claim| {
        post(tx, app, daily, claim, now).map(Some)
    })
}

/// Or else edits the post that is up, to name its first solver.
fn post(
    tx: &Transaction,
    app: &App,
    daily: Daily,
    claim: Claim,
    now: Timestamp,
) -> Result<Job, Error> {
    let Daily {
        server, channel, ..
    } = daily;
    let outdated = daily.outdated();
    let (day, solvers) = match outdated {
        Some((_, day, solver)) => (day, vec![solver]),
        None => (
            daily.day_to_post(now),
            daily.solvers_before(daily.day_to_post(now)),
        ),
    };
    let names = names::load(tx, Some(server), solvers.into_iter().take(Daily::NAMED))?;
    let to = Recipient::in_server(tx, server, channel)?;
    let puzzles = app.daily_puzzles.clone();
    let compose = move || {
        let naming = Naming::new(to.language, &names);
        let message = puzzle::daily(naming, &daily, day, &puzzles.of(day));
        match outdated {
            Some((old, ..)) => Outgoing::Edit(to, old, message),
            None => Outgoing::post(to, message, nonce(channel.0, daily_seed(day))),
        }
    };
    let report = move |outcome| {
        Job::save(claim, server, move |tx, daily, now| match outdated {
            Some(_) => note_edit(tx, daily, outcome, now),
            None => note(tx, daily, (channel, day), outcome, now),
        })
    };
    Ok(Job::compute(Lane::Learning, compose, |made| match made {
        Some(outgoing) => Job::send(outgoing, report),
        None => report(Err(DeliveryError::Failed)),
    }))
}

fn note_edit(
    tx: &mut Transaction,
    mut daily: Daily,
    outcome: SendResult,
    now: Timestamp,
) -> Result<(), Error> {
    daily.retry = Patience::Brief.retry(outcome, &mut daily.failures, now);
    if daily.retry.is_none() {
        daily.message = None;
        daily.failures = 0;
    }
    Ok(tx.put(&daily)?)
}

/// After a refusal it waits for the next day, and the server's settings say so.
fn note(
    tx: &mut Transaction,
    mut daily: Daily,
    (channel, day): (ChannelId, Date),
    outcome: SendResult,
    now: Timestamp,
) -> Result<(), Error> {
    match outcome {
        _ if daily.channel != channel => {}
        Err(error) if let Some(pause) = Patience::Day.pause(error, &mut daily.failures) => {
            daily.due = now + pause
        }
        Err(DeliveryError::Denied(Barrier::ChannelGone)) => {
            return Ok(tx.remove::<Daily>(daily.server)?);
        }
        _ => {
            daily.failures = 0;
            daily.note_posted(day, outcome.is_err(), now);
            daily.message = outcome.unwrap_or_default().message;
        }
    }
    Ok(tx.put(&daily)?)
}
