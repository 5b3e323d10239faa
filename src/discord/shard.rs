//! One login of one shard. serenity holds the connection, sends its heartbeats, resumes it and parses
//! its events. This watches it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use parking_lot::Mutex;
use serde_json::json;
use serenity::all::{
    ConnectionStage, Context, Event, GatewayError, GatewayIntents, Http, Opcode, RawEventHandler,
    ShardId, ShardManager, ShardManagerOptions, ShardMessenger,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::bot::Bot;
use super::events::{Dispatch, Events};
use super::fatal::FatalError;
use super::watchdog::{Liveness, Watchdog};
use crate::play::Shard;

pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// How often the connection is judged.
const CHECK: Duration = Duration::from_millis(250);
/// A stalled socket cannot log off.
const LOG_OFF: Duration = Duration::from_secs(2);

/// How far a login got before it was lost.
#[derive(Clone, Copy, PartialEq)]
pub enum Reached {
    Nothing,
    /// Nothing came on it that serenity passes on.
    Socket,
    Login,
}

/// Runs until only a new login can help.
pub async fn hold(bot: &Arc<Bot>, shard: Shard, url: &str) -> Result<Reached, FatalError> {
    tracing::info!(shard = shard.id, "logging in");
    let logs_off = bot.in_flight.token();
    let address = Arc::new(tokio::sync::Mutex::new(url.to_owned()));
    let listener = Arc::new(Listener {
        address: address.clone(),
        events: Events(bot.clone()),
        runtime: Handle::current(),
        session: Mutex::new(Session {
            watchdog: Watchdog::new(Instant::now()),
            sequence: None,
        }),
    });
    let (thread, _ends_thread) =
        own_thread().map_err(|error| FatalError::Start(error.to_string()))?;
    let options = ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![listener.clone()],
        shard_index: shard.id,
        shard_init: 1,
        shard_total: shard.count,
        ws_url: address.clone(),
        // Only its token is used.
        http: Arc::new(Http::new(bot.api.token.reveal())),
        intents: INTENTS,
        presence: None,
    };
    let (manager, mut refusals) = {
        let _spawns_there = thread.enter();
        ShardManager::new(options)
    };
    manager
        .initialize()
        .map_err(|error| FatalError::Start(error.to_string()))?;
    let watch = Watch {
        bot,
        shard,
        manager: &manager,
        session: &listener.session,
    };
    let outcome = tokio::select! {
        reached = watch.until_lost(&address) => Some(Ok(reached)),
        Some(Err(refusal)) = refusals.next() => Some(Err(match refusal {
            GatewayError::InvalidAuthentication => FatalError::Token,
            _ => FatalError::INTENTS,
        })),
        () = bot.stopping.cancelled() => None,
    };
    watch.report(Liveness::Lost);
    let Some(outcome) = outcome else {
        let _ = timeout(LOG_OFF, manager.shutdown_all()).await;
        drop(logs_off);
        return std::future::pending().await;
    };
    outcome
}

/// serenity gives each event a task, and only on one thread do those keep their order. Dropping the
/// sender ends all that runs there, which is the one way to stop a connect that hangs.
fn own_thread() -> std::io::Result<(Handle, oneshot::Sender<Infallible>)> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    let (end, ended) = oneshot::channel();
    std::thread::Builder::new()
        .name("gateway".into())
        .spawn(move || runtime.block_on(ended))?;
    Ok((handle, end))
}

struct Session {
    watchdog: Watchdog,
    /// Discord numbers events from 1, and serenity keeps its own count to itself.
    sequence: Option<u64>,
}

struct Listener {
    /// Where serenity connects.
    address: Arc<tokio::sync::Mutex<String>>,
    events: Events,
    /// The rest of the bot's.
    runtime: Handle,
    session: Mutex<Session>,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        let dispatch = Dispatch::from(event);
        {
            let mut session = self.session.lock();
            session.watchdog.note_event(Instant::now());
            *session.sequence.get_or_insert(0) += 1;
        }
        let resume_at = match &dispatch {
            Dispatch::Other(_, data) => data["resume_gateway_url"].as_str().map(str::to_owned),
            _ => None,
        };
        self.events.follow(&dispatch);
        self.runtime.spawn(self.events.clone().handle(dispatch));
        if let Some(url) = resume_at {
            // The lock is fair, so this comes before any resume.
            *self.address.lock().await = url;
        }
    }
}

struct Watch<'a> {
    bot: &'a Bot,
    shard: Shard,
    manager: &'a ShardManager,
    session: &'a Mutex<Session>,
}

impl Watch<'_> {
    async fn until_lost(&self, address: &tokio::sync::Mutex<String>) -> Reached {
        let mut locked = None;
        let mut last_latency = None;
        let why = loop {
            sleep(CHECK).await;
            let runners = self.manager.runners.lock().await;
            let runner = runners.get(&ShardId(self.shard.id));
            match runner {
                Some(runner) => {
                    let is_answered =
                        std::mem::replace(&mut last_latency, runner.latency) != runner.latency;
                    self.check(runner.stage, is_answered, &runner.runner_tx);
                    // serenity connects only while the address is unlocked. So it can resume, but not log in.
                    drop(locked.take());
                    locked = Some(address.lock().await);
                }
                None if locked.is_some() => break "the session has ended",
                None => {}
            }
            let verdict = self.session.lock().watchdog.verdict(Instant::now());
            match verdict {
                Liveness::Lost => break "Discord has stopped answering",
                verdict => self.report(verdict),
            }
        };
        tracing::warn!(
            shard = self.shard.id,
            "the connection is lost, as {why}; making a new one"
        );
        let reached = match (self.session.lock().watchdog.has_heard(), &locked) {
            (true, _) => Reached::Login,
            (false, Some(_)) => Reached::Socket,
            (false, None) => Reached::Nothing,
        };
        // It stays locked, or serenity would begin a login of its own before its thread has ended.
        std::mem::forget(locked);
        reached
    }

    /// A heartbeat also ends serenity's endless reading of a socket that has been closed.
    fn check(&self, stage: ConnectionStage, is_answered: bool, messenger: &ShardMessenger) {
        let now = Instant::now();
        let mut session = self.session.lock();
        session.watchdog.is_resuming = stage == ConnectionStage::Resuming;
        if is_answered {
            session.watchdog.note_answer(now);
        }
        let is_wanted = self.bot.connection.wants_heartbeat(self.shard);
        if session.watchdog.take_heartbeat(is_wanted, now) {
            let heartbeat = json!({"op": Opcode::Heartbeat, "d": session.sequence});
            messenger.websocket_message(heartbeat.to_string().into());
        }
    }

    fn report(&self, verdict: Liveness) {
        let Self { bot, shard, .. } = *self;
        let heard = self.session.lock().watchdog.heard;
        if verdict == Liveness::Live {
            if bot.connection.set_live(shard, heard) {
                tracing::info!(shard = shard.id, "the gateway is up");
            }
        } else if bot.connection.set_deaf(shard, heard) && !bot.stopping.is_cancelled() {
            tracing::info!(
                shard = shard.id,
                "the gateway is down, so clocks stand still"
            );
        }
    }
}
