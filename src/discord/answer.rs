//! Answering an interaction, exactly once.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serenity::all::{CreateAutocompleteResponse, CreateInteractionResponse, Interaction};
use tokio::time::timeout_at;

use super::bot::Bot;
use super::message::DrawnMessage;
use super::responder::Responder;
use super::rest::{Class, RestError};
use super::{inbound, reply};
use crate::app::Audience;
use crate::bot as game;
use crate::view::{Language, say};

pub async fn answer(bot: &Arc<Bot>, interaction: Interaction) {
    if bot.answered.lock().put(interaction.id(), ()).is_some() {
        return;
    }
    let _in_flight = bot.in_flight.token();
    bot.health.interactions.fetch_add(1, Relaxed);
    let mut responder = Responder::new(
        bot,
        interaction.application_id(),
        interaction.id(),
        interaction.token(),
    );
    responder.pressed = inbound::pressed(&interaction);
    responder.language = Language::of(inbound::locales(&interaction).own.as_ref());
    if let Interaction::Autocomplete(_) = interaction {
        return drop(suggest(bot, &interaction, &responder).await);
    }
    // It has been logged, and there is nobody to tell.
    let _ = carry_out(bot, &interaction, &mut responder).await;
}

async fn carry_out(
    bot: &Arc<Bot>,
    interaction: &Interaction,
    responder: &mut Responder<'_>,
) -> Result<(), RestError> {
    let (call, input) = match responder
        .wait_for(inbound::request(bot, interaction))
        .await?
    {
        Ok(request) => request,
        Err(excuse) => {
            return responder
                .send(&DrawnMessage::undrawn(excuse), Audience::Private)
                .await
                .map(drop);
        }
    };
    let answer = async {
        let language = responder.language;
        let response = responder
            .wait_for(reply::handle(bot, call.clone(), input.clone()))
            .await?;
        let response = response.unwrap_or_else(|| {
            game::LocalizedReply::excuse(language, say!(language, problem_crashed))
        });
        reply::send(bot, &call, response, responder).await
    };
    let outcome = answer.await;
    if outcome
        .as_ref()
        .is_err_and(|error| error.class() == Class::ThreadArchived)
    {
        bot.record(move |app, _| game::reopen(app, &call, &input))
            .await;
    }
    outcome
}

async fn suggest(
    bot: &Arc<Bot>,
    interaction: &Interaction,
    responder: &Responder<'_>,
) -> Result<(), RestError> {
    let find = async {
        let (call, input) = inbound::request(bot, interaction).await.ok()?;
        bot.blocking(move |app| game::suggest(app, &call, &input))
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
        .first_answer(CreateInteractionResponse::Autocomplete(response))
        .await
        .map(drop)
}
