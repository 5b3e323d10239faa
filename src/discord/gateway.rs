//! Keeping every shard connected, without ever looping on logins.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serenity::all::BotGateway;
use tokio::sync::{Notify, mpsc};
use tokio::time::{sleep, timeout};

use super::api;
use super::bot::Bot;
use super::events::Events;
use super::fatal::FatalError;
use super::logins::Logins;
use super::socket::Sockets;
use super::watchdog::{SocketEvent, Verdict, Watchdog};
use crate::config::Shards;
use crate::play::Shard;

/// How often a quiet connection is judged.
const CHECK: Duration = Duration::from_millis(500);
/// A reconnect waits no longer than this for a fresh address and budget.
const REFRESH: Duration = Duration::from_secs(3);
/// A stalled shard cannot log off.
const LOG_OFF: Duration = Duration::from_secs(2);

/// The shards outlive this future, so that they can still log off.
pub async fn stay_connected(bot: &Arc<Bot>, configured: Option<Shards>) -> FatalError {
    let advice = match bot.api.gateway().await {
        Ok(advice) => advice,
        Err(fatal) => return fatal,
    };
    let Shards { first, last, count } = configured.unwrap_or(Shards::all(advice.shards));
    let gateway = Arc::new(Gateway {
        bot: bot.clone(),
        sockets: Sockets::new(bot.api.unlimited(), Events(bot.clone())),
        logins: Mutex::new(Logins::new(Instant::now())),
    });
    gateway.set_budget(&advice);
    let shards = (first..=last).map(|id| Shard { id, count });
    for (shard, heartbeat) in Vec::from_iter(shards.map(|shard| (shard, bot.connection.add(shard))))
    {
        let (gateway, url) = (gateway.clone(), advice.url.clone());
        tokio::spawn(async move {
            if let Err(fatal) = gateway.keep(shard, url, heartbeat).await {
                gateway.bot.stop(fatal);
            }
        });
    }
    std::future::pending().await
}

struct Gateway {
    bot: Arc<Bot>,
    sockets: Sockets,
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

    fn is_closing(&self) -> bool {
        self.bot.stopping.is_cancelled()
    }

    /// Connects `shard` again and again, until the bot stops.
    async fn keep(
        self: &Arc<Self>,
        shard: Shard,
        mut url: String,
        heartbeat: Arc<Notify>,
    ) -> Result<(), FatalError> {
        self.wait_for_turn(shard.id).await;
        while !self.is_closing() {
            if !self.logins.lock().is_spent(Instant::now()) {
                // In a task of its own, so that a panic costs only this connection.
                let (gateway, url, heartbeat) = (self.clone(), url.clone(), heartbeat.clone());
                let connection = async move {
                    let stalled = async {
                        gateway.bot.stopping.cancelled().await;
                        sleep(LOG_OFF).await
                    };
                    tokio::select! {
                        outcome = gateway.connect(shard, url, &heartbeat) => outcome,
                        () = stalled => Ok(()),
                    }
                };
                let outcome = self.bot.in_flight.spawn(connection).await;
                self.bot.connection.set_deaf(shard, Instant::now());
                outcome.unwrap_or(Ok(()))?;
            }
            self.wait_for_turn(shard.id).await;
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

    /// Runs one connection until it is lost.
    async fn connect(&self, own: Shard, url: String, heartbeat: &Notify) -> Result<(), FatalError> {
        let (sender, mut activity) = mpsc::unbounded_channel();
        let (shard, stopping) = (own.id, &self.bot.stopping);
        let mut socket = pin!(self.sockets.run(own, url, sender, heartbeat, stopping));
        let mut watchdog = Watchdog::new(Instant::now());
        loop {
            let mut seen = Vec::new();
            let ended = tokio::select! {
                // The socket is read before it is judged, in case it is this process that was slow.
                biased;
                ended = &mut socket => Some(ended),
                1.. = activity.recv_many(&mut seen, 64) => None,
                () = sleep(CHECK) => None,
            };
            while let Ok(happened) = activity.try_recv() {
                seen.push(happened);
            }
            let now = Instant::now();
            for happened in seen {
                watchdog.note(happened, now);
                match happened {
                    SocketEvent::Login => {
                        tracing::info!(shard, "logging in");
                        self.logins.lock().count(shard, now);
                    }
                    SocketEvent::Closed(code) => check_close(code)?,
                    SocketEvent::Ended => tracing::info!(shard, "the session has ended"),
                    _ => {}
                }
            }
            if ended.is_some() {
                watchdog.note(SocketEvent::Ended, now);
            }
            let verdict = watchdog.verdict(now);
            self.report(own, verdict, watchdog.heard());
            if verdict == Verdict::Lost {
                if !self.is_closing() {
                    let error = ended.and_then(Result::err);
                    let error = error.as_ref().map(api::describe);
                    tracing::warn!(shard, error, "the connection is lost; making a new one");
                }
                return Ok(());
            }
        }
    }

    fn report(&self, shard: Shard, verdict: Verdict, heard: Instant) {
        if verdict == Verdict::Live {
            if self.bot.connection.set_live(shard, heard) {
                tracing::info!(shard = shard.id, "the gateway is up");
            }
        } else if self.bot.connection.set_deaf(shard, heard) && !self.is_closing() {
            tracing::info!(
                shard = shard.id,
                "the gateway is down, so clocks stand still"
            );
        }
    }
}

/// serenity would try again after some of the codes that are final.
fn check_close(code: u16) -> Result<(), FatalError> {
    let reason = match code {
        4004 => return Err(FatalError::Token),
        4010 | 4011 => return Err(FatalError::Shards),
        4012 => "it no longer speaks this version of its API",
        4013 | 4014 => "it refuses the bot's intents",
        _ => return Ok(()),
    };
    Err(FatalError::Gateway(reason.to_owned()))
}
