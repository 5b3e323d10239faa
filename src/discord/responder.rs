//! Giving an interaction its first answer within three seconds, and its last one whatever happens.

use std::pin::pin;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serenity::all::{
    ApplicationId, CreateInteractionResponse, CreateInteractionResponseMessage, InteractionId,
    LightMethod, Route,
};
use tokio::time::{Instant, timeout_at};

use super::bot::Bot;
use super::outbound::Outbound;
use super::rest::{Class, Failure, Request};
use crate::commands::Audience;
use crate::view::{File, Language, say};

/// Leaves the rest of Discord's three seconds for the way there and back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// More than any board. An upload counts against the three seconds too.
const LARGE: usize = 300_000;
/// Before each further try at filling in a deferred answer.
const PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(3)];

pub struct Responder<'a> {
    bot: &'a Bot,
    application: ApplicationId,
    id: InteractionId,
    token: &'a str,
    pub language: Language,
    pub deadline: Instant,
    deferred: bool,
}

impl<'a> Responder<'a> {
    pub fn new(
        bot: &'a Bot,
        application: ApplicationId,
        id: InteractionId,
        token: &'a str,
    ) -> Self {
        let deadline = Instant::now() + DEFER_AFTER;
        Self {
            bot,
            application,
            id,
            token,
            language: Language::default(),
            deadline,
            deferred: false,
        }
    }

    /// Whether the answer can still be a new message, which an edit is not.
    pub fn is_in_time(&self) -> bool {
        !self.deferred && Instant::now() < self.deadline
    }

    /// Waits for `work`, and defers if that takes too long.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Failure> {
        let mut work = pin!(work);
        if let Ok(result) = timeout_at(self.deadline, &mut work).await {
            return Ok(result);
        }
        let (deferred, result) = tokio::join!(self.defer(), work);
        deferred.map(|()| result)
    }

    /// The answer is private after this.
    pub async fn defer(&mut self) -> Result<(), Failure> {
        if std::mem::replace(&mut self.deferred, true) {
            return Ok(());
        }
        self.bot.health.deferred.fetch_add(1, Relaxed);
        let private = CreateInteractionResponseMessage::new().ephemeral(true);
        match self
            .first_answer(CreateInteractionResponse::Defer(private), &[])
            .await
        {
            // It may have arrived all the same, and must not be left on "thinking" then.
            Err(error) if error.class() == Class::Passing => Ok(()),
            outcome => outcome,
        }
    }

    pub async fn first_answer(
        &self,
        response: CreateInteractionResponse,
        files: &[File],
    ) -> Result<(), Failure> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: self.token,
        };
        self.bot
            .request("an answer", &Request::post(route, response).attach(files))
            .await
            .map(drop)
    }

    pub async fn send(&mut self, message: &Outbound, audience: Audience) -> Result<(), Failure> {
        if message.size() > LARGE && audience != Audience::Public {
            self.defer().await?;
        }
        let mut outcome = self.attempt(message, audience).await;
        if outcome
            .as_ref()
            .is_err_and(|error| error.class() == Class::Blocked)
        {
            outcome = self
                .attempt(&message.without_quotes(self.language), audience)
                .await;
        }
        let is_open = |error: &Failure| match error.class() {
            Class::Blocked | Class::BadBody => true,
            Class::Passing => self.deferred,
            _ => false,
        };
        if outcome.as_ref().is_err_and(is_open) {
            // The outbox tells the news of a change that was made.
            let excuse = if audience == Audience::Public {
                say!(self.language, done)
            } else {
                say!(self.language, work_unsent)
            };
            self.attempt(&Outbound::undrawn(excuse), Audience::Private)
                .await?;
        }
        outcome
    }

    async fn attempt(&self, message: &Outbound, audience: Audience) -> Result<(), Failure> {
        if !self.deferred {
            return self
                .first_answer(message.answer(audience), &message.files)
                .await;
        }
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: self.token,
        };
        let edit = Request::new(LightMethod::Patch, route)
            .with(message.late_answer())
            .attach(&message.files);
        for pause in PAUSES {
            match self.bot.request("a late answer", &edit).await {
                Err(Failure::RateLimited(wait)) => {
                    _ = self.bot.unless_stopping(tokio::time::sleep(wait)).await
                }
                Err(error) if error.class() == Class::Passing => tokio::time::sleep(pause).await,
                outcome => return outcome.map(drop),
            }
        }
        self.bot.request("a late answer", &edit).await.map(drop)
    }
}
