//! The bot on Discord. The only user of serenity.

mod announce;
mod answer;
mod api;
mod arrival;
mod bot;
mod connection;
pub mod doctor;
mod events;
mod fatal;
mod gateway;
mod health;
mod inbound;
mod install;
mod json;
mod layouts;
mod logins;
mod markdown;
mod members;
mod mend;
mod message;
mod post;
mod probe;
mod register;
mod reply;
mod responder;
mod rest;
mod shard;
mod threads;
mod waiting;
mod watchdog;
mod worker;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use crate::app::App;
use crate::config::{Config, Token};
use bot::Bot;
pub use fatal::FatalError;

const SHUTDOWN_GRACE: Duration = Duration::from_secs(15);
/// They write in turn and only share the wait for the disk, while each keeps over 1 MB of heap.
const STORE_THREADS: usize = 16;

/// Runs the bot until it is told to stop.
pub fn run(app: App, config: &Config, token: &Token) -> Result<(), FatalError> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(STORE_THREADS)
        .enable_all()
        .build()
        .map_err(|error| FatalError::Start(error.to_string()))?;
    let result = runtime.block_on(serve(app, config, token));
    runtime.shutdown_background();
    result
}

async fn serve(app: App, config: &Config, token: &Token) -> Result<(), FatalError> {
    let (fatal, mut fatals) = mpsc::channel(1);
    let bot = Arc::new(Bot::new(app, config, token, fatal)?);
    if let Some(address) = config.health_address {
        bot.health.clone().serve(address).await?;
    }
    // It outlives the rest, so that the shards can log off.
    let gateway = tokio::spawn(gateway::stay_connected(bot.clone(), config.shards));
    let result = tokio::select! {
        result = told_to_stop() => result.map_err(|error| FatalError::Start(error.to_string())),
        ended = gateway => ended.unwrap_or_else(|panic| Err(FatalError::Start(panic.to_string()))),
        Some(fatal) = fatals.recv() => Err(fatal),
        never = worker::work(&bot) => match never {},
    };
    if result.is_ok() {
        tracing::info!("finishing what is in flight");
    }
    bot.stopping.cancel();
    bot.in_flight.close();
    let _ = tokio::time::timeout(SHUTDOWN_GRACE, bot.in_flight.wait()).await;
    result
}

/// Does nothing until it is told to stop.
pub fn stand_by() -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(told_to_stop())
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
