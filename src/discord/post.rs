//! Messages that answer no interaction.

use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};
use serenity::all::{LightMethod, Route};

use super::bot::Bot;
use super::json::{channel_id, message_id};
use super::message::DrawnMessage;
use super::rest::{Class, Request};
use super::{members, threads};
use crate::app::{DeliveryError, Outcome, Outgoing, Recipient, Sent};
use crate::play::delivery::Barrier;
use crate::play::{ChannelId, MessageId, UserId};
use crate::view::{Block, Language};

pub async fn carry_out(bot: &Bot, outgoing: Outgoing) -> Outcome {
    let mut sent = Sent::default();
    match outgoing {
        Outgoing::Post {
            to,
            mut message,
            nonce,
            over,
        } => {
            // A press there would go to the process that has the first shard.
            if to.place.server.is_none() && !bot.takes_direct_messages {
                message
                    .blocks
                    .retain(|block| !matches!(block, Block::Buttons(_) | Block::Menu(_)));
            }
            let message = bot.draw(message).await.map_err(|_| DeliveryError::Failed)?;
            sent.message = match over {
                // An edit that fails, for whatever reason, becomes a new message.
                Some(old) if edit(bot, &to, old, &message).await.is_ok() => over,
                _ => send(bot, &to, &nonce, &message).await?,
            };
        }
        Outgoing::Edit(to, old, message) => {
            edit(bot, &to, old, &DrawnMessage::undrawn(message)).await?
        }
        Outgoing::RemoveButtons(to, old) => {
            edit(bot, &to, old, &DrawnMessage::without_buttons()).await?
        }
        Outgoing::Delete(channel, old) => delete(bot, channel, old).await?,
        Outgoing::OpenDirect(user) => sent.channel = open_direct(bot, user).await?,
        Outgoing::OpenThread(thread) => {
            sent.channel = threads::open(bot, &thread)
                .await
                .map_err(|error| error.as_delivery_error())?
        }

        Outgoing::CheckSight(user, room) => {
            if !members::can_see(bot, user, room).await {
                return Err(DeliveryError::Denied(Barrier::NoPermission));
            }
        }
    }
    Ok(sent)
}

async fn open_direct(bot: &Bot, user: UserId) -> Result<Option<ChannelId>, DeliveryError> {
    let open = Request::post(
        Route::UserMeDmChannels,
        json!({"recipient_id": user.to_string()}),
    );
    let opened = bot.request("opening a direct message", &open).await;
    Ok(channel_id(
        &opened.map_err(|error| error.as_delivery_error())?,
    ))
}

async fn edit(
    bot: &Bot,
    to: &Recipient,
    old: MessageId,
    message: &DrawnMessage,
) -> Result<(), DeliveryError> {
    let route = Route::ChannelMessage {
        channel_id: to.place.channel.0.into(),
        message_id: old.0.into(),
    };
    past_filter(
        bot,
        "an edit",
        to.language,
        Request::new(LightMethod::Patch, route),
        message,
        DrawnMessage::edit,
    )
    .await
    .map(drop)
}

pub async fn send(
    bot: &Bot,
    to: &Recipient,
    nonce: &str,
    message: &DrawnMessage,
) -> Result<Option<MessageId>, DeliveryError> {
    let route = Route::ChannelMessages {
        channel_id: to.place.channel.0.into(),
    };
    bot.health.posts.fetch_add(1, Relaxed);
    let posted = past_filter(
        bot,
        "a message",
        to.language,
        Request::new(LightMethod::Post, route),
        message,
        |message| message.post(nonce),
    )
    .await?;
    Ok(message_id(&posted))
}

/// Users' text is the likeliest cause of a bad body, too.
async fn past_filter(
    bot: &Bot,
    what: &str,
    language: Language,
    request: Request<'_>,
    message: &DrawnMessage,
    body: impl Fn(&DrawnMessage) -> Value,
) -> Result<Value, DeliveryError> {
    let outcome = match bot
        .request(
            what,
            &request.clone().with(body(message)).attach(&message.files),
        )
        .await
    {
        Err(error) if matches!(error.class(), Class::Blocked | Class::BadBody) => {
            let plain = message.without_quotes(language);
            bot.request(what, &request.with(body(&plain)).attach(&plain.files))
                .await
        }
        outcome => outcome,
    };
    outcome.map_err(|error| error.as_delivery_error())
}

async fn delete(bot: &Bot, channel: ChannelId, old: MessageId) -> Result<(), DeliveryError> {
    let route = Route::ChannelMessage {
        channel_id: channel.0.into(),
        message_id: old.0.into(),
    };
    let deleted = bot
        .request(
            "deleting a message",
            &Request::new(LightMethod::Delete, route),
        )
        .await;
    deleted.map(drop).map_err(|error| error.as_delivery_error())
}
