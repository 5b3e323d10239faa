//! Answering an interaction, exactly once.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serenity::all::{
    CreateAutocompleteResponse, CreateInteractionResponse, Interaction, InteractionId, Route,
};
use tokio::time::{timeout, timeout_at};

use super::announce::announce;
use super::bot::Bot;
use super::outbound::Outbound;
use super::post::Recipient;
use super::responder::Responder;
use super::rest::{Class, Failure, Request};
use super::{inbound, members, post};
use crate::app::Full;
use crate::commands::{self, Audience, Reply, Search, Slow};
use crate::view::{Language, Message, Problem, say};

/// An interaction takes answers for 15 minutes.
const LONGEST_WAIT: Duration = Duration::from_secs(14 * 60);
const SHORT_QUEUE: usize = 4;

pub async fn answer(bot: &Arc<Bot>, interaction: Interaction) {
    if bot.answered.lock().put(interaction.id(), ()).is_some() {
        return;
    }
    bot.health.interactions.fetch_add(1, Relaxed);
    let mut responder = Responder::new(
        bot,
        interaction.application_id(),
        interaction.id(),
        interaction.token(),
    );
    responder.pressed = inbound::pressed(&interaction);
    responder.language = Language::of(inbound::locales(&interaction).own.as_ref());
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
pub async fn not_understood(
    bot: &Bot,
    language: Language,
    interaction_id: InteractionId,
    token: &str,
) {
    let reply = Reply::problem(language, &Problem::NotUnderstood);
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
        bot.blocking(move |app| commands::suggest(app, &commands::prepare(app, request)))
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
        .map(drop)
}

/// Returns the request too, if there was one to be read.
async fn handle(
    bot: &Arc<Bot>,
    interaction: &Interaction,
    language: Language,
) -> (Reply, Option<Arc<commands::Request>>) {
    let mut request = match inbound::request(bot, interaction).await {
        Ok(request) => request,
        Err(problem) => return (Reply::problem(language, &problem), None),
    };
    loop {
        let handled = bot.blocking(move |app| {
            let request = commands::prepare(app, request);
            (commands::handle(app, &request), request)
        });
        let Some((reply, tried)) = handled.await else {
            return (Reply::problem(language, &Problem::Crashed), None);
        };
        let Some(inquiry) = reply.inquiry else {
            return (reply, Some(Arc::new(tried)));
        };
        request = tried;
        request
            .call
            .access
            .learn(inquiry, members::look_up(bot, inquiry).await);
    }
}

/// Waits for a search, and for the reply that follows from it.
async fn search(
    bot: &Arc<Bot>,
    Search { lane, run }: Search,
    request: Arc<commands::Request>,
    responder: &mut Responder<'_>,
) -> Result<Reply, Failure> {
    let language = responder.language;
    let Ok(queued) = bot.lanes.queue(lane, run) else {
        return Ok(Reply::private(say!(language, work_busy)));
    };
    // A short wait is not worth taking the board away for.
    let ahead = if queued.ahead > SHORT_QUEUE {
        queued.ahead
    } else {
        0
    };
    Ok(
        match wait_in_line(bot, ahead, queued.result(), responder).await? {
            Ok(sequel) => {
                let reply = responder
                    .wait_for(bot.blocking(move |app| commands::resume(app, &request, sequel)))
                    .await?;
                reply.unwrap_or_else(|| Reply::problem(language, &Problem::Crashed))
            }
            Err(excuse) => Reply::private(excuse),
        },
    )
}

async fn reply(
    bot: &Arc<Bot>,
    interaction: &Interaction,
    responder: &mut Responder<'_>,
) -> Result<(), Failure> {
    let (mut reply, request) = responder
        .wait_for(handle(bot, interaction, responder.language))
        .await?;
    let language = request
        .as_ref()
        .map_or(responder.language, |request| request.language);
    responder.language = language;
    while let (Some(wanted), Some(request)) = (reply.search.take(), &request) {
        responder.expect(reply.audience);
        reply = search(bot, wanted, request.clone(), responder).await?;
    }
    if let Some(notice) = reply.notice {
        return announce(bot, reply.message, notice, reply.aside, responder).await;
    }
    responder.expect(reply.audience);
    let made = match reply.slow {
        Some(slow) => make_slowly(bot, slow, responder).await?,
        None => responder
            .wait_for(bot.draw(reply.message))
            .await?
            .map_err(|Full| say!(language, work_busy).into()),
    };
    let (message, audience) = match (made, reply.audience, request) {
        (Err(excuse), ..) => (Outbound::undrawn(excuse), Audience::Private),
        (Ok(message), Audience::Shared, Some(request)) => (
            share(bot, message, &request, responder).await?,
            Audience::Replacing,
        ),
        (Ok(message), audience, _) => (message, audience),
    };
    responder.send(&message, audience).await?;
    if let Some(aside) = reply.aside {
        responder
            .follow_up(&Outbound::undrawn(aside), Audience::Private)
            .await?;
    }
    Ok(())
}

/// Returns what to tell the caller.
async fn share(
    bot: &Bot,
    message: Outbound,
    request: &commands::Request,
    responder: &mut Responder<'_>,
) -> Result<Outbound, Failure> {
    let (language, call) = (responder.language, &request.call);
    let to = Recipient {
        channel: call.place.channel,
        language: request.public_language(),
    };
    // A double tap posts once.
    let nonce = responder
        .pressed
        .map_or(call.id, |pressed| pressed.message.0)
        .to_string();
    let message = message.shared(to.language, &call.who.name);
    Ok(Outbound::undrawn(
        match responder
            .wait_for(post::send(bot, to, &nonce, &message))
            .await?
        {
            Ok(_) => say!(language, shared),
            Err(_) => say!(language, share_failed),
        },
    ))
}

/// The inner error is an excuse for the caller.
async fn make_slowly(
    bot: &Bot,
    Slow { key, make }: Slow,
    responder: &mut Responder<'_>,
) -> Result<Result<Outbound, Message>, Failure> {
    let language = responder.language;
    let Ok(share) = bot.extras.ask(&bot.lanes, key, || Outbound::draw(make())) else {
        return Ok(Err(say!(language, work_busy).into()));
    };
    wait_in_line(bot, share.ahead, share.result, responder).await
}

/// Says how many are `ahead`, if any are. The inner error is an excuse for the caller.
async fn wait_in_line<T>(
    bot: &Bot,
    ahead: usize,
    result: impl Future<Output = Option<T>>,
    responder: &mut Responder<'_>,
) -> Result<Result<T, Message>, Failure> {
    let language = responder.language;
    if ahead > 0 {
        responder.defer().await?;
        let waiting = Outbound::undrawn(say!(language, work_queued, ahead));
        // It is logged, and the answer itself may fare better.
        let _ = responder.send(&waiting, Audience::Private).await;
    }
    let result = bot.unless_stopping(timeout(LONGEST_WAIT, result));
    Ok(match responder.wait_for(result).await? {
        Some(Ok(Some(message))) => Ok(message),
        Some(Ok(None)) => Err(Reply::problem(language, &Problem::Crashed).message),
        Some(Err(_)) => Err(say!(language, work_busy).into()),
        None => Err(say!(language, work_interrupted).into()),
    })
}
