//! Ticking, and carrying out the jobs that ticks hand out.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::bot::Bot;
use super::{members, post};
use crate::app::{Job, Lane, Outgoing, Save, SendResult, Work};
use crate::bot::{FrontEnd, drive, tick};
use crate::play::Shard;
use crate::play::access::{Inquiry, Layouts, Membership};

const TICK: Duration = Duration::from_millis(500);
/// The least time between ticks, however busy the bot is.
const MIN_TICK: Duration = Duration::from_millis(20);
/// A longer gap between ticks means that the machine was suspended, or that its clock jumped.
const LAPSE: SignedDuration = SignedDuration::from_secs(10);

pub async fn work(bot: &Arc<Bot>) -> Infallible {
    let mut last = Timestamp::now();
    let mut has_failed = false;
    loop {
        let connected = bot.connection.is_live();
        let now = Timestamp::now();
        let lapsed = now.duration_since(std::mem::replace(&mut last, now)) > LAPSE;
        let hearing = (!lapsed).then(|| bot.connection.hearing()).flatten();
        let jobs = bot
            .blocking(move |app| tick(app, now, hearing.as_ref()))
            .await;
        bot.health.connected.store(connected, Relaxed);
        bot.health
            .writable
            .store(matches!(jobs, Some(Ok(_))), Relaxed);
        if let Some(Err(error)) = jobs.as_ref().filter(|_| !has_failed) {
            tracing::error!(%error, "games stand still until the store works again");
        }
        has_failed = matches!(jobs, Some(Err(_)));
        for job in jobs.and_then(Result::ok).unwrap_or_default() {
            let mut front_end = bot.clone();
            bot.in_flight
                .spawn(async move { drive(&mut front_end, job).await });
        }
        tokio::time::sleep(MIN_TICK).await;
        let _ = tokio::time::timeout(TICK, bot.app.claims.woken()).await;
    }
}

impl FrontEnd for Arc<Bot> {
    async fn send(&mut self, outgoing: Outgoing) -> SendResult {
        post::carry_out(self, outgoing).await
    }

    async fn compute(&mut self, lane: Lane, work: Work) -> Option<Job> {
        let queued = self.lanes.queue(lane, None, work).ok()?;
        self.stopping.run_until_cancelled(queued.result()).await?
    }

    fn layouts(&self) -> Layouts {
        self.layouts.current()
    }

    async fn look_up(&mut self, inquiry: Inquiry) -> Membership {
        members::look_up(self, inquiry).await
    }

    async fn save(&mut self, save: Save) {
        self.record(save).await;
    }

    fn ask_for_heartbeat(&self, shard: Shard) {
        self.connection.ask_for_heartbeat(shard);
    }
}
