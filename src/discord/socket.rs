//! One connection of one shard, run by serenity in a future that can be dropped.
//!
//! serenity's own `Client` cannot do that: it can stop a shard only by asking it, and a shard that
//! is stalled in a connect never hears.

use std::sync::Arc;

use serenity::all::{
    GatewayIntents, Http, RawEventHandler, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::{mpsc, watch};
use tracing::instrument::WithSubscriber;

use super::pulse::Sign;
use super::signs;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

pub struct Sockets {
    http: Arc<Http>,
    handler: Arc<dyn RawEventHandler>,
    /// A runner has to have one. It is given no address, so it can start nothing by itself.
    manager: Arc<ShardManager>,
    shard_count: u32,
}

impl Sockets {
    pub fn new(http: Http, handler: impl RawEventHandler + 'static, shard_count: u32) -> Self {
        let http = Arc::new(http);
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: shard_count,
            ws_url: Arc::default(),
            http: http.clone(),
            intents: INTENTS,
            presence: None,
        });
        Self {
            http,
            handler: Arc::new(handler),
            manager,
            shard_count,
        }
    }

    /// Connects, logs in and resumes until the session is over. Logs off once `closing` is true.
    pub async fn run(
        &self,
        shard: u32,
        url: String,
        signs: mpsc::UnboundedSender<Sign>,
        mut closing: watch::Receiver<bool>,
    ) -> serenity::Result<()> {
        let info = ShardInfo {
            id: ShardId(shard),
            total: self.shard_count,
        };
        let url = Arc::new(url.into());
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![self.handler.clone()],
            manager: self.manager.clone(),
            shard: Shard::new(url, self.http.token(), info, INTENTS, None).await?,
            http: self.http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let watcher = signs::watcher(signs, messenger.clone());
        let log_off = async {
            let _ = closing.wait_for(|&closing| closing).await;
            messenger.send_to_shard(ShardRunnerMessage::Shutdown(info.id, 1000));
            std::future::pending().await
        };
        tokio::select! {
            ended = runner.run().with_subscriber(watcher) => ended,
            never = log_off => never,
        }
    }
}
