//! Carrying out the jobs that ticks hand out.

use std::convert::Infallible;
use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serenity::all::{AutoArchiveDuration, ChannelId, ChannelType, CreateThread, UserId};

use super::outbound::Message;
use super::{Bot, Fatal, api};
use crate::app::{App, Job, Undelivered};
use crate::play;
use crate::view::{self, Language};

const TICK: Duration = Duration::from_millis(500);
/// The least time between ticks, however busy the bot is.
const MIN_TICK: Duration = Duration::from_millis(20);
/// A longer gap between ticks means that the machine was suspended.
const LAPSE: SignedDuration = SignedDuration::from_secs(10);

pub async fn work(bot: &Arc<Bot>) -> Infallible {
    let mut last = Timestamp::now();
    loop {
        let (connected, now) = (bot.is_connected().await, Timestamp::now());
        let lapsed = now.duration_since(std::mem::replace(&mut last, now)) > LAPSE;
        let jobs = bot
            .blocking(move |app| app.tick(now, connected && !lapsed))
            .await;
        bot.health.connected.store(connected, Relaxed);
        let was_writable = bot
            .health
            .writable
            .swap(matches!(jobs, Some(Ok(_))), Relaxed);
        if let Some(Err(error)) = jobs.as_ref().filter(|_| was_writable) {
            tracing::error!(%error, "games stand still until the store works again");
        }
        for job in jobs.and_then(Result::ok).unwrap_or_default() {
            tokio::spawn(carry_out(bot.clone(), job));
        }
        tokio::time::sleep(MIN_TICK).await;
        let _ = tokio::time::timeout(TICK, bot.app.woken()).await;
    }
}

async fn carry_out(bot: Arc<Bot>, job: Job) {
    let (http, _in_flight) = (&bot.api.channels, bot.in_flight.subscribe());
    let language = Language::default();
    match job {
        Job::Post(notice) => {
            let compose = || view::table::announcement(language, &notice);
            let outcome = bot
                .post(
                    notice.snapshot.delivery.place,
                    composed(compose),
                    notice.nonce(),
                )
                .await;
            bot.record(move |app, now| app.posted(notice, outcome, now))
                .await;
        }
        Job::Mail(mail) => {
            let message = Message::new(
                &view::personal::letter(language, &mail.snapshot, mail.letter),
                Vec::new(),
            )
            .post(mail.nonce());
            let send = async {
                UserId::new(mail.letter.to().0)
                    .create_dm_channel(http)
                    .await?
                    .id
                    .send_message(http, message)
                    .await
            };
            let outcome = bot.request("a direct message", send).await.map(drop);
            bot.record(move |app, now| app.mailed(mail, outcome, now))
                .await;
        }
        Job::OpenThread(opening) => {
            let thread =
                CreateThread::new(view::personal::thread_name(language, &opening.snapshot));
            let thread = thread
                .kind(ChannelType::PublicThread)
                .auto_archive_duration(AutoArchiveDuration::OneWeek);
            let created = ChannelId::new(opening.snapshot.delivery.place.channel.0)
                .create_thread(http, thread);
            let outcome = bot
                .request("opening a thread", created)
                .await
                .map(|thread| play::ChannelId(thread.id.get()));
            bot.record(move |app, now| app.opened(opening, outcome, now))
                .await;
        }
        Job::Bulletin(bulletin) => {
            let compose = || view::league::bulletin(language, &bulletin);
            let outcome = bot
                .post(bulletin.place, composed(compose), bulletin.nonce())
                .await;
            bot.record(move |app, now| app.bulletin_posted(bulletin, outcome, now))
                .await;
        }
        Job::Task(task) => drop(bot.record(|app, _| app.run(task, Timestamp::now)).await),
    }
}

/// A panic counts as a failed attempt, so that it is tried again slowly and not on every tick.
fn composed(compose: impl FnOnce() -> view::Message) -> Result<view::Message, Undelivered> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(compose)).map_err(|_| Undelivered::Failed)
}

impl Bot {
    async fn post(
        self: &Arc<Self>,
        place: play::Place,
        message: Result<view::Message, Undelivered>,
        nonce: String,
    ) -> Result<(), Undelivered> {
        let mut message = message?;
        let files = self.draw(message.take_attachments()).await;
        let message = Message::new(&message, files).post(nonce);
        self.request(
            "a message",
            ChannelId::new(place.channel.0).send_message(&self.api.channels, message),
        )
        .await
        .map(drop)
    }

    /// Makes a request in its turn, and says whether trying again can help if it fails.
    async fn request<T>(
        &self,
        what: &str,
        request: impl Future<Output = serenity::Result<T>>,
    ) -> Result<T, Undelivered> {
        self.rate_limiter.lock().await.tick().await;
        self.health.posts.fetch_add(1, Relaxed);
        let error = match request.await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        tracing::warn!(error = api::describe(&error), "{what} failed");
        self.health.failures.fetch_add(1, Relaxed);
        match api::refusal(&error) {
            Some((401, _)) => self.stop(Fatal::Token),
            // Each 429 counts toward a ban, so everybody takes a breath.
            Some((429, _)) => self
                .rate_limiter
                .lock()
                .await
                .reset_after(Duration::from_millis(200)),
            _ => {}
        }
        Err(api::classify(&error))
    }

    /// Does work on the store that nobody is waiting to hear about, and logs its failure.
    pub(super) async fn record<T: Send + 'static, E: Display>(
        self: &Arc<Self>,
        work: impl FnOnce(&App, Timestamp) -> Result<T, E> + Send + 'static,
    ) -> Option<T> {
        self.blocking(|app| {
            work(app, Timestamp::now())
                .inspect_err(|error| tracing::error!(%error, "background work failed"))
                .ok()
        })
        .await?
    }
}
