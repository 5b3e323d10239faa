//! Answering an interaction, exactly once.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use serenity::all::{
    CreateAutocompleteResponse, CreateInteractionResponse, Interaction, InteractionId, Route,
};
use tokio::time::{timeout, timeout_at};

use super::bot::Bot;
use super::inbound;
use super::outbound::Outbound;
use super::responder::Responder;
use super::rest::{Class, Failure, Request};
use crate::app::{Full, Notice};
use crate::commands::{self, Audience, Reply, Slow};
use crate::view::{Language, Message, Problem, say};

/// An interaction takes answers for 15 minutes.
const LONGEST_WAIT: Duration = Duration::from_secs(14 * 60);

pub async fn answer(bot: &Arc<Bot>, interaction: Interaction) {
    if bot
        .answered
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .put(interaction.id(), ())
        .is_some()
    {
        return;
    }
    bot.health.interactions.fetch_add(1, Relaxed);
    let mut responder = Responder::new(
        bot,
        interaction.application_id(),
        interaction.id(),
        interaction.token(),
    );
    let outcome = match interaction {
        Interaction::Autocomplete(_) => suggest(bot, &interaction, &responder).await,
        _ => reply(bot, &interaction, &mut responder).await,
    };
    if outcome.is_err_and(|error| error.class() == Class::ThreadArchived)
        && let Ok(request) = inbound::request(bot, &interaction).await
    {
        bot.record(move |app, _| app.reopen(&request.call)).await;
    }
}

/// The last resort, for an interaction of which only the id and the token can be read.
pub async fn not_understood(bot: &Bot, interaction_id: InteractionId, token: &str) {
    let reply = Reply::problem(Language::default(), &Problem::NotUnderstood);
    let response = Outbound::undrawn(reply.message).answer(Audience::Private);
    let route = Route::InteractionResponse {
        interaction_id,
        token,
    };
    drop(
        bot.request("an answer", &Request::post(route, response))
            .await,
    );
}

async fn suggest(
    bot: &Arc<Bot>,
    interaction: &Interaction,
    responder: &Responder<'_>,
) -> Result<(), Failure> {
    let find = async {
        let request = inbound::request(bot, interaction).await.ok()?;
        bot.blocking(move |app| commands::suggest(app, &request))
            .await
    };
    let mut response = CreateAutocompleteResponse::new();
    for choice in timeout_at(responder.deadline, find)
        .await
        .ok()
        .flatten()
        .unwrap_or_default()
    {
        response = response.add_string_choice(choice.label, choice.value);
    }
    responder
        .first_answer(CreateInteractionResponse::Autocomplete(response), &[])
        .await
}

async fn handle(bot: &Arc<Bot>, interaction: &Interaction, language: Language) -> Reply {
    match inbound::request(bot, interaction).await {
        Ok(request) => {
            let reply = bot
                .blocking(move |app| commands::handle(app, &request))
                .await;
            reply.unwrap_or_else(|| Reply::problem(language, &Problem::Crashed))
        }
        Err(problem) => Reply::problem(language, &problem),
    }
}

async fn reply(
    bot: &Arc<Bot>,
    interaction: &Interaction,
    responder: &mut Responder<'_>,
) -> Result<(), Failure> {
    let language = responder.language;
    let reply = responder
        .wait_for(handle(bot, interaction, language))
        .await?;
    if let Some(notice) = reply.notice {
        return announce(bot, reply.message, notice, responder).await;
    }
    if let Some(slow) = reply.slow {
        let message = make_slowly(bot, slow, responder).await?;
        return responder.send(&message, Audience::Private).await;
    }
    match responder.wait_for(bot.draw(reply.message)).await? {
        Ok(message) => responder.send(&message, reply.audience).await,
        Err(Full) => {
            responder
                .send(
                    &Outbound::undrawn(say!(language, work_busy)),
                    Audience::Private,
                )
                .await
        }
    }
}

/// Filling in a deferred answer is an edit, and edits notify nobody. So news that is late, or that
/// meets a full queue, is left to the outbox. So is news whose answer fails.
async fn announce(
    bot: &Arc<Bot>,
    message: Message,
    notice: Notice,
    responder: &mut Responder<'_>,
) -> Result<(), Failure> {
    if responder.is_in_time()
        && let Ok(Ok(message)) = timeout_at(responder.deadline, bot.draw(message)).await
    {
        responder.send(&message, Audience::Public).await?;
        bot.record(|app, now| app.posted(notice, Ok(()), now)).await;
        return Ok(());
    }
    drop(notice);
    responder
        .send(
            &Outbound::undrawn(say!(responder.language, done)),
            Audience::Private,
        )
        .await
}

async fn make_slowly(
    bot: &Bot,
    Slow { key, make }: Slow,
    responder: &mut Responder<'_>,
) -> Result<Outbound, Failure> {
    let language = responder.language;
    let Ok(share) = bot.extras.ask(&bot.lanes, key, || Outbound::draw(make())) else {
        return Ok(Outbound::undrawn(say!(language, work_busy)));
    };
    if share.ahead > 0 {
        responder.defer().await?;
        let waiting = Outbound::undrawn(say!(language, work_queued, share.ahead));
        // It is logged, and the answer itself may fare better.
        let _ = responder.send(&waiting, Audience::Private).await;
    }
    let result = bot.unless_stopping(timeout(LONGEST_WAIT, share.result()));
    Ok(match responder.wait_for(result).await? {
        Some(Ok(Some(message))) => message,
        Some(Ok(None)) => Outbound::undrawn(Reply::problem(language, &Problem::Crashed).message),
        Some(Err(_)) => Outbound::undrawn(say!(language, work_busy)),
        None => Outbound::undrawn(say!(language, work_interrupted)),
    })
}
