//! One connection of one shard, run by serenity in a future that can be dropped.
//!
//! serenity's own `Client` cannot do that: it can stop a shard only by asking it, and a shard that
//! is stalled in a connect never hears.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use serde_json::json;
use serenity::all::{
    GatewayIntents, Http, Opcode, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::{Notify, mpsc};
use tokio_util::sync::CancellationToken;
use tracing::instrument::WithSubscriber;

use super::events::Events;
use super::spans;
use super::watchdog::SocketEvent;
use crate::play;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// Discord takes 120 messages a minute on a connection.
const BETWEEN_HEARTBEATS: Duration = Duration::from_secs(2);

pub struct Sockets {
    http: Arc<Http>,
    events: Events,
    /// A runner has to have one. It is given no address, so it can start nothing by itself.
    manager: Arc<ShardManager>,
}

impl Sockets {
    pub fn new(http: Http, events: Events) -> Self {
        let http = Arc::new(http);
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: http.clone(),
            intents: INTENTS,
            presence: None,
        });
        Self {
            http,
            events,
            manager,
        }
    }

    /// Connects, logs in and resumes until the session is over. Logs off once the bot is `stopping`.
    pub async fn run(
        &self,
        shard: play::Shard,
        url: String,
        activity: mpsc::UnboundedSender<SocketEvent>,
        heartbeat: &Notify,
        stopping: &CancellationToken,
    ) -> serenity::Result<()> {
        let info = ShardInfo {
            id: ShardId(shard.id),
            total: shard.count,
        };
        let url = Arc::new(url.into());
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: self.manager.clone(),
            shard: Shard::new(url, self.http.token(), info, INTENTS, None).await?,
            http: self.http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let watcher = spans::watcher(activity.clone(), messenger.clone());
        // An event handler would get each in a task of its own, and so in any order.
        let events = serenity::collector::collect(&messenger, |event| Some(event.clone()));
        let sequence = AtomicU64::new(0);
        let mut receive = pin!(events.for_each(|event| {
            sequence.fetch_add(1, Relaxed);
            self.events.receive(event);
            std::future::ready(())
        }));
        let beat = async {
            loop {
                heartbeat.notified().await;
                let frame = json!({"op": Opcode::Heartbeat, "d": sequence.load(Relaxed)});
                messenger.websocket_message(frame.to_string().into());
                let _ = activity.send(SocketEvent::Heartbeat);
                tokio::time::sleep(BETWEEN_HEARTBEATS).await;
            }
        };
        let log_off = async {
            stopping.cancelled().await;
            messenger.send_to_shard(ShardRunnerMessage::Shutdown(info.id, 1000));
            std::future::pending().await
        };
        let ended = tokio::select! {
            biased;
            ended = runner.run().with_subscriber(watcher) => ended,
            () = &mut receive => return Ok(()),
            never = beat => never,
            never = log_off => never,
        };
        // The last events can have come with the end.
        receive.now_or_never();
        ended
    }
}
