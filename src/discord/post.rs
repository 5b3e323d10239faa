//! Messages that answer no interaction.

use std::borrow::Cow;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{LightMethod, Route};

use super::bot::Bot;
use super::json::{channel_id, items, message_id};
use super::message::DrawnMessage;
use super::rest::{Request, RestError};
use super::threads;
use crate::app::{DeliveryError, Outcome, Outgoing, Recipient, Sent};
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
            let message = bot.draw(message).await.map_err(|_| DeliveryError::Failed)?;
            edit(bot, &to, old, &message).await?
        }
        Outgoing::RemoveButtons(to, old) => {
            edit(bot, &to, old, &DrawnMessage::without_buttons()).await?
        }
        Outgoing::Delete(channel, old) => delete(bot, channel, old).await?,
        Outgoing::DeleteSpares {
            channel,
            before,
            is_spare,
        } => {
            for message in items(&recent(bot, channel, before).await?) {
                let mut buttons =
                    items(&message["components"]).flat_map(|row| items(&row["components"]));
                if let Some(id) = message_id(message)
                    && buttons.any(|button| {
                        is_spare(id, button["custom_id"].as_str().unwrap_or_default())
                    })
                {
                    delete(bot, channel, id).await?;
                }
            }
        }
        Outgoing::OpenDirect(user) => sent.channel = open_direct(bot, user).await?,
        Outgoing::OpenThread(thread) => {
            sent.channel = threads::open(bot, &thread)
                .await
                .map_err(|error| error.as_delivery_error())?
        }
    }
    Ok(sent)
}

/// Without Read Message History, there are none.
async fn recent(bot: &Bot, channel: ChannelId, before: MessageId) -> Result<Value, DeliveryError> {
    let request = Request::get(Route::ChannelMessages {
        channel_id: channel.0.into(),
    });
    let listed = bot
        .request(
            "looking for a spare board",
            &request.asking("before", before),
        )
        .await;
    listed.map_err(|error| error.as_delivery_error())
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
    insist(
        bot,
        "an edit",
        to.language,
        Request::new(LightMethod::Patch, route),
        message,
        DrawnMessage::edit,
    )
    .await
    .map(drop)
    .map_err(|error| error.as_delivery_error())
}

/// Whether no rate limit would hold a message back.
pub fn is_prompt(bot: &Bot, to: &Recipient) -> bool {
    let route = Route::ChannelMessages {
        channel_id: to.place.channel.0.into(),
    };
    bot.api.rest.delay(&Request::new(LightMethod::Post, route)) < Duration::from_millis(50)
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
    let posted = insist(
        bot,
        "a message",
        to.language,
        Request::new(LightMethod::Post, route),
        message,
        |message| message.post(nonce),
    )
    .await
    .map_err(|error| error.as_delivery_error())?;
    Ok(message_id(&posted))
}

/// Goes through the message's fallbacks until one passes.
pub async fn insist(
    bot: &Bot,
    what: &str,
    language: Language,
    request: Request<'_>,
    message: &DrawnMessage,
    body: impl Fn(&DrawnMessage) -> Value,
) -> Result<Value, RestError> {
    let mut message = Cow::Borrowed(message);
    loop {
        let outcome = bot
            .request(
                what,
                &request.clone().with(body(&message)).attach(&message.files),
            )
            .await;
        match outcome
            .as_ref()
            .err()
            .and_then(|error| message.fallback(error.class(), language))
        {
            Some(fallback) => message = Cow::Owned(fallback),
            None => return outcome,
        }
    }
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
