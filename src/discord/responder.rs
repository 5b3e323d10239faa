//! Giving an interaction its first answer within three seconds, and its last one whatever happens.

use std::borrow::Cow;
use std::pin::pin;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use serenity::all::{
    ApplicationId, CreateInteractionResponse, CreateInteractionResponseMessage, InteractionId,
    LightMethod, Route,
};
use tokio::time::{Instant, timeout_at};

use super::bot::Bot;
use super::json::message_id;
use super::message::DrawnMessage;
use super::post::insist;
use super::rest::{Class, Request, RestError};
use crate::app::Audience;
use crate::play::MessageId;
use crate::view::{File, Language, say};

/// Leaves the rest of Discord's three seconds for the way there and back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// More than any board. An upload counts against the three seconds too.
const LARGE: usize = 300_000;
/// Before each further try at filling in a deferred answer.
const PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(3)];

/// The message whose button was pressed.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub message: MessageId,
    pub private: bool,
}

pub struct Responder<'a> {
    bot: &'a Bot,
    application: ApplicationId,
    id: InteractionId,
    token: &'a str,
    pub language: Language,
    pub deadline: Instant,
    deferred: bool,
    /// Whether a late answer is to take the place of the private message that was pressed.
    in_place: bool,
    pub pressed: Option<Pressed>,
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
            in_place: false,
            pressed: None,
        }
    }

    /// Whether the answer can still be a new message, which an edit is not.
    pub fn is_in_time(&self) -> bool {
        !self.deferred && Instant::now() < self.deadline
    }

    pub fn has_pressed(&self, message: MessageId) -> bool {
        self.pressed
            .is_some_and(|pressed| pressed.message == message)
    }

    pub fn has_pressed_private(&self) -> bool {
        self.pressed.is_some_and(|pressed| pressed.private)
    }

    /// Says whom the answer is for, before it is known whether it will be late.
    pub fn expect(&mut self, audience: Audience) {
        self.in_place = self.replaces(audience);
    }

    fn replaces(&self, audience: Audience) -> bool {
        match audience {
            Audience::Replacing => self.has_pressed_private(),
            Audience::ReplacingDirect => self.pressed.is_some(),
            _ => false,
        }
    }

    /// Waits for `work`, and defers if that takes too long.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>) -> Result<T, RestError> {
        let mut work = pin!(work);
        if let Ok(result) = timeout_at(self.deadline, &mut work).await {
            return Ok(result);
        }
        let (deferred, result) = tokio::join!(self.defer(), work);
        deferred.map(|()| result)
    }

    /// The answer is private after this.
    pub async fn defer(&mut self) -> Result<(), RestError> {
        if std::mem::replace(&mut self.deferred, true) {
            return Ok(());
        }
        self.bot.health.deferred.fetch_add(1, Relaxed);
        let private = CreateInteractionResponseMessage::new().ephemeral(true);
        let response = if self.in_place {
            CreateInteractionResponse::Acknowledge
        } else {
            CreateInteractionResponse::Defer(private)
        };
        match self.first_answer(response, &[]).await {
            // It may have arrived all the same, and must not be left on "thinking" then.
            Err(error) if error.class() == Class::Passing => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    pub async fn first_answer(
        &self,
        response: impl Serialize,
        files: &[File],
    ) -> Result<Value, RestError> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: self.token,
        };
        self.bot
            .request("an answer", &Request::post(route, response).attach(files))
            .await
    }

    /// Answers a press by editing its message, which may be a public one.
    pub async fn update(&self, message: &DrawnMessage) -> Result<(), RestError> {
        self.insist(message, Audience::Replacing).await.map(drop)
    }

    /// One more message, after the first answer.
    pub async fn follow_up(
        &self,
        message: &DrawnMessage,
        audience: Audience,
    ) -> Result<Option<MessageId>, RestError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application,
            token: self.token,
        };
        let request = Request::new(LightMethod::Post, route);
        let sent = insist(
            self.bot,
            "a follow-up",
            self.language,
            request,
            message,
            |message| message.create(audience),
        );
        Ok(message_id(&sent.await?))
    }

    /// Takes the answer away again.
    pub async fn delete(&self) -> Result<(), RestError> {
        self.bot
            .request(
                "deleting an answer",
                &Request::new(LightMethod::Delete, self.original()),
            )
            .await
            .map(drop)
    }

    fn original(&self) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: self.token,
        }
    }

    /// Returns the id of a public message, if Discord tells it.
    pub async fn send(
        &mut self,
        message: &DrawnMessage,
        audience: Audience,
    ) -> Result<Option<MessageId>, RestError> {
        let audience = match audience {
            _ if self.replaces(audience) => Audience::Replacing,
            Audience::Replacing | Audience::ReplacingDirect => Audience::Private,
            other => other,
        };
        if message.size() > LARGE && audience != Audience::Public {
            self.defer().await?;
        }
        let outcome = self.insist(message, audience).await;
        let is_open = |error: &RestError| match error.class() {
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
            self.attempt(&DrawnMessage::undrawn(excuse), Audience::Private)
                .await?;
        }
        let told = message_id(&outcome?["resource"]["message"]);
        if told.is_some() || audience != Audience::Public {
            return Ok(told);
        }
        let original = self
            .bot
            .request("asking for an answer's id", &Request::get(self.original()))
            .await;
        Ok(original.ok().as_ref().and_then(message_id))
    }

    async fn insist(&self, message: &DrawnMessage, audience: Audience) -> Result<Value, RestError> {
        let mut message = Cow::Borrowed(message);
        loop {
            let outcome = self.attempt(&message, audience).await;
            // A bad body is told as that, and left to the outbox if it is news.
            let class = outcome
                .as_ref()
                .err()
                .map(RestError::class)
                .filter(|&class| class != Class::BadBody);
            match class.and_then(|class| message.fallback(class, self.language)) {
                Some(fallback) => message = Cow::Owned(fallback),
                None => return outcome,
            }
        }
    }

    async fn attempt(
        &self,
        message: &DrawnMessage,
        audience: Audience,
    ) -> Result<Value, RestError> {
        if !self.deferred {
            return self
                .first_answer(message.answer(audience), &message.files)
                .await;
        }
        let edit = Request::new(LightMethod::Patch, self.original())
            .with(message.edit())
            .attach(&message.files);
        for pause in PAUSES {
            match self.bot.request("a late answer", &edit).await {
                Err(RestError::RateLimited(wait)) => {
                    _ = self
                        .bot
                        .stopping
                        .run_until_cancelled(tokio::time::sleep(wait))
                        .await
                }
                Err(error) if error.class() == Class::Passing => tokio::time::sleep(pause).await,
                outcome => return outcome,
            }
        }
        self.bot.request("a late answer", &edit).await
    }
}
