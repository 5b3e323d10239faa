//! Keeping every shard logged in, without ever looping on logins.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::select_all;
use parking_lot::Mutex;
use serenity::all::BotGateway;
use tokio::time::{sleep, timeout};

use super::bot::Bot;
use super::fatal::FatalError;
use super::logins::Logins;
use super::probe::{Probe, ProbeError};
use super::shard::{self, Reached};
use crate::config::Shards;
use crate::play::Shard;

/// A new login waits no longer than this for a fresh address and budget.
const REFRESH: Duration = Duration::from_secs(3);

pub async fn stay_connected(bot: Arc<Bot>, configured: Option<Shards>) -> Result<(), FatalError> {
    let mut advice = bot.api.gateway().await?;
    let gateway = Gateway {
        bot: &bot,
        is_automatic: configured.is_none(),
        logins: Mutex::new(Logins::new(
            configured.unwrap_or(Shards::all(1)),
            Instant::now(),
        )),
    };
    gateway.set_budget(&advice);
    loop {
        let Shards { first, last, count } = configured.unwrap_or(Shards::all(advice.shards));
        let shards = Vec::from_iter((first..=last).map(|id| Shard { id, count }));
        bot.connection.set_shards(&shards);
        let kept = shards
            .into_iter()
            .map(|shard| Box::pin(gateway.keep(shard, advice.url.clone())));
        advice = select_all(kept).await.0?;
        tracing::info!("Discord now advises {} shards", advice.shards);
    }
}

struct Gateway<'a> {
    bot: &'a Arc<Bot>,
    is_automatic: bool,
    logins: Mutex<Logins>,
}

impl Gateway<'_> {
    fn set_budget(&self, advice: &BotGateway) {
        let budget = &advice.session_start_limit;
        let reset_after = Duration::from_millis(budget.reset_after);
        self.logins
            .lock()
            .set_budget(budget.remaining, reset_after, Instant::now());
    }

    /// Logs `shard` in again and again. Returns the advice for more shards, once there is any.
    async fn keep(&self, shard: Shard, mut url: String) -> Result<BotGateway, FatalError> {
        let mut reached = None;
        loop {
            self.wait_for_turn(shard).await;
            if reached.is_some()
                && let Ok(advice) = timeout(REFRESH, self.bot.api.gateway()).await
            {
                let advice = advice?;
                self.set_budget(&advice);
                if self.is_automatic && advice.shards > shard.count {
                    return Ok(advice);
                }
                url = advice.url;
            }
            reached = Some(match reached {
                _ if self.logins.lock().is_spent(Instant::now()) => Reached::Nothing,
                Some(Reached::Socket) => {
                    self.ask_why(shard, &url).await.map(|()| Reached::Nothing)?
                }
                _ => shard::hold(self.bot, shard, &url).await?,
            });
            if reached == Some(Reached::Login) {
                self.logins.lock().count(shard.id, Instant::now());
            }
        }
    }

    /// After a socket that brought nothing. serenity tells only three of the final close codes.
    async fn ask_why(&self, shard: Shard, url: &str) -> Result<(), FatalError> {
        let attempt = async {
            let probe = Probe::open(url).await?;
            // If this one gets to log in, so did the one before.
            (0..2).for_each(|_| self.logins.lock().count(shard.id, Instant::now()));
            probe.log_in(&self.bot.api.token, shard).await
        };
        let Err(error) = attempt.await else {
            return Ok(());
        };
        tracing::warn!(shard = shard.id, "the login failed, as {error}");
        match error {
            ProbeError::Closed(code, _) => match FatalError::of_close(code) {
                // Discord's advice has yet to catch up.
                Some(FatalError::Shards) if self.is_automatic => Ok(()),
                fatal => fatal.map_or(Ok(()), Err),
            },
            _ => Ok(()),
        }
    }

    async fn wait_for_turn(&self, shard: Shard) {
        loop {
            let Err(pause) = self.logins.lock().take_turn(shard.id, Instant::now()) else {
                return;
            };
            let seconds = pause.as_secs();
            if seconds > 60 {
                tracing::warn!(
                    shard = shard.id,
                    "too many logins; connecting again in {seconds}s"
                );
            }
            sleep(pause).await;
        }
    }
}
