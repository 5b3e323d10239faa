//! Telling a table's news through the interaction that caused it, which no rate limit counts.
//!
//! Whatever is not told here is left to the outbox, by dropping its notice.

use std::sync::Arc;

use tokio::time::timeout_at;

use super::bot::Bot;
use super::message::DrawnMessage;
use super::responder::Responder;
use super::rest::RestError;
use crate::app::Audience;
use crate::app::{Form, Notice, Sent};
use crate::play::Tidiness;
use crate::view::Message;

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
    // private message would quote one that the others cannot see.
    let can_tell = responder.is_in_time()
        && !responder.has_pressed_private()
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
    let sent = match (notice.form, live) {
        (Form::Later, _) => {
            responder.update(&message.keeping_picture()).await?;
            None
        }
        (Form::InPlace, live) => {
            responder.update(&message).await?;
            Some((live.map(|live| live.message), false))
        }
        (Form::New, Some(live)) => {
            responder
                .update(&DrawnMessage::spent(&notice.snapshot, live))
                .await?;
            let message = responder.follow_up(&message, Audience::Public).await?;
            let tidied = notice.snapshot.server.tidiness != Tidiness::Delete
                || responder.delete().await.is_ok();
            Some((message, tidied))
        }
        (Form::New, None) => Some((responder.send(&message, Audience::Public).await?, false)),
    };
    match sent {
        Some((message, tidied)) => {
            bot.record(notice.report(
                Ok(Sent {
                    message,
                    channel: None,
                }),
                tidied,
            ))
            .await
        }
        None => drop(notice),
    }
    if let Some(aside) = aside {
        responder
            .follow_up(&DrawnMessage::undrawn(aside), Audience::Private)
            .await?;
    }
    Ok(())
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
