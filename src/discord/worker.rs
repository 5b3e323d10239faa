//! Carrying out the jobs that ticks hand out.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serenity::all::ChannelId;

use super::outbound::Message;
use super::{Bot, api};
use crate::app::{Delivery, Job, Notice};
use crate::commands::{self, File, Reply};

const TICK: Duration = Duration::from_millis(500);
/// The least time between ticks, however busy the bot is.
const BREATH: Duration = Duration::from_millis(20);

pub async fn work(bot: Arc<Bot>) {
    loop {
        match bot.blocking(|app| app.tick(Timestamp::now())).await {
            Some(Ok(jobs)) => jobs.into_iter().for_each(|job| drop(tokio::spawn(carry_out(bot.clone(), job)))),
            Some(Err(error)) => tracing::error!(%error, "a tick failed"),
            None => {}
        }
        tokio::time::sleep(BREATH).await;
        let _ = tokio::time::timeout(TICK, bot.app.stirred()).await;
    }
}

async fn carry_out(bot: Arc<Bot>, job: Job) {
    match job {
        Job::Post(notice) => {
            let mut reply = commands::announcement(notice);
            let files = bot.draw(&mut reply).await;
            bot.post(reply, files).await;
        }
        Job::Think(thought) => {
            if let Some(Err(error)) = bot.blocking(|app| app.think(thought, Timestamp::now())).await {
                tracing::error!(%error, "the computer could not move");
            }
        }
    }
}

impl Bot {
    /// Posts an announcement to its channel.
    pub(super) async fn post(self: &Arc<Self>, mut reply: Reply, files: Vec<File>) {
        let Some(notice) = reply.notice.take() else { return };
        let channel = ChannelId::new(notice.table.place.channel.0);
        let delivery =
            match channel.send_message(&self.api.channels, Message::new(&reply, files).post(notice.nonce())).await {
                Ok(_) => Delivery::Done,
                Err(error) => {
                    tracing::warn!(%channel, error = api::describe(&error), "a message did not arrive");
                    Delivery::Failed
                }
            };
        self.report(notice, delivery).await;
    }

    pub(super) async fn report(self: &Arc<Self>, notice: Notice, delivery: Delivery) {
        if let Some(Err(error)) = self.blocking(move |app| app.report(notice, delivery, Timestamp::now())).await {
            tracing::error!(%error, "a delivery could not be noted");
        }
    }
}
