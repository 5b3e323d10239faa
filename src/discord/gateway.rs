//! Staying connected, without ever looping on logins.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, LazyLock, PoisonError};
use std::time::{Duration, Instant};

use serenity::all::{ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, ShardManager};
use tokio::sync::broadcast;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::api;
use super::bot::Bot;
use super::events::Events;
use super::fatal::Fatal;
use crate::config::Shards;

/// Discord resets the token after 1,000 logins in a day. This allows a shard half of that.
const LOGINS: usize = 5;
const LOGIN_WINDOW: Duration = Duration::from_secs(15 * 60);

pub struct Connection {
    manager: Arc<ShardManager>,
    shards: usize,
}

impl Bot {
    fn connection(&self) -> Option<Arc<Connection>> {
        self.connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub(super) async fn is_connected(&self) -> bool {
        let Some(connection) = self.connection() else {
            return false;
        };
        let runners = connection.manager.runners.lock().await;
        runners
            .values()
            .filter(|runner| runner.stage == ConnectionStage::Connected)
            .count()
            == connection.shards
    }

    pub(super) async fn disconnect(&self) {
        let connection = self
            .connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
        if let Some(connection) = connection {
            connection.manager.shutdown_all().await;
        }
    }
}

pub async fn stay_connected(bot: &Arc<Bot>, configured: Option<Shards>) -> Fatal {
    loop {
        match connect(bot, configured).await {
            Ok(pause) => {
                tracing::warn!("too many logins; connecting again in {pause:?}");
                bot.disconnect().await;
                tokio::time::sleep(pause).await;
            }
            Err(fatal) => return fatal,
        }
    }
}

/// Returns only to ask for a pause, or to give up.
async fn connect(bot: &Arc<Bot>, configured: Option<Shards>) -> Result<Duration, Fatal> {
    let gateway = bot.api.gateway().await?;
    let Shards { first, last, count } = configured.unwrap_or(Shards::all(gateway.shards));
    let (shards, budget) = ((last - first + 1) as usize, gateway.session_start_limit);
    if budget.remaining <= (shards * (LOGINS + 1)) as u64 {
        return Ok(Duration::from_millis(budget.reset_after).max(Duration::from_secs(60)));
    }
    let builder = ClientBuilder::new_with_http(bot.api.unlimited(), GatewayIntents::GUILDS);
    let mut client = builder
        .event_handler(Events(bot.clone()))
        .await
        .map_err(|error| Fatal::Start(api::describe(&error)))?;
    // When its own request for the address fails, serenity falls back to Discord's real host.
    *client.ws_url.lock().await = gateway.url;
    *bot.connection
        .lock()
        .unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(Connection {
        manager: client.shard_manager.clone(),
        shards,
    }));
    let signs = SIGNALS.subscribe();
    tokio::select! {
        // serenity takes the end of this range as its last shard.
        ended = client.start_shard_range(first..last, count) => Err(match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Fatal::Token,
            ended => Fatal::Gateway(ended.err().map_or("no reason given".to_owned(), |error| api::describe(&error))),
        }),
        outcome = watch(signs, shards) => outcome,
    }
}

async fn watch(mut signs: broadcast::Receiver<Signal>, shards: usize) -> Result<Duration, Fatal> {
    let mut logins = VecDeque::new();
    loop {
        match signs.recv().await {
            Ok(Signal::BadShards) => return Err(Fatal::Shards),
            Ok(Signal::OldApi) => {
                return Err(Fatal::Gateway(
                    "it no longer speaks this version of its API".into(),
                ));
            }
            Ok(Signal::Login) | Err(_) => logins.push_back(Instant::now()),
        }
        logins.retain(|login| login.elapsed() < LOGIN_WINDOW);
        if logins.len() > LOGINS * shards {
            return Ok(LOGIN_WINDOW);
        }
    }
}

/// serenity logs in again forever, even after close codes 4010 to 4012, which are final. Its log
/// lines are the only sign of either that it gives.
#[derive(Clone, Copy)]
enum Signal {
    Login,
    BadShards,
    OldApi,
}

static SIGNALS: LazyLock<broadcast::Sender<Signal>> = LazyLock::new(|| broadcast::channel(64).0);

struct LogWatcher;

impl<S: Subscriber> Layer<S> for LogWatcher {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let line = format!("{value:?}");
            let signs = [
                ("] Running", Signal::Login),
                ("InvalidShardData", Signal::BadShards),
                ("OverloadedShard", Signal::BadShards),
                ("close 4012", Signal::OldApi),
            ];
            signs
                .into_iter()
                .filter(|(words, _)| line.contains(words))
                .for_each(|(_, sign)| drop(SIGNALS.send(sign)));
        });
    }
}

/// Has to be part of the process's logger. It writes nothing.
pub fn log_watcher<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let gateway = Targets::new().with_target("serenity::gateway", Level::INFO);
    LogWatcher.with_filter(tracing_subscriber::filter::filter_fn(move |line| {
        line.is_event() && gateway.would_enable(line.target(), line.level())
    }))
}
