//! Telling a table's news through the interaction that caused it.
//!
//! Whatever is not told here is left to the outbox, by dropping its `PendingNews`.

use std::sync::Arc;

use tokio::time::timeout_at;

use super::bot::Bot;
use super::message::DrawnMessage;
use super::post;
use super::responder::Responder;
use super::rest::RestError;
use crate::app::{Audience, DeliveryError, Form, PendingNews, Recipient};
use crate::bot::remains;
use crate::play::delivery::{Posted, Tidied, ToldNews};
use crate::view::Message;

/// `aside` is for the caller alone.
pub async fn announce(
    bot: &Arc<Bot>,
    message: Message,
    pending: PendingNews,
    aside: Option<Message>,
    responder: &mut Responder<'_>,
) -> Result<(), RestError> {
    let language = responder.language;
    let live = pending
        .snapshot
        .delivery
        .live
        .as_ref()
        .filter(|live| responder.has_pressed(live.message));
    // Filling in a deferred answer is an edit, which notifies nobody. And a public answer quotes what was
    // pressed, which the others cannot see if that is private, or a board that has been replaced.
    let pressed = responder.pressed.map(|pressed| pressed.message);
    let quotes_replaced =
        pressed.is_some() && live.is_none() && pending.snapshot.delivery.live.is_some();
    let can_tell = responder.is_in_time()
        && !responder.has_pressed_private()
        && !quotes_replaced
        && (live.is_some() || pending.form == Form::New);
    let drawn = if can_tell {
        timeout_at(responder.deadline, bot.draw(message))
            .await
            .ok()
            .and_then(Result::ok)
    } else {
        None
    };
    let Some(message) = drawn else {
        let receipt = crate::bot::receipt(language, &pending);
        let (acknowledged, ()) = tokio::join!(
            acknowledge(receipt, aside, responder),
            bot.record(pending.hand_back())
        );
        return acknowledged;
    };
    let told_news = match (pending.form, live) {
        (Form::Later, _) => {
            responder.update(&message.keeping_picture()).await?;
            None
        }
        (Form::InPlace, live) => {
            responder.update(&message).await?;
            live.map(|live| ToldNews::of(live.message))
        }
        (Form::New, Some(live)) => replace(bot, &pending, live, &message, responder).await?,
        (Form::New, None) => {
            let answer = responder.send(&message, Audience::Public).await?;
            answer.map(|answer| ToldNews {
                quotes: pressed,
                ..ToldNews::of(answer)
            })
        }
    };
    match told_news {
        Some(told_news) => bot.record(pending.report(Ok(told_news))).await,
        None => drop(pending),
    }
    responder.add(aside).await
}

/// Puts `new` in the place of the `live` message, whose button was pressed. That goes only afterwards.
async fn replace(
    bot: &Bot,
    pending: &PendingNews,
    live: &Posted,
    new: &DrawnMessage,
    responder: &mut Responder<'_>,
) -> Result<Option<ToldNews>, RestError> {
    let snapshot = &pending.snapshot;
    let to = Recipient::new(snapshot.delivery.place, snapshot.language);
    // A post need not wait for the answer, as a follow-up must. But it is rate limited.
    let post = async {
        match post::is_prompt(bot, &to) {
            true => post::send(bot, &to, &pending.nonce(), new).await,
            false => Err(DeliveryError::Refused),
        }
    };
    let (posted, acknowledged) = tokio::join!(post, responder.acknowledge(true));
    let mut told_news = match posted {
        Ok(message) => ToldNews::of(message),
        Err(error) => {
            acknowledged?;
            let Some(message) = responder.follow_up(new, Audience::Public).await? else {
                return Ok(None);
            };
            ToldNews {
                quotes: Some(live.message),
                may_have_twin: error == DeliveryError::Failed,
                ..ToldNews::of(message)
            }
        }
    };
    let left = remains(snapshot, live, told_news.quotes.is_some());
    let tidied = match left.fate == remains(snapshot, live, false).fate {
        true => Tidied::Fully,
        false => Tidied::Shrunk,
    };
    let is_pinned = responder.pressed.is_some_and(|pressed| pressed.pinned);
    if responder
        .tidy(DrawnMessage::remains(left, is_pinned))
        .await
        .is_ok()
    {
        told_news.tidied = tidied;
    }
    Ok(Some(told_news))
}

/// A private message that has done its work goes away, unless there is more to say.
async fn acknowledge(
    receipt: Message,
    aside: Option<Message>,
    responder: &mut Responder<'_>,
) -> Result<(), RestError> {
    let is_spent = aside.is_none() && responder.has_pressed_private();
    let receipt =
        DrawnMessage::undrawn(receipt.with(aside.into_iter().flat_map(|aside| aside.blocks)));
    responder.send(&receipt, Audience::Replacing).await?;
    if is_spent {
        responder.delete().await?;
    }
    Ok(())
}
