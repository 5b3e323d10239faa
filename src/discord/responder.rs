//! Giving an interaction its first answer within three seconds, and its last one whatever happens.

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
use super::message::{DrawnMessage, Sending};
use super::post::with_fallbacks;
use super::rest::{Class, Request, RestError};
use crate::app::{Audience, Patience};
use crate::play::MessageId;
use crate::view::{Language, Message, say};

/// Leaves the rest of Discord's three seconds for the way there and back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// More than any board. An upload counts against the three seconds too.
const LARGE: usize = 300_000;
/// The message whose button was pressed.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub message: MessageId,
    pub private: bool,
    pub pinned: bool,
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
        if self.deferred {
            return Ok(());
        }
        self.bot.health.deferred.fetch_add(1, Relaxed);
        self.acknowledge(self.in_place).await
    }

    /// Says nothing yet. If it is `in_place`, what was pressed can be edited and deleted after it.
    pub async fn acknowledge(&mut self, in_place: bool) -> Result<(), RestError> {
        self.deferred = true;
        let private = CreateInteractionResponseMessage::new().ephemeral(true);
        let response = if in_place {
            CreateInteractionResponse::Acknowledge
        } else {
            CreateInteractionResponse::Defer(private)
        };
        match self.first_answer(response).await {
            // It may have arrived all the same, and must not be left on "thinking" then.
            Err(error) if error.class() == Class::Passing => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    pub async fn first_answer(&self, response: impl Serialize) -> Result<Value, RestError> {
        self.bot
            .request("an answer", &Request::post(self.callback(), response))
            .await
    }

    fn callback(&self) -> Route<'a> {
        Route::InteractionResponse {
            interaction_id: self.id,
            token: self.token,
        }
    }

    /// Answers a press by editing its message, which may be a public one.
    pub async fn update(&self, message: &DrawnMessage) -> Result<(), RestError> {
        self.attempt(message, Audience::Replacing).await.map(drop)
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
        let sending = Sending::FollowUp(audience);
        let sent = with_fallbacks(self.bot, self.language, route, message, sending);
        Ok(message_id(&sent.await?))
    }

    /// For the caller alone, after the answer.
    pub async fn add(&self, aside: Option<Message>) -> Result<(), RestError> {
        if let Some(aside) = aside.map(DrawnMessage::undrawn) {
            self.follow_up(&aside, Audience::Private).await?;
        }
        Ok(())
    }

    /// Leaves only what `remains` of the pressed message. It is tried once, as the outbox is more patient.
    pub async fn tidy(&self, remains: Option<DrawnMessage>) -> Result<(), RestError> {
        match remains {
            Some(line) => self.edit(&line).await.map(drop),
            None => self.delete().await,
        }
    }

    async fn edit(&self, message: &DrawnMessage) -> Result<Value, RestError> {
        let route = self.original();
        with_fallbacks(self.bot, self.language, route, message, Sending::Edit).await
    }

    /// Takes the answer away again.
    pub async fn delete(&self) -> Result<(), RestError> {
        let request = Request::new(LightMethod::Delete, self.original());
        self.bot.request("deleting an answer", &request).await?;
        Ok(())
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
        let outcome = self.attempt(message, audience).await;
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

    /// The first answer cannot wait for another try. One that fills in a deferred answer can.
    async fn attempt(
        &self,
        message: &DrawnMessage,
        audience: Audience,
    ) -> Result<Value, RestError> {
        let Self { bot, language, .. } = *self;
        if !self.deferred {
            let sending = Sending::Answer(audience);
            return with_fallbacks(bot, language, self.callback(), message, sending).await;
        }
        let mut failures = 0;
        loop {
            let outcome = self.edit(message).await;
            let passing = outcome
                .as_ref()
                .err()
                .filter(|error| error.class() == Class::Passing);
            let pause = passing
                .and_then(|error| Patience::Brief.pause(error.as_delivery_error(), &mut failures));
            match pause.filter(|_| !bot.stopping.is_cancelled()) {
                Some(pause) => {
                    _ = bot
                        .stopping
                        .run_until_cancelled(tokio::time::sleep(pause.unsigned_abs()))
                        .await
                }
                None => return outcome,
            }
        }
    }
}
