//! Waiting for slow work while an interaction is open.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::bot::Bot;
use super::message::DrawnMessage;
use super::responder::Responder;
use super::rest::RestError;
use crate::app::{Audience, Call, Search, Slow};
use crate::bot::{LocalizedReply, resume};
use crate::view::{Text, say};

/// An interaction takes answers for 15 minutes.
const LONGEST_WAIT: Duration = Duration::from_secs(14 * 60);

const SHORT_QUEUE: usize = 4;

/// Waits for a search, and for the reply that follows from it.
pub async fn search(
    bot: &Arc<Bot>,
    Search {
        lane,
        meanwhile,
        run,
    }: Search,
    call: Call,
    responder: &mut Responder<'_>,
) -> Result<LocalizedReply, RestError> {
    let language = responder.language;
    let Ok(queued) = bot.lanes.queue(lane, Some(call.who.id), run) else {
        return Ok(LocalizedReply::excuse(language, say!(language, work_busy)));
    };
    // A short wait is not worth taking the board away for.
    let ahead = if queued.ahead > SHORT_QUEUE && meanwhile.is_none() {
        queued.ahead
    } else {
        0
    };
    if let Some(message) = meanwhile {
        responder.defer().await?;
        if let Ok(drawn) = bot.draw(message).await {
            // It is logged, and the answer itself may fare better.
            let _ = responder.send(&drawn, Audience::Private).await;
        }
    }
    let continuation = match wait_in_line(bot, ahead, queued.result(), responder).await? {
        Ok(continuation) => continuation,
        Err(excuse) => return Ok(LocalizedReply::excuse(language, excuse)),
    };
    let response = responder
        .wait_for(bot.blocking(move |app| resume(app, &call, continuation)))
        .await?;
    Ok(response
        .unwrap_or_else(|| LocalizedReply::excuse(language, say!(language, problem_crashed))))
}

/// The inner error is an excuse for the caller.
pub async fn make_slowly(
    bot: &Bot,
    Slow { key, make }: Slow,
    call: &Call,
    responder: &mut Responder<'_>,
) -> Result<Result<DrawnMessage, Text>, RestError> {
    let language = responder.language;
    let Ok(share) = bot
        .extras
        .ask(&bot.lanes, call.who.id, key, || DrawnMessage::draw(make()))
    else {
        return Ok(Err(say!(language, work_busy)));
    };
    wait_in_line(bot, share.ahead, share.result, responder).await
}

/// Says how many are `ahead`, if any are. The inner error is an excuse for the caller.
async fn wait_in_line<T>(
    bot: &Bot,
    ahead: usize,
    result: impl Future<Output = Option<T>>,
    responder: &mut Responder<'_>,
) -> Result<Result<T, Text>, RestError> {
    let language = responder.language;
    if ahead > 0 {
        responder.defer().await?;
        let waiting = DrawnMessage::undrawn(say!(language, work_queued, ahead));
        // It is logged, and the answer itself may fare better.
        let _ = responder.send(&waiting, Audience::Private).await;
    }
    let result = bot
        .stopping
        .run_until_cancelled(timeout(LONGEST_WAIT, result));
    Ok(match responder.wait_for(result).await? {
        Some(Ok(Some(message))) => Ok(message),
        Some(Ok(None)) => Err(say!(language, problem_crashed)),
        Some(Err(_)) => Err(say!(language, work_busy)),
        None => Err(say!(language, work_interrupted)),
    })
}
