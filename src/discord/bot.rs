use std::collections::HashSet;
use std::fmt::Display;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::Value;
use serenity::all::InteractionId;
use tokio::sync::{OnceCell, mpsc};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::Api;
use super::connection::Connection;
use super::fatal::FatalError;
use super::health::Health;
use super::layouts::LayoutCache;
use super::message::DrawnMessage;
use super::rest::{Class, Request, RestError};
use crate::app::{App, CommandIds, Lane, LaneFull, Lanes, SharedWork};
use crate::cache::Cache;
use crate::config::{Config, Token};
use crate::play::{ServerId, UserId};
use crate::view::{Block, Message};

/// What all of the bot's tasks share.
pub struct Bot {
    pub app: App,
    pub api: Api,
    pub health: Arc<Health>,
    pub connection: Connection,
    pub layouts: LayoutCache,
    /// Its own user, and the servers that its sessions began with.
    pub user: OnceLock<UserId>,
    pub known_servers: Mutex<HashSet<ServerId>>,
    /// Discord sends what is done in them to the first shard.
    pub takes_direct_messages: bool,
    pub lanes: Lanes,
    /// Replays and reviews.
    pub extras: SharedWork<DrawnMessage>,
    /// Discord allows one answer to an interaction, however often it delivers it.
    pub answered: Cache<InteractionId, (), 4096>,
    pub registered: OnceCell<Arc<CommandIds>>,
    /// What a shutdown waits for.
    pub in_flight: TaskTracker,
    pub stopping: CancellationToken,
    fatal: mpsc::Sender<FatalError>,
}

impl Bot {
    pub fn new(
        app: App,
        config: &Config,
        token: &Token,
        fatal: mpsc::Sender<FatalError>,
    ) -> Result<Self, FatalError> {
        Ok(Self {
            app,
            api: Api::new(token, config)?,
            health: Arc::default(),
            connection: Connection::default(),
            layouts: LayoutCache::default(),
            user: OnceLock::new(),
            known_servers: Mutex::default(),
            takes_direct_messages: config.shards.is_none_or(|shards| shards.first == 0),
            lanes: Lanes::new().map_err(|error| FatalError::Start(error.to_string()))?,
            extras: SharedWork::default(),
            answered: Cache::default(),
            registered: OnceCell::new(),
            in_flight: TaskTracker::new(),
            stopping: CancellationToken::new(),
            fatal,
        })
    }

    pub fn stop(&self, fatal: FatalError) {
        drop(self.fatal.try_send(fatal));
    }

    /// Runs work on the store off the async threads. `None` if it panicked.
    pub async fn blocking<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&App) -> T + Send + 'static,
    ) -> Option<T> {
        let bot = self.clone();
        tokio::task::spawn_blocking(move || work(&bot.app))
            .await
            .ok()
    }

    /// For work that nobody is waiting to hear about. Logs its failure.
    pub async fn record<E: Display>(
        self: &Arc<Self>,
        work: impl FnOnce(&App, Timestamp) -> Result<(), E> + Send + 'static,
    ) {
        let logged = |app: &App| {
            if let Err(error) = work(app, Timestamp::now()) {
                tracing::error!(%error, "background work failed");
            }
        };
        self.blocking(logged).await;
    }

    /// A picture that cannot be drawn is left out, so that the words still arrive.
    pub async fn draw(&self, message: Message) -> Result<DrawnMessage, LaneFull> {
        let words = DrawnMessage::undrawn(message.clone());
        if !message.blocks.iter().any(Block::is_file) {
            return Ok(words);
        }
        let queued = self
            .lanes
            .queue(Lane::Boards, None, || DrawnMessage::draw(message))?;
        Ok(queued.result().await.unwrap_or(words))
    }

    /// Logs and counts a failure.
    pub async fn request(&self, what: &str, request: &Request<'_>) -> Result<Value, RestError> {
        let outcome = self.api.rest.send(request).await;
        if let Err(error) = &outcome {
            self.health.failures.fetch_add(1, Relaxed);
            match error.class() {
                Class::BadBody => {
                    tracing::error!(%error, "{what} was malformed; please report this")
                }
                // An interaction's token is its own.
                Class::BadToken if request.is_limited() => self.stop(FatalError::Token),
                _ => tracing::warn!(%error, "{what} failed"),
            }
        }
        outcome
    }
}
