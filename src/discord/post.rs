//! Messages that answer no interaction.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};
use serenity::all::{LightMethod, Route};

use super::bot::Bot;
use super::json::id;
use super::outbound::Outbound;
use super::rest::{Class, Request};
use crate::app::{Mail, Undelivered};
use crate::play::delivery::Barrier;
use crate::play::{ChannelId, Locale, MessageId, UserId};
use crate::view::{Language, Message};

/// The language is for a message that has to be put in other words.
#[derive(Clone, Copy)]
pub struct Recipient {
    pub channel: ChannelId,
    pub language: Language,
}

impl Recipient {
    pub fn new(channel: ChannelId, locale: Option<&Locale>) -> Self {
        Self {
            channel,
            language: Language::of(locale),
        }
    }
}

pub async fn post(
    bot: &Bot,
    to: Recipient,
    nonce: &str,
    compose: impl FnOnce() -> Message,
) -> Result<Option<MessageId>, Undelivered> {
    send(bot, to, nonce, &draw(bot, compose).await?).await
}

/// An edit that fails, for whatever reason, becomes a new message.
pub async fn edit_or_post(
    bot: &Bot,
    to: Recipient,
    old: Option<MessageId>,
    nonce: &str,
    compose: impl FnOnce() -> Message,
) -> Result<Option<MessageId>, Undelivered> {
    let message = draw(bot, compose).await?;
    if let Some(old) = old
        && edit(bot, to, old, &message).await.is_ok()
    {
        return Ok(Some(old));
    }
    send(bot, to, nonce, &message).await
}

pub async fn edit(
    bot: &Bot,
    to: Recipient,
    old: MessageId,
    message: &Outbound,
) -> Result<(), Undelivered> {
    let route = Route::ChannelMessage {
        channel_id: to.channel.0.into(),
        message_id: old.0.into(),
    };
    past_filter(
        bot,
        "an edit",
        to.language,
        Request::new(LightMethod::Patch, route),
        message,
        Outbound::edit,
    )
    .await
    .map(drop)
}

pub async fn send(
    bot: &Bot,
    to: Recipient,
    nonce: &str,
    message: &Outbound,
) -> Result<Option<MessageId>, Undelivered> {
    let route = Route::ChannelMessages {
        channel_id: to.channel.0.into(),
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

/// A panic in `compose` counts as a failed attempt, so that it is not repeated on every tick.
async fn draw(bot: &Bot, compose: impl FnOnce() -> Message) -> Result<Outbound, Undelivered> {
    let message = catch_unwind(AssertUnwindSafe(compose)).map_err(|_| Undelivered::Failed)?;
    bot.draw(message).await.map_err(|_| Undelivered::Failed)
}

/// Users' text is the likeliest cause of a bad body, too.
async fn past_filter(
    bot: &Bot,
    what: &str,
    language: Language,
    request: Request<'_>,
    message: &Outbound,
    body: impl Fn(&Outbound) -> Value,
) -> Result<Value, Undelivered> {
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
    outcome.map_err(|error| error.undelivered())
}

pub async fn delete(bot: &Bot, channel: ChannelId, old: MessageId) -> Result<(), Undelivered> {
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
    deleted.map(drop).map_err(|error| error.undelivered())
}

/// Leaves the channel that it used in `mail`.
pub async fn direct(
    bot: &Bot,
    mail: &mut Mail,
    to: UserId,
    message: Message,
) -> Result<(), Undelivered> {
    let channel = match mail.channel {
        Some(known) => known,
        None => {
            let open = Request::post(
                Route::UserMeDmChannels,
                json!({"recipient_id": to.to_string()}),
            );
            let opened = bot
                .request("opening a direct message", &open)
                .await
                .map_err(|error| error.undelivered())?;
            channel_id(&opened).ok_or(Undelivered::Failed)?
        }
    };
    mail.channel = Some(channel);
    match post(
        bot,
        Recipient::new(channel, mail.locale.as_ref()),
        &mail.nonce(),
        || message,
    )
    .await
    {
        Err(Undelivered::Denied(Barrier::ChannelGone)) => {
            mail.channel = None;
            Err(Undelivered::Failed)
        }
        outcome => outcome.map(drop),
    }
}

pub fn channel_id(channel: &Value) -> Option<ChannelId> {
    id(&channel["id"]).map(ChannelId)
}

pub fn message_id(message: &Value) -> Option<MessageId> {
    id(&message["id"]).map(MessageId)
}
