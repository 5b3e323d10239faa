//! Telling a table's news through the interaction that caused it.
//!
//! Whatever is not told here is left to the outbox, by dropping its notice.

use super::post;
use crate::app::{Audience, DeliveryError, Form, Notice, Recipient};
use crate::bot::remains;
use crate::play::delivery::{Posted, Telling, Tidied};
use crate::view::Message;
use std::sync::Arc;

use tokio::time::timeout_at;

use super::bot::Bot;
use super::message::DrawnMessage;
use super::responder::Responder;
use super::rest::RestError;

/// `aside` is for the caller alone.
pub async fn announce(
    bot: &Arc<Bot>,
    message: Message,
    notice: Notice,
    aside: Option<Message>,
    responder: &mut Responder<'_>,
) -> Result<(), RestError> {
    let language = responder.language;
    let live = notice
        .snapshot
        .delivery
        .live
        .as_ref()
        .filter(|live| responder.has_pressed(live.message));
    // Filling in a deferred answer is an edit, which notifies nobody. And a public answer to a
    // private or a spent message would quote one that the others cannot see.
    let quotes_spent =
        (notice.snapshot.delivery.spent.items()).any(|old| responder.has_pressed(old.message));
    let can_tell = responder.is_in_time()
        && !responder.has_pressed_private()
        && !quotes_spent
        && (live.is_some() || notice.form == Form::New);
    let drawn = if can_tell {
        timeout_at(responder.deadline, bot.draw(message))
            .await
            .ok()
            .and_then(Result::ok)
    } else {
        None
    };
    let Some(message) = drawn else {
        let receipt = crate::bot::receipt(language, &notice);
        let (acknowledged, ()) = tokio::join!(
            acknowledge(receipt, aside, responder),
            bot.record(notice.hand_back())
        );
        return acknowledged;
    };
    let told = |message| Telling {
        message,
        ..Telling::default()
    };
    let telling = match (notice.form, live) {
        (Form::Later, _) => {
            responder.update(&message.keeping_picture()).await?;
            None
        }
        (Form::InPlace, live) => {
            responder.update(&message).await?;
            Some(told(live.map(|live| live.message)))
        }
        (Form::New, Some(live)) => Some(replace(bot, &notice, live, &message, responder).await?),
        (Form::New, None) => Some(told(responder.send(&message, Audience::Public).await?)),
    };
    match telling {
        Some(telling) => bot.record(notice.report(Ok(telling))).await,
        None => drop(notice),
    }
    if let Some(aside) = aside {
        responder
            .follow_up(&DrawnMessage::undrawn(aside), Audience::Private)
            .await?;
    }
    Ok(())
}

/// Puts `new` in the place of the `live` message, whose button was pressed. That goes only afterwards.
async fn replace(
    bot: &Bot,
    notice: &Notice,
    live: &Posted,
    new: &DrawnMessage,
    responder: &mut Responder<'_>,
) -> Result<Telling, RestError> {
    let snapshot = &notice.snapshot;
    let to = Recipient::new(snapshot.delivery.place, snapshot.language);
    // A post need not wait for the answer, as a follow-up must. But it is rate limited.
    let post = async {
        match post::is_prompt(bot, &to) {
            true => post::send(bot, &to, &notice.nonce(), new).await,
            false => Err(DeliveryError::Refused),
        }
    };
    let (posted, acknowledged) = tokio::join!(post, responder.acknowledge(true));
    let mut telling = Telling::default();
    match posted {
        Ok(message) => telling.message = message,
        Err(error) => {
            acknowledged?;
            telling.message = responder.follow_up(new, Audience::Public).await?;
            telling.quotes = Some(live.message);
            telling.may_have_twin = error == DeliveryError::Failed;
        }
    }
    let left = remains(snapshot, live, telling.quotes.is_some());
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
        telling.tidied = tidied;
    }
    Ok(telling)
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
