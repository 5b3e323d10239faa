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
use crate::commands::{self, Reply, wording};
use crate::play;

const TICK: Duration = Duration::from_millis(500);
/// The least time between ticks, however busy the bot is.
const BREATH: Duration = Duration::from_millis(20);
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
        tokio::time::sleep(BREATH).await;
        let _ = tokio::time::timeout(TICK, bot.app.stirred()).await;
    }
}

async fn carry_out(bot: Arc<Bot>, job: Job) {
    let (http, _in_flight) = (&bot.api.channels, bot.in_flight.subscribe());
    match job {
        Job::Post(notice) => {
            let mut reply = commands::announcement(notice);
            let Some(notice) = reply.notice.take() else {
                return;
            };
            let outcome = bot.post(notice.table.place, reply, notice.nonce()).await;
            bot.record(move |app, now| app.posted(notice, outcome, now))
                .await;
        }
        Job::Mail(mail) => {
            let message = Message::new(&commands::letter(&mail), Vec::new()).post(mail.nonce());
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
            let thread = CreateThread::new(wording::personal::thread_name(&opening.table));
            let thread = thread
                .kind(ChannelType::PublicThread)
                .auto_archive_duration(AutoArchiveDuration::OneWeek);
            let created = ChannelId::new(opening.table.place.channel.0).create_thread(http, thread);
            let outcome = bot
                .request("opening a thread", created)
                .await
                .map(|thread| play::ChannelId(thread.id.get()));
            bot.record(move |app, now| app.opened(opening, outcome, now))
                .await;
        }
        Job::Bulletin(duty) => {
            let outcome = bot
                .post(
                    duty.league.place,
                    commands::bulletin(&duty.league),
                    duty.nonce(),
                )
                .await;
            bot.record(move |app, now| app.bulletin_posted(duty, outcome, now))
                .await;
        }
        Job::NextRound(duty) => drop(bot.record(|app, now| app.next_round(duty, now)).await),
        Job::BackUp(duty) => drop(bot.record(|app, now| app.back_up(duty, now)).await),
        Job::Think(thought) => drop(bot.record(|app, now| app.think(thought, now)).await),
    }
}

impl Bot {
    async fn post(
        self: &Arc<Self>,
        place: play::Place,
        mut reply: Reply,
        nonce: String,
    ) -> Result<(), Undelivered> {
        let files = self.draw(std::mem::take(&mut reply.attachments)).await;
        let message = Message::new(&reply, files).post(nonce);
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
        self.turnstile.lock().await.tick().await;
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
                .turnstile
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
