//! Messages that answer no interaction.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};
use serenity::all::Route;

use super::bot::Bot;
use super::outbound::Outbound;
use super::rest::{Class, Failure, Request};
use crate::app::{Mail, Undelivered};
use crate::play::{ChannelId, UserId};
use crate::store::Barrier;
use crate::view::{Language, Message};

/// A panic in `compose` counts as a failed attempt, so that it is not repeated on every tick.
pub async fn post(
    bot: &Bot,
    channel: ChannelId,
    nonce: &str,
    compose: impl FnOnce() -> Message,
) -> Result<(), Undelivered> {
    let message = catch_unwind(AssertUnwindSafe(compose)).map_err(|_| Undelivered::Failed)?;
    let message = bot.draw(message).await.map_err(|_| Undelivered::Failed)?;
    let mut outcome = send(bot, channel, nonce, &message).await;
    // Users' text is the likeliest cause of a bad body, too.
    if outcome
        .as_ref()
        .is_err_and(|error| matches!(error.class(), Class::Blocked | Class::BadBody))
    {
        outcome = send(
            bot,
            channel,
            nonce,
            &message.without_quotes(Language::default()),
        )
        .await;
    }
    outcome.map(drop).map_err(|error| error.undelivered())
}

async fn send(
    bot: &Bot,
    channel: ChannelId,
    nonce: &str,
    message: &Outbound,
) -> Result<Value, Failure> {
    bot.health.posts.fetch_add(1, Relaxed);
    let route = Route::ChannelMessages {
        channel_id: channel.0.into(),
    };
    bot.request(
        "a message",
        &Request::post(route, message.post(nonce)).attach(&message.files),
    )
    .await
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
    match post(bot, channel, &mail.nonce(), || message).await {
        Err(Undelivered::Denied(Barrier::ChannelGone)) => {
            mail.channel = None;
            Err(Undelivered::Failed)
        }
        outcome => outcome,
    }
}

pub fn channel_id(channel: &Value) -> Option<ChannelId> {
    channel["id"]
        .as_str()?
        .parse()
        .ok()
        .filter(|&id| id > 0)
        .map(ChannelId)
}
