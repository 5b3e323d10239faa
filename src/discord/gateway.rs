//! Keeping every shard connected, without ever looping on logins.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serenity::all::BotGateway;
use tokio::time::{sleep, sleep_until, timeout};

use super::bot::Bot;
use super::fatal::FatalError;
use super::logins::Logins;
use super::shard::ShardTalk;
use crate::config::Shards;
use crate::play::Shard;

/// A new login waits no longer than this for a fresh address and budget.
const REFRESH: Duration = Duration::from_secs(3);
const BETWEEN_RESUMES: Duration = Duration::from_secs(1);

/// The shards outlive this future, so that they can still log off.
pub async fn stay_connected(bot: &Arc<Bot>, configured: Option<Shards>) -> FatalError {
    let advice = match bot.api.gateway().await {
        Ok(advice) => advice,
        Err(fatal) => return fatal,
    };
    let Shards { first, last, count } = configured.unwrap_or(Shards::all(advice.shards));
    let gateway = Arc::new(Gateway {
        bot: bot.clone(),
        logins: Mutex::new(Logins::new(Instant::now())),
    });
    gateway.set_budget(&advice);
    let shards =
        Vec::from_iter((first..=last).map(|id| ShardTalk::new(bot.clone(), Shard { id, count })));
    for shard in shards {
        let (gateway, url) = (gateway.clone(), advice.url.clone());
        tokio::spawn(async move {
            if let Err(fatal) = gateway.keep(shard, url).await {
                gateway.bot.stop(fatal);
            }
        });
    }
    std::future::pending().await
}

struct Gateway {
    bot: Arc<Bot>,
    logins: Mutex<Logins>,
}

impl Gateway {
    fn set_budget(&self, advice: &BotGateway) {
        let budget = &advice.session_start_limit;
        let reset_after = Duration::from_millis(budget.reset_after);
        self.logins
            .lock()
            .set_budget(budget.remaining, reset_after, Instant::now());
    }

    /// Connects `shard` again and again, until the bot stops.
    async fn keep(&self, mut shard: ShardTalk, mut url: String) -> Result<(), FatalError> {
        let (id, mut next_resume) = (shard.id(), Instant::now());
        self.wait_for_turn(id).await;
        while !self.bot.stopping.is_cancelled() {
            if shard.can_resume() || !self.logins.lock().is_spent(Instant::now()) {
                let _logs_off = self.bot.in_flight.token();
                shard
                    .connect(&url, || self.logins.lock().count(id, Instant::now()))
                    .await?;
            }
            if shard.can_resume() {
                sleep_until(next_resume.into()).await;
                next_resume = Instant::now() + BETWEEN_RESUMES;
                continue;
            }
            self.wait_for_turn(id).await;
            if let Ok(advice) = timeout(REFRESH, self.bot.api.gateway()).await {
                let advice = advice?;
                self.set_budget(&advice);
                url = advice.url;
            }
        }
        Ok(())
    }

    async fn wait_for_turn(&self, shard: u32) {
        loop {
            let Err(pause) = self.logins.lock().take_turn(shard, Instant::now()) else {
                return;
            };
            let seconds = pause.as_secs();
            if seconds > 10 {
                tracing::warn!(shard, "too many logins; connecting again in {seconds}s");
            }
            sleep(pause).await;
        }
    }
}
