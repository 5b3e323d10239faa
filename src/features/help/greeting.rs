//! The one message with which the bot greets a server that has added it.

use super::view;
use crate::app::{Job, Outgoing, Patience, Recipient, Tick, nonce, preferences};
use crate::store::{Queue, Server, StoreError};
use crate::view::Language;

pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    tick.each_due(
        Queue::Greeting,
        Tick::UNHURRIED,
        |tx, server: Server, claim| {
            let Some(channel) = server.greeting else {
                return Ok(None);
            };
            let language = Language::of(preferences::of_server(tx, Some(server.id))?.reads());
            let place = server.id.channel(channel);
            Ok(Some(Job::look_up(
                Vec::new(),
                place.into(),
                move |access| {
                    let mut message = view::greeting(language);
                    if access.has_hidden_channels(place.into()) {
                        message = view::offer_ratings(language, message);
                    }
                    let post = Outgoing::post(
                        Recipient::new(place, language),
                        message,
                        nonce(server.id.0, 0),
                    );
                    Job::send(post, move |outcome| {
                        Job::save(claim, server.id, move |tx, mut server: Server, now| {
                            let pause = outcome
                                .err()
                                .and_then(|error| Patience::Day.pause(error, &mut server.failures));
                            server.retry = pause.map(|pause| now + pause);
                            server.greeting.take_if(|_| pause.is_none());
                            Ok(tx.put(&server)?)
                        })
                    })
                },
            )))
        },
    )
}
