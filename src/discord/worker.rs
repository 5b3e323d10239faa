//! Carrying out the jobs that ticks hand out.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serenity::all::{AutoArchiveDuration, ChannelId, ChannelType, ConnectionStage, CreateThread, ShardManager, UserId};

use super::outbound::Message;
use super::{Bot, api};
use crate::app::{App, Job};
use crate::commands::{self, File, Reply, wording};
use crate::play;

const TICK: Duration = Duration::from_millis(500);
/// The least time between ticks, however busy the bot is.
const BREATH: Duration = Duration::from_millis(20);
/// A longer gap between ticks means that the machine was suspended.
const LAPSE: SignedDuration = SignedDuration::from_secs(10);

pub async fn work(bot: Arc<Bot>, manager: Arc<ShardManager>, shards: usize) {
    let mut last = Timestamp::now();
    loop {
        let connected =
            manager.runners.lock().await.values().filter(|runner| runner.stage == ConnectionStage::Connected).count();
        let now = Timestamp::now();
        let online = connected == shards && now.duration_since(std::mem::replace(&mut last, now)) < LAPSE;
        for job in bot.record(move |app, now| app.tick(now, online)).await.unwrap_or_default() {
            tokio::spawn(carry_out(bot.clone(), job));
        }
        tokio::time::sleep(BREATH).await;
        let _ = tokio::time::timeout(TICK, bot.app.stirred()).await;
    }
}

async fn carry_out(bot: Arc<Bot>, job: Job) {
    let http = &bot.api.channels;
    match job {
        Job::Post(notice) => {
            let mut reply = commands::announcement(notice);
            let files = bot.draw(&mut reply).await;
            bot.post(reply, files).await;
        }
        Job::Mail(mail) => {
            let message = Message::new(&commands::letter(&mail), Vec::new()).post(mail.nonce());
            let send = async {
                UserId::new(mail.letter.to().0).create_dm_channel(http).await?.id.send_message(http, message).await
            };
            let outcome = api::outcome("a direct message", send.await).map(drop);
            bot.record(move |app, now| app.mailed(mail, outcome, now)).await;
        }
        Job::OpenThread(opening) => {
            let thread = CreateThread::new(wording::personal::thread_name(&opening.table));
            let thread = thread.kind(ChannelType::PublicThread).auto_archive_duration(AutoArchiveDuration::OneWeek);
            let created = ChannelId::new(opening.table.place.channel.0).create_thread(http, thread).await;
            let outcome = api::outcome("opening a thread", created).map(|thread| play::ChannelId(thread.id.get()));
            bot.record(move |app, now| app.opened(opening, outcome, now)).await;
        }
        Job::Think(thought) => drop(bot.record(|app, now| app.think(thought, now)).await),
    }
}

impl Bot {
    /// Posts an announcement to its channel.
    pub(super) async fn post(self: &Arc<Self>, mut reply: Reply, files: Vec<File>) {
        let Some(notice) = reply.notice.take() else { return };
        let message = Message::new(&reply, files).post(notice.nonce());
        let sent = ChannelId::new(notice.table.place.channel.0).send_message(&self.api.channels, message).await;
        let outcome = api::outcome("a message", sent).map(drop);
        self.record(move |app, now| app.posted(notice, outcome, now)).await;
    }

    /// Does work on the store that nobody is waiting to hear about, and logs its failure.
    pub(super) async fn record<T: Send + 'static, E: Display>(
        self: &Arc<Self>,
        work: impl FnOnce(&App, Timestamp) -> Result<T, E> + Send + 'static,
    ) -> Option<T> {
        self.blocking(|app| {
            work(app, Timestamp::now()).inspect_err(|error| tracing::error!(%error, "background work failed")).ok()
        })
        .await?
    }
}
