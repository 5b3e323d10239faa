//! The bot on Discord. The only user of serenity.

mod answer;
mod api;
mod connection;
mod events;
mod gateway;
mod health;
mod inbound;
mod logins;
mod markdown;
mod outbound;
mod pulse;
mod register;
mod salvage;
mod signs;
mod socket;
mod worker;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use lru::LruCache;
use serenity::all::InteractionId;
use tokio::sync::{OnceCell, Semaphore, mpsc, watch};
use tokio::time::{Interval, MissedTickBehavior};

use crate::app::App;
use crate::config::{Config, Token};
use crate::view::{Attachment, File};
use api::Api;
use health::Health;

const REMEMBERED: NonZeroUsize = NonZeroUsize::new(4096).unwrap();
/// Discord allows 50 requests a second.
const BETWEEN_REQUESTS: Duration = Duration::from_millis(25);
const SHUTDOWN_GRACE: Duration = Duration::from_secs(15);

/// What ends the bot, because trying again cannot help.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected the token. Reset it under Bot in the Developer Portal, and put the new one in DISCORD_TOKEN"
    )]
    Token,
    #[error(
        "Discord rejected the shards. Raise shard_count, or remove it and shards to let Discord choose"
    )]
    Shards,
    #[error("Discord closed the connection for good: {0}. Upgrade chartagon")]
    Gateway(String),
    #[error(
        "Discord refused while {0}: {1}. Check that the token is a bot's and that api_url is right, or upgrade chartagon"
    )]
    Refused(&'static str, String),
    #[error("cannot start: {0}")]
    Start(String),
}

struct Bot {
    app: App,
    api: Api,
    health: Arc<Health>,
    connection: connection::Connection,
    privacy_url: Option<String>,
    /// Bounds the memory and the cores that pictures take.
    renderers: Semaphore,
    /// The places for answers that wait for a renderer.
    render_queue: Semaphore,
    /// Spaces the requests that count against the global rate limit.
    rate_limiter: tokio::sync::Mutex<Interval>,
    /// Discord allows one answer to an interaction, however often it delivers it.
    answered: Mutex<LruCache<InteractionId, ()>>,
    registered: OnceCell<()>,
    /// Each piece of work holds a receiver until it is done.
    in_flight: watch::Sender<()>,
    fatal: mpsc::Sender<Fatal>,
}

/// Runs the bot until it is told to stop.
pub fn run(app: App, config: &Config, token: &Token) -> Result<(), Fatal> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(64)
        .enable_all()
        .build()
        .map_err(|error| Fatal::Start(error.to_string()))?;
    let result = runtime.block_on(serve(app, config, token));
    runtime.shutdown_background();
    result
}

async fn serve(app: App, config: &Config, token: &Token) -> Result<(), Fatal> {
    let (fatal, mut fatals) = mpsc::channel(1);
    let mut rate_limiter = tokio::time::interval(BETWEEN_REQUESTS);
    rate_limiter.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let bot = Arc::new(Bot {
        app,
        api: Api::new(token, config.api_url.clone())?,
        health: Arc::default(),
        connection: connection::Connection::default(),
        privacy_url: config.privacy_url.clone(),
        renderers: Semaphore::new(
            std::thread::available_parallelism().map_or(2, |cores| cores.get() + 1),
        ),
        render_queue: Semaphore::new(48),
        rate_limiter: rate_limiter.into(),
        answered: Mutex::new(LruCache::new(REMEMBERED)),
        registered: OnceCell::new(),
        in_flight: watch::Sender::new(()),
        fatal,
    });
    if let Some(address) = config.health_address {
        bot.health.clone().serve(address).await?;
    }
    let result = tokio::select! {
        result = told_to_stop() => result.map_err(|error| Fatal::Start(error.to_string())),
        fatal = gateway::stay_connected(&bot, config.shards) => Err(fatal),
        Some(fatal) = fatals.recv() => Err(fatal),
        never = worker::work(&bot) => match never {},
    };
    if result.is_ok() {
        tracing::info!("finishing what is in flight");
        let finish = async {
            bot.disconnect().await;
            bot.in_flight.closed().await;
        };
        let _ = tokio::time::timeout(SHUTDOWN_GRACE, finish).await;
    }
    result
}

#[cfg(unix)]
async fn told_to_stop() -> std::io::Result<()> {
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        result = tokio::signal::ctrl_c() => result,
    }
}

#[cfg(not(unix))]
use tokio::signal::ctrl_c as told_to_stop;

impl Bot {
    fn stop(&self, fatal: Fatal) {
        drop(self.fatal.try_send(fatal));
    }

    /// Runs blocking work off the async threads. `None` if it panicked.
    async fn blocking<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&App) -> T + Send + 'static,
    ) -> Option<T> {
        let bot = self.clone();
        tokio::task::spawn_blocking(move || work(&bot.app))
            .await
            .ok()
    }

    /// A picture that cannot be drawn is left out, so that the words still arrive.
    async fn draw(self: &Arc<Self>, attachments: Vec<Attachment>) -> Vec<File> {
        if attachments.is_empty() {
            return Vec::new();
        }
        let _renderer = self.renderers.acquire().await;
        self.blocking(|_| attachments.into_iter().map(Attachment::draw).collect())
            .await
            .unwrap_or_default()
    }
}
