//! The one message with which the bot greets a server that has added it.

use super::view;
use crate::app::{Claim, Error, Job, Outgoing, Patience, Recipient, SendResult, Tick, nonce};
use crate::store::{Queue, Server, StoreError, Transaction};

pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    tick.each_due(Queue::Greeting, Tick::UNHURRIED, greet)
}

fn greet(tx: &mut Transaction, server: Server, claim: Claim) -> Result<Option<Job>, Error> {
    let Some(channel) = server.greeting else {
        return Ok(None);
    };
    let to = Recipient::in_server(tx, server.id, channel)?;
    let note = move |outcome: SendResult| {
        Job::save(claim, server.id, move |tx, mut server: Server, now| {
            server.retry = Patience::Day.retry(outcome, &mut server.failures, now);
            server.greeting.take_if(|_| server.retry.is_none());
            Ok(tx.put(&server)?)
        })
    };
    let room = to.place.into();
    Ok(Some(Job::look_up(Vec::new(), room, move |access| {
        let mut message = view::greeting(to.language);
        if access.has_hidden_channels(room) {
            message = view::offer_ratings(to.language, message);
        }
        Job::send(Outgoing::post(to, message, nonce(server.id.0, 0)), note)
    })))
}
