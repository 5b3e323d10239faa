//! Answering an interaction: exactly once, and within three seconds.

use std::pin::pin;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use serenity::all::{
    Builder, CreateAutocompleteResponse, CreateInteractionResponse,
    CreateInteractionResponseMessage, Interaction, InteractionId,
};
use tokio::time::{Instant, timeout, timeout_at};

use super::outbound::Message;
use super::{Bot, api, inbound};
use crate::commands::{self, Audience, Reply};
use crate::view::{Language, Problem};

/// Leaves the rest of Discord's three seconds for the way there and back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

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
    let result = match interaction {
        Interaction::Autocomplete(_) => suggest(bot, &interaction).await,
        _ => reply(bot, &interaction).await,
    };
    if let Err(error) = result {
        bot.health.failures.fetch_add(1, Relaxed);
        tracing::warn!(error = api::describe(&error), "an answer did not arrive");
        if api::refusal(&error).is_some_and(|(_, code)| code == api::THREAD_ARCHIVED)
            && let Ok(request) = inbound::request(bot, &interaction).await
        {
            bot.record(move |app, _| app.reopen(&request.call)).await;
        }
    }
}

/// The last resort, for an interaction of which only the id and the token can be read.
pub async fn not_understood(bot: &Bot, id: InteractionId, token: &str) {
    let reply = Reply::problem(Language::default(), &Problem::NotUnderstood);
    let response = Message::new(&reply.message, Vec::new()).answer(Audience::Private);
    if let Err(error) = response.execute(&bot.api.answers, (id, token)).await {
        bot.health.failures.fetch_add(1, Relaxed);
        tracing::warn!(error = api::describe(&error), "an answer did not arrive");
    }
}

async fn respond(
    bot: &Bot,
    interaction: &Interaction,
    response: CreateInteractionResponse,
) -> serenity::Result<()> {
    response
        .execute(&bot.api.answers, (interaction.id(), interaction.token()))
        .await
}

async fn suggest(bot: &Arc<Bot>, interaction: &Interaction) -> serenity::Result<()> {
    let find = async {
        let request = inbound::request(bot, interaction).await.ok()?;
        bot.blocking(move |app| commands::suggest(app, &request))
            .await
    };
    let choices = timeout(DEFER_AFTER, find)
        .await
        .ok()
        .flatten()
        .unwrap_or_default()
        .into_iter();
    let choices = choices.fold(CreateAutocompleteResponse::new(), |all, choice| {
        all.add_string_choice(choice.label, choice.value)
    });
    respond(
        bot,
        interaction,
        CreateInteractionResponse::Autocomplete(choices),
    )
    .await
}

async fn handle(bot: &Arc<Bot>, interaction: &Interaction) -> Reply {
    match inbound::request(bot, interaction).await {
        Ok(request) => bot
            .blocking(move |app| commands::handle(app, &request))
            .await
            .unwrap_or_else(|| Reply::problem(Language::default(), &Problem::Crashed)),
        Err(problem) => Reply::problem(Language::default(), &problem),
    }
}

async fn reply(bot: &Arc<Bot>, interaction: &Interaction) -> serenity::Result<()> {
    let deadline = Instant::now() + DEFER_AFTER;
    let mut work = pin!(async {
        let mut reply = handle(bot, interaction).await;
        let drawing = bot.draw(reply.message.take_attachments());
        if reply.notice.is_none() {
            return (drawing.await, reply);
        }
        // Filling in a deferred answer is an edit, and edits notify nobody. So news that is late,
        // or that meets a long queue, is left to the outbox. That keeps a backlog out of memory.
        let (place, queue) = (
            bot.render_queue.try_acquire(),
            timeout_at(deadline, drawing),
        );
        match if place.is_ok() {
            queue.await.ok()
        } else {
            None
        } {
            Some(files) if Instant::now() < deadline => (files, reply),
            _ => (Vec::new(), Reply::done(Language::default())),
        }
    });
    if let Ok((files, reply)) = timeout_at(deadline, &mut work).await {
        let pressed = matches!(interaction, Interaction::Component(_));
        let audience = if reply.audience == Audience::Replacing && !pressed {
            Audience::Private
        } else {
            reply.audience
        };
        // If this fails, the notice is dropped and the outbox posts it.
        respond(
            bot,
            interaction,
            Message::new(&reply.message, files).answer(audience),
        )
        .await?;
        if let Some(notice) = reply.notice {
            bot.record(|app, now| app.posted(notice, Ok(()), now)).await;
        }
        return Ok(());
    }
    bot.health.deferred.fetch_add(1, Relaxed);
    let wait =
        CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
    let (deferred, (files, reply)) = tokio::join!(respond(bot, interaction, wait), work);
    deferred?;
    Message::new(&reply.message, files)
        .late_answer()
        .execute(&bot.api.answers, interaction.token())
        .await
        .map(drop)
}
