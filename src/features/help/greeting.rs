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
            let post = Outgoing::Post {
                to: Recipient::new(
                    Place {
                        server: Some(server.id),
                        channel,
                    },
                    language,
                ),
                message: view::greeting(language),
                nonce: nonce(server.id.0, 0),
                over: None,
            };
            Ok(Some(Job::send(post, |_| Job::Done)))
        },
    )
}
