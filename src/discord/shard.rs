//! One shard's talk with the gateway: logging in or resuming, heartbeats, and events.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use serenity::all::GatewayIntents;
use serenity::constants::{Opcode, close_codes};
use tokio::sync::Notify;
use tokio::time::{Interval, MissedTickBehavior, interval_at, sleep, timeout};

use super::bot::Bot;
use super::events::Events;
use super::fatal::FatalError;
use super::socket::{Frame, Socket, SocketError};
use super::watchdog::{HANDSHAKE, Verdict, Watchdog};
use crate::play::Shard;

/// How often a quiet connection is judged.
const CHECK: Duration = Duration::from_millis(500);
/// Discord takes 120 messages a minute on a connection.
const BETWEEN_HEARTBEATS: Duration = Duration::from_secs(2);
/// A stalled socket cannot log off.
const LOG_OFF: Duration = Duration::from_secs(2);

pub struct ShardTalk {
    bot: Arc<Bot>,
    shard: Shard,
    /// Notified when a deadline waits for the shard to show life.
    heartbeat_wanted: Arc<Notify>,
    session: Option<Session>,
    /// Of the last event.
    sequence: Option<u64>,
}

struct Session {
    id: String,
    resume_url: String,
}

/// Why a connection has ended.
#[derive(Debug, thiserror::Error)]
enum End {
    #[error(transparent)]
    Socket(#[from] SocketError),
    #[error("Discord has stopped answering")]
    Silence,
    #[error("Discord has asked for a new one")]
    Reconnect,
    #[error("the session has ended")]
    InvalidSession,
}

impl ShardTalk {
    pub fn new(bot: Arc<Bot>, shard: Shard) -> Self {
        Self {
            heartbeat_wanted: bot.connection.add(shard),
            bot,
            shard,
            session: None,
            sequence: None,
        }
    }

    pub fn id(&self) -> u32 {
        self.shard.id
    }

    pub fn can_resume(&self) -> bool {
        self.session.is_some()
    }

    /// Runs one connection until it is lost, or the bot stops. A new session is begun at `url`, which
    /// is told to `logging_in`.
    pub async fn connect(&mut self, url: &str, logging_in: impl Fn()) -> Result<(), FatalError> {
        let mut watchdog = Watchdog::new(Instant::now());
        let end = self.converse(url, &mut watchdog, logging_in).await;
        self.report(Verdict::Lost, watchdog.heard);
        let Err(end) = end else { return Ok(()) };
        let is_over = match &end {
            End::Socket(SocketError::Closed(code, _)) => ends_session(*code, &end)?,
            End::InvalidSession => true,
            _ => false,
        };
        // A resume that has come to nothing is not tried again.
        if is_over || !watchdog.has_worked {
            self.session = None;
        }
        match end {
            End::Reconnect => tracing::info!(
                shard = self.shard.id,
                "Discord has asked for a new connection"
            ),
            end => tracing::warn!(
                shard = self.shard.id,
                "the connection is lost, as {end}; making a new one"
            ),
        }
        Ok(())
    }

    async fn converse(
        &mut self,
        url: &str,
        watchdog: &mut Watchdog,
        logging_in: impl Fn(),
    ) -> Result<(), End> {
        let (stopping, wanted) = (self.bot.stopping.clone(), self.heartbeat_wanted.clone());
        let greet = async {
            let mut socket = Socket::open(
                self.session
                    .as_ref()
                    .map_or(url, |session| &session.resume_url),
            )
            .await?;
            let hello = socket.receive().await?;
            self.introduce(&mut socket, logging_in).await?;
            Ok::<_, End>((socket, heartbeats(&hello)))
        };
        let Some(greeted) = stopping
            .run_until_cancelled(timeout(HANDSHAKE, greet))
            .await
        else {
            return Ok(());
        };
        let (mut socket, mut heartbeats) = greeted.map_err(|_| End::Silence)??;
        let mut rest_until = Instant::now();
        loop {
            let beats = tokio::select! {
                // The socket is read before it is judged, in case it is this process that was slow.
                biased;
                () = stopping.cancelled() => {
                    let _ = timeout(LOG_OFF, socket.log_off()).await;
                    return Ok(());
                }
                _ = heartbeats.tick() => true,
                frame = socket.receive() => self.follow(frame?, watchdog)?,
                () = wanted.notified(), if Instant::now() >= rest_until => true,
                () = sleep(CHECK) => false,
            };
            if beats {
                let beat = socket.send(Opcode::Heartbeat, json!(self.sequence));
                timeout(HANDSHAKE, beat).await.map_err(|_| End::Silence)??;
                watchdog.note_heartbeat(Instant::now());
                rest_until = Instant::now() + BETWEEN_HEARTBEATS;
            }
            match watchdog.verdict(Instant::now()) {
                Verdict::Lost => return Err(End::Silence),
                verdict => self.report(verdict, watchdog.heard),
            }
        }
    }

    async fn introduce(
        &mut self,
        socket: &mut Socket,
        logging_in: impl Fn(),
    ) -> Result<(), SocketError> {
        let token = self.bot.api.token.reveal();
        if let Some(session) = &self.session {
            return socket
                .send(
                    Opcode::Resume,
                    json!({"token": token, "session_id": session.id, "seq": self.sequence}),
                )
                .await;
        }
        tracing::info!(shard = self.shard.id, "logging in");
        logging_in();
        self.sequence = None;
        let properties =
            json!({"os": std::env::consts::OS, "browser": "chartagon", "device": "chartagon"});
        let identity = json!({"token": token, "intents": GatewayIntents::GUILDS, "shard": [self.shard.id, self.shard.count], "properties": properties});
        socket.send(Opcode::Identify, identity).await
    }

    /// Returns whether Discord wants a heartbeat at once.
    fn follow(
        &mut self,
        Frame {
            op,
            sequence,
            event,
            data,
        }: Frame,
        watchdog: &mut Watchdog,
    ) -> Result<bool, End> {
        watchdog.note_frame(op == Opcode::Dispatch, Instant::now());
        self.sequence = sequence.or(self.sequence);
        match (op, event) {
            (Opcode::Dispatch, Some(event)) => {
                if event == "READY" {
                    let text = |field: &str| data[field].as_str().map(str::to_owned);
                    self.session = text("session_id")
                        .zip(text("resume_gateway_url"))
                        .map(|(id, resume_url)| Session { id, resume_url });
                }
                Events(self.bot.clone()).receive(event, data);
            }
            (Opcode::InvalidSession, _) if data != true => return Err(End::InvalidSession),
            (Opcode::Reconnect | Opcode::InvalidSession, _) => return Err(End::Reconnect),
            _ => {}
        }
        Ok(op == Opcode::Heartbeat)
    }

    fn report(&self, verdict: Verdict, heard: Instant) {
        let (connection, shard) = (&self.bot.connection, self.shard);
        if verdict == Verdict::Live {
            if connection.set_live(shard, heard) {
                tracing::info!(shard = shard.id, "the gateway is up");
            }
        } else if connection.set_deaf(shard, heard) && !self.bot.stopping.is_cancelled() {
            tracing::info!(
                shard = shard.id,
                "the gateway is down, so clocks stand still"
            );
        }
    }
}

/// Discord wants the first after a random part of the interval.
fn heartbeats(hello: &Frame) -> Interval {
    let millis = hello.data["heartbeat_interval"].as_u64().unwrap_or(41_250);
    let every = Duration::from_millis(millis.clamp(100, 3_600_000));
    let mut heartbeats = interval_at(
        (Instant::now() + every.mul_f64(rand::random())).into(),
        every,
    );
    heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    heartbeats
}

/// After some codes, Discord takes no new connection either.
fn ends_session(code: u16, end: &End) -> Result<bool, FatalError> {
    use close_codes::*;
    const INVALID_API_VERSION: u16 = 4012;
    let fatal = match code {
        AUTHENTICATION_FAILED => FatalError::Token,
        INVALID_SHARD | SHARDING_REQUIRED => FatalError::Shards,
        INVALID_API_VERSION => {
            FatalError::Gateway("it no longer speaks this version of its API".into())
        }
        INVALID_GATEWAY_INTENTS | DISALLOWED_GATEWAY_INTENTS => {
            FatalError::Gateway("it refuses the bot's intents".into())
        }
        _ => return Ok([NOT_AUTHENTICATED, INVALID_SEQUENCE, SESSION_TIMEOUT].contains(&code)),
    };
    tracing::error!("the connection is lost, as {end}");
    Err(fatal)
}
