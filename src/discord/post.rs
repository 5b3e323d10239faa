//! Messages that answer no interaction.

use std::borrow::Cow;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{LightMethod, Route};

use super::bot::Bot;
use super::json::{channel_id, items, message_id};
use super::message::{DrawnMessage, Sending};
use super::rest::{Class, Request, RestError};
use super::threads;
use crate::app::{DeliveryError, Fate, IsSpare, Outgoing, Recipient, SendResult, Sent};
use crate::play::{ChannelId, MessageId, Place, UserId};
use crate::view::Language;

pub async fn carry_out(bot: &Bot, outgoing: Outgoing) -> SendResult {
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
                message.blocks.retain(|block| !block.is_control());
            }
            let message = bot.draw(message).await.map_err(|_| DeliveryError::Failed)?;
            sent.message = match over {
                // An edit that fails, for whatever reason, becomes a new message.
                Some(old) if edit(bot, &to, old, &message).await.is_ok() => over,
                _ => Some(send(bot, &to, &nonce, &message).await?),
            };
        }
        Outgoing::Edit(to, old, message) => {
            let message = bot.draw(message).await.map_err(|_| DeliveryError::Failed)?;
            edit(bot, &to, old, &message).await?
        }
        Outgoing::Tidy(to, old, remains) => {
            let is_pinned = remains.fate != Fate::Kept && is_pinned(bot, to.place, old).await?;
            match DrawnMessage::remains(remains, is_pinned) {
                Some(line) => edit(bot, &to, old, &line).await?,
                None => delete(bot, to.place.channel, old).await?,
            }
        }
        Outgoing::Delete(channel, old) => delete(bot, channel, old).await?,
        Outgoing::FindSpare(channel, is_spare) => {
            sent.message = find_spare(bot, channel, is_spare).await?
        }
        Outgoing::OpenDirect(user) => sent.channel = open_direct(bot, user).await?,
        Outgoing::OpenThread(thread) => sent.channel = threads::open(bot, &thread).await?,
    }
    Ok(sent)
}

/// Without Read Message History, there are none.
async fn find_spare(
    bot: &Bot,
    channel: ChannelId,
    is_spare: IsSpare,
) -> Result<Option<MessageId>, DeliveryError> {
    let request = Request::get(messages(channel));
    let recent = bot.request("looking for a spare board", &request).await?;
    Ok(items(&recent).find_map(|message| {
        let mut buttons = items(&message["components"]).flat_map(|row| items(&row["components"]));
        message_id(message).filter(|&id| {
            buttons.any(|button| is_spare(id, button["custom_id"].as_str().unwrap_or_default()))
        })
    }))
}

async fn is_pinned(bot: &Bot, place: Place, message: MessageId) -> Result<bool, DeliveryError> {
    if !bot.layouts.may_have_pins(place) {
        return Ok(false);
    }
    let request = Request::get(route(place.channel, message));
    match bot
        .request("asking whether a message is pinned", &request)
        .await
    {
        Ok(message) => Ok(message["pinned"] == true),
        // Without Read Message History, it may be.
        Err(error) if matches!(error.class(), Class::Denied(_)) => Ok(true),
        Err(error) => Err(error.into()),
    }
}

fn messages(channel: ChannelId) -> Route<'static> {
    let channel_id = channel.0.into();
    Route::ChannelMessages { channel_id }
}

fn route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: channel.0.into(),
        message_id: message.0.into(),
    }
}

async fn open_direct(bot: &Bot, user: UserId) -> Result<Option<ChannelId>, DeliveryError> {
    let open = Request::post(
        Route::UserMeDmChannels,
        json!({"recipient_id": user.to_string()}),
    );
    let opened = bot.request("opening a direct message", &open).await;
    Ok(channel_id(&opened?))
}

async fn edit(
    bot: &Bot,
    to: &Recipient,
    old: MessageId,
    message: &DrawnMessage,
) -> Result<(), DeliveryError> {
    let route = route(to.place.channel, old);
    with_fallbacks(bot, to.language, route, message, Sending::Edit).await?;
    Ok(())
}

/// Whether no rate limit would hold a message back.
pub fn is_prompt(bot: &Bot, to: &Recipient) -> bool {
    let request = Request::new(LightMethod::Post, messages(to.place.channel));
    bot.api.rest.delay(&request) < Duration::from_millis(50)
}

pub async fn send(
    bot: &Bot,
    to: &Recipient,
    nonce: &str,
    message: &DrawnMessage,
) -> Result<MessageId, DeliveryError> {
    let route = messages(to.place.channel);
    bot.health.posts.fetch_add(1, Relaxed);
    let posted = with_fallbacks(bot, to.language, route, message, Sending::Post(nonce)).await?;
    message_id(&posted).ok_or(DeliveryError::Failed)
}

/// Goes through the message's fallbacks until one passes.
pub async fn with_fallbacks(
    bot: &Bot,
    language: Language,
    route: Route<'_>,
    message: &DrawnMessage,
    sending: Sending<'_>,
) -> Result<Value, RestError> {
    let mut message = Cow::Borrowed(message);
    loop {
        let (what, method, body) = match sending {
            Sending::Edit => ("an edit", LightMethod::Patch, message.edit()),
            Sending::Answer(audience) => ("an answer", LightMethod::Post, message.answer(audience)),
            Sending::FollowUp(audience) => {
                ("a follow-up", LightMethod::Post, message.create(audience))
            }
            Sending::Post(nonce) => ("a message", LightMethod::Post, message.post(nonce)),
        };
        let request = Request::new(method, route)
            .with(body)
            .attach(&message.files);
        let outcome = bot.request(what, &request).await;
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
    let request = Request::new(LightMethod::Delete, route(channel, old));
    bot.request("deleting a message", &request).await?;
    Ok(())
}
