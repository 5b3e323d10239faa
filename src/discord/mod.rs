//! The bot on Discord. The only user of serenity.

mod answer;
mod api;
mod inbound;
mod outbound;
mod register;
mod worker;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use lru::LruCache;
use serenity::all::{
    ClientBuilder, Context, EventHandler, GatewayError, GatewayIntents, Interaction, InteractionId, Ready,
};
use tokio::sync::{OnceCell, Semaphore};

use crate::app::App;
use crate::commands::{File, Reply};
use crate::config::{Config, Token};
use api::Api;

const REMEMBERED: NonZeroUsize = NonZeroUsize::new(4096).unwrap();

/// What ends the bot, because trying again cannot help.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected the token. Reset it under Bot in the Developer Portal, and put the new one in DISCORD_TOKEN"
    )]
    Token,
    #[error("Discord closed the connection for good: {0}")]
    Gateway(String),
    #[error("cannot start: {0}")]
    Start(String),
}

struct Bot {
    app: App,
    api: Api,
    /// Bounds the memory and the cores that pictures take.
    easels: Semaphore,
    /// Discord allows one answer to an interaction, however often it delivers it.
    answered: Mutex<LruCache<InteractionId, ()>>,
    registered: OnceCell<()>,
}

struct Events(Arc<Bot>);

#[serenity::async_trait]
impl EventHandler for Events {
    async fn ready(&self, _: Context, ready: Ready) {
        tracing::info!(bot = %ready.user.name, "connected to Discord");
        self.0.api.set_application(ready.application.id);
        self.0.registered.get_or_init(|| register::commands(&self.0.api, ready.application.id)).await;
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        answer::answer(&self.0, interaction).await;
    }
}

/// Runs the bot until it is told to stop.
pub fn run(app: App, config: &Config, token: &Token) -> Result<(), Fatal> {
    let runtime = tokio::runtime::Runtime::new().map_err(|error| Fatal::Start(error.to_string()))?;
    let result = runtime.block_on(async {
        let bot = Arc::new(Bot {
            app,
            api: Api::new(token, config.api_url.clone())?,
            easels: Semaphore::new(std::thread::available_parallelism().map_or(2, usize::from)),
            answered: Mutex::new(LruCache::new(REMEMBERED)),
            registered: OnceCell::new(),
        });
        tokio::select! {
            result = connect(&bot) => result,
            _ = tokio::signal::ctrl_c() => Ok(()),
        }
    });
    runtime.shutdown_background();
    result
}

async fn connect(bot: &Arc<Bot>) -> Result<(), Fatal> {
    let gateway = api::persist("asking for the gateway", || bot.api.channels.get_bot_gateway()).await?;
    let builder = ClientBuilder::new_with_http(bot.api.unlimited(), GatewayIntents::GUILDS);
    let mut client =
        builder.event_handler(Events(bot.clone())).await.map_err(|error| Fatal::Start(api::describe(&error)))?;
    // When its own request for the address fails, serenity falls back to Discord's real host.
    *client.ws_url.lock().await = gateway.url;
    tokio::spawn(worker::work(bot.clone(), client.shard_manager.clone(), gateway.shards.max(1) as usize));
    client.start_shards(gateway.shards.max(1)).await.map_err(|error| match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Fatal::Token,
        error => Fatal::Gateway(api::describe(&error)),
    })
}

impl Bot {
    /// Runs blocking work off the async threads. `None` if it panicked.
    async fn blocking<T: Send + 'static>(self: &Arc<Self>, work: impl FnOnce(&App) -> T + Send + 'static) -> Option<T> {
        let bot = self.clone();
        tokio::task::spawn_blocking(move || work(&bot.app)).await.ok()
    }

    /// A picture that cannot be drawn is left out, so that the words still arrive.
    async fn draw(self: &Arc<Self>, reply: &mut Reply) -> Vec<File> {
        let attachments = std::mem::take(&mut reply.attachments);
        if attachments.is_empty() {
            return Vec::new();
        }
        let _easel = self.easels.acquire().await;
        self.blocking(|_| attachments.into_iter().map(File::from).collect()).await.unwrap_or_default()
    }
}
