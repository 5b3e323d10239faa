//! From a request to its reply, as Discord gets it.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::announce::announce;
use super::bot::Bot;
use super::message::DrawnMessage;
use super::responder::Responder;
use super::rest::RestError;
use super::{inbound, members, post, waiting};
use crate::app::{Audience, Body, Call, LaneFull, Need, Question, Recipient};
use crate::bot::{self as game, Input, LocalizedReply};
use crate::view::{Language, say};

/// How long a change waits for its table's previous message.
const WAIT_FOR_MESSAGE: Duration = Duration::from_secs(1);

/// Makes the request until it has all that it needs.
pub async fn handle(bot: &Arc<Bot>, mut call: Call, input: Input) -> Option<LocalizedReply> {
    let input = Arc::new(input);
    loop {
        let tried = call.clone();
        let input = input.clone();
        match bot
            .blocking(move |app| game::handle(app, &tried, &input))
            .await?
        {
            Ok(response) => return Some(response),
            Err(Need::Membership(inquiry)) => call
                .access
                .learn(inquiry, members::look_up(bot, inquiry).await),
            Err(Need::OwnEntry) => {
                call.is_shut_out = Some(inbound::is_shut_out(&bot.api, call.place.channel).await)
            }
            Err(Need::Delivery(table)) => {
                call.has_waited = timeout(WAIT_FOR_MESSAGE, bot.app.delivered(table))
                    .await
                    .is_err()
            }
        }
    }
}

pub async fn send(
    bot: &Arc<Bot>,
    call: &Call,
    mut response: LocalizedReply,
    responder: &mut Responder<'_>,
) -> Result<(), RestError> {
    let made = loop {
        let language = response.language;
        responder.language = language;
        responder.expect(response.reply.audience);
        match response.reply.body {
            Body::Search(search) => {
                response = waiting::search(bot, search, call.clone(), responder).await?
            }
            Body::News(pending, message) => {
                return announce(bot, message, *pending, response.reply.aside, responder).await;
            }
            Body::Slow(slow) => break waiting::make_slowly(bot, slow, call, responder).await?,
            Body::Message(message) | Body::Question(Question { message, .. }) => {
                break responder
                    .wait_for(bot.draw(message))
                    .await?
                    .map_err(|LaneFull| say!(language, work_busy));
            }
        }
    };
    let (message, audience) = match (made, response.reply.audience) {
        (Err(excuse), _) => (DrawnMessage::undrawn(excuse), Audience::Private),
        (Ok(message), Audience::Shared) => (
            share(bot, message, call, response.public_language, responder).await?,
            Audience::Replacing,
        ),
        (Ok(message), audience) => (message, audience),
    };
    responder.send(&message, audience).await?;
    responder.add(response.reply.aside).await
}

/// Returns what to tell the caller.
async fn share(
    bot: &Bot,
    message: DrawnMessage,
    call: &Call,
    language: Language,
    responder: &mut Responder<'_>,
) -> Result<DrawnMessage, RestError> {
    // A double tap posts once.
    let nonce = responder
        .pressed
        .map_or(call.id, |pressed| pressed.message.0)
        .to_string();
    let to = Recipient::new(call.place, language);
    let message = message.shared(language, &call.who.name);
    Ok(DrawnMessage::undrawn(
        match responder
            .wait_for(post::send(bot, &to, &nonce, &message))
            .await?
        {
            Ok(_) => say!(responder.language, shared),
            Err(_) => say!(responder.language, share_failed),
        },
    ))
}
