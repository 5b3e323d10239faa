//! The one message with which the bot greets a server that has added it.

use super::view;
use crate::app::{Job, Outgoing, Recipient, Tick, nonce, preferences};
use crate::play::{Place, ServerId};
use crate::store::{Queue, Server, StoreError};
use crate::view::Language;

/// It is tried once.
pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    tick.each_due(
        Queue::Greeting,
        Tick::UNHURRIED,
        ServerId,
        |tx, server: Server, _| {
            let Some(channel) = server.greeting else {
                return Ok(None);
            };
            tx.put(&Server {
                greeting: None,
                ..server
            })?;
            let language = Language::of(preferences::of_server(tx, Some(server.id))?.reads());
            let place = Place {
                server: Some(server.id),
                channel,
            };
            Ok(Some(Job::look_up(
                Vec::new(),
                place.into(),
                move |access| {
                    let mut message = view::greeting(language);
                    if access.has_hidden_channels(place.into()) {
                        message = view::offer_ratings(language, message);
                    }
                    let post = Outgoing::Post {
                        to: Recipient::new(place, language),
                        message,
                        nonce: nonce(server.id.0, 0),
                        over: None,
                    };
                    Job::send(post, |_| Job::Done)
                },
            )))
        },
    )
}
