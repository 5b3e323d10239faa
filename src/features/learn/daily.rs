//! Posting the daily puzzle in each server that wants it.

use crate::play::delivery::Barrier;
use crate::play::{MessageId, UserId};
use crate::puzzle::Puzzle;
use jiff::Timestamp;
use jiff::civil::Date;

use super::puzzle;
use crate::app::{
    Claim, DeliveryError, Error, Job, Lane, Outgoing, Patience, Recipient, SendResult, Tick, names,
    nonce, preferences,
};
use crate::play::{ChannelId, Daily};
use crate::puzzle::daily_seed;
use crate::store::{Queue, StoreError, Transaction};
use crate::view::{Language, Naming};

pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    let app = tick.app;
    let now = tick.now;
    tick.each_due(Queue::Daily, Tick::UNHURRIED, |tx, daily: Daily, claim| {
        if let Some((message, day, solver)) = daily.outdated() {
            let puzzles = app.daily_puzzles.clone();
            let find = move || puzzles.of(day);
            return name_solver(tx, claim, daily, (message, day, solver), find).map(Some);
        }
        let server = daily.server;
        let channel = daily.channel;
        let day = daily.day_to_post(now);
        let puzzles = app.daily_puzzles.clone();
        let names = names::load(
            tx,
            Some(server),
            daily.solvers_before(day).into_iter().take(Daily::NAMED),
        )?;
        let language = Language::of(preferences::of_server(tx, Some(server))?.reads());
        let compose =
            move || puzzle::daily(Naming::new(language, &names), &daily, day, &puzzles.of(day));
        let report = move |outcome| {
            Job::save(claim, server, move |tx, daily, now| {
                note(tx, daily, (channel, day), outcome, now)
            })
        };
        Ok(Some(Job::compute(
            Lane::Learning,
            compose,
            move |message| {
                let Some(message) = message else {
                    return report(Err(DeliveryError::Failed));
                };
                let to = Recipient::new(server.channel(channel), language);
                Job::send(
                    Outgoing::post(to, message, nonce(channel.0, daily_seed(day))),
                    report,
                )
            },
        )))
    })
}

fn name_solver(
    tx: &Transaction,
    claim: Claim,
    daily: Daily,
    (message, day, solver): (MessageId, Date, UserId),
    find: impl FnOnce() -> Puzzle + Send + 'static,
) -> Result<Job, Error> {
    let server = Some(daily.server);
    let report = move |outcome: SendResult| {
        Job::save(claim, daily.server, move |tx, mut daily: Daily, now| {
            match outcome {
                Err(error)
                    if let Some(pause) = Patience::Brief.pause(error, &mut daily.failures) =>
                {
                    daily.retry = Some(now + pause)
                }
                _ => (daily.message, daily.failures, daily.retry) = (None, 0, None),
            }
            Ok(tx.put(&daily)?)
        })
    };
    let names = names::load(tx, server, [solver])?;
    let language = Language::of(preferences::of_server(tx, server)?.reads());
    let to = Recipient::new(daily.server.channel(daily.channel), language);
    let compose = move || puzzle::daily(Naming::new(language, &names), &daily, day, &find());
    Ok(Job::compute(
        Lane::Learning,
        compose,
        move |edited| match edited {
            Some(edited) => Job::send(Outgoing::Edit(to, message, edited), report),
            None => report(Err(DeliveryError::Failed)),
        },
    ))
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
