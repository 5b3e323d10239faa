use std::collections::VecDeque;
use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{APPLICATION, Discord, Shared, TOKEN, World};

pub const RESUME: &str = "/resume";
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// What a new socket never answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stall {
    Upgrade,
    Hello,
    /// Identify or Resume.
    Session,
    /// It sends Reconnect in place of Hello.
    Reconnect,
}

/// How the gateway behaves, and what it has seen.
#[derive(Default)]
pub struct Sockets {
    /// One for each of the next sockets.
    pub stalls: VecDeque<Stall>,
    pub ignore_heartbeats: bool,
    /// Only this shard's are ignored.
    pub dead_shard: Option<u64>,
    /// In milliseconds, if not Discord's usual.
    pub heartbeat_interval: Option<u64>,
    /// Changes each READY before it is sent.
    pub alter_ready: Option<fn(&mut Value)>,
    /// Closes every socket with this code, in place of a Hello.
    pub refuse_with: Option<u16>,
    pub opened: usize,
    pub heartbeats: usize,
    /// READY waits until there have been so many.
    pub ready_after: usize,
    held: Option<(Value, Session)>,
    /// The codes with which the bot has closed sockets.
    pub closed: Vec<u16>,
}

pub struct Session {
    frames: UnboundedSender<Message>,
    sequence: u64,
    /// Whether the bot has asked for large events to be compressed.
    compresses: bool,
}

impl Session {
    fn send(&self, payload: Value) {
        drop(self.frames.send(Message::text(payload.to_string())));
    }

    fn dispatch(&mut self, name: &str, data: Value) {
        self.sequence += 1;
        let payload = json!({"op": 0, "s": self.sequence, "t": name, "d": data});
        if !self.compresses || name != "GUILD_CREATE" {
            return self.send(payload);
        }
        let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
        serde_json::to_writer(&mut zlib, &payload).unwrap();
        drop(self.frames.send(Message::binary(zlib.finish().unwrap())));
    }

    fn close(&self, code: u16) {
        drop(self.frames.send(Message::Close(Some(CloseFrame {
            code,
            reason: "closed by the stand-in".into(),
        }))));
    }
}

impl World {
    /// Sends an event to the shard of `server`, if that is connected.
    pub fn dispatch(&mut self, server: u64, name: &str, data: Value) {
        if let Some(session) = self.sessions.get_mut(&((server >> 22) % self.shards)) {
            session.dispatch(name, data);
        }
    }

    /// Sends a bare opcode, such as 1 to ask for a heartbeat.
    pub fn send_op(&self, shard: u64, op: u64) {
        self.sessions[&shard].send(json!({"op": op, "d": null}));
    }

    /// Op 7. Nothing more is sent on the old socket.
    pub fn ask_to_reconnect(&mut self, shard: u64) {
        self.send_op(shard, 7);
        self.sessions.remove(&shard);
    }

    /// Closes a socket without giving a code.
    pub fn hang_up(&mut self, shard: u64) {
        let session = self.sessions.remove(&shard).unwrap();
        drop(session.frames.send(Message::Close(None)));
    }

    fn is_dead(&self, session: &Session) -> bool {
        let dead = self
            .sockets
            .dead_shard
            .and_then(|shard| self.sessions.get(&shard));
        dead.is_some_and(|dead| dead.frames.same_channel(&session.frames))
    }

    fn receive(&mut self, payload: &Value, mut session: Session, address: &str) {
        let data = &payload["d"];
        let shard = match payload["op"].as_u64() {
            Some(1) if self.sockets.ignore_heartbeats => return,
            Some(1) if self.is_dead(&session) => return,
            Some(1) => {
                self.sockets.heartbeats += 1;
                let own = self
                    .sessions
                    .values()
                    .find(|known| known.frames.same_channel(&session.frames));
                if data.as_u64() > own.map(|own| own.sequence) && own.is_some() {
                    self.violations.push(format!(
                        "a heartbeat names the event {data}, which was never sent"
                    ));
                }
                session.send(json!({"op": 11}));
                if let Some((payload, session)) = self.sockets.held.take() {
                    self.receive(&payload, session, address);
                }
                return;
            }
            Some(2) if self.sockets.heartbeats < self.sockets.ready_after => {
                self.sockets.held = Some((payload.clone(), session));
                return;
            }
            Some(2) if data["shard"][1].as_u64() < Some(self.shards) => return session.close(4011),
            Some(2 | 6) if !data["token"].as_str().unwrap().ends_with(TOKEN) => {
                return session.close(4004);
            }
            Some(2) => {
                self.logins += 1;
                session.compresses = data["compress"] == true;
                if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0
                    || data["shard"][1] != self.shards
                {
                    self.violations.push(format!(
                        "identified with {} as shard {}",
                        data["intents"], data["shard"]
                    ));
                }
                if let Some(code) = self.close_with {
                    return session.close(code);
                }
                let shard = data["shard"][0].as_u64().unwrap();
                let user =
                    json!({"id": APPLICATION.to_string(), "username": "Chartagon", "bot": true});
                let own = self
                    .servers
                    .iter()
                    .filter(|&server| (server >> 22) % self.shards == shard);
                let own: Vec<u64> = own.copied().collect();
                let guilds: Vec<_> = own
                    .iter()
                    .map(|server| json!({"id": server.to_string(), "unavailable": true}))
                    .collect();
                let mut ready = json!({"v": 10, "user": user, "guilds": guilds, "session_id": shard.to_string(), "shard": data["shard"],
                    "resume_gateway_url": format!("ws://{address}{RESUME}"), "application": {"id": APPLICATION.to_string(), "flags": 0}});
                if let Some(alter) = self.sockets.alter_ready {
                    alter(&mut ready);
                }
                session.dispatch("READY", ready);
                for server in own {
                    session.dispatch("GUILD_CREATE", self.server(server));
                }
                shard
            }
            Some(6) => {
                session.sequence = data["seq"].as_u64().unwrap();
                session.dispatch("RESUMED", json!({}));
                data["session_id"].as_str().unwrap().parse().unwrap()
            }
            _ => return,
        };
        self.sessions.insert(shard, session);
    }
}

impl Discord {
    pub fn drop_gateway(&self, code: u16) {
        self.world()
            .sessions
            .drain()
            .for_each(|(_, session)| session.close(code));
    }

    pub fn invalidate_sessions(&self) {
        self.world()
            .sessions
            .drain()
            .for_each(|(_, session)| session.send(json!({"op": 9, "d": false})));
    }
}

pub(super) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    uri: axum::http::Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let stall = shared.change(|world| {
        world.sockets.opened += 1;
        world.sockets.stalls.pop_front()
    });
    if stall == Some(Stall::Upgrade) {
        return std::future::pending().await;
    }
    upgrade
        .on_upgrade(move |socket| converse(shared, socket, stall, uri.path().starts_with(RESUME)))
}

async fn converse(shared: Arc<Shared>, mut socket: WebSocket, stall: Option<Stall>, resumes: bool) {
    let link = shared.change(|world| world.link);
    let (frames, mut outgoing) = unbounded_channel();
    let session = || Session {
        frames: frames.clone(),
        sequence: 0,
        compresses: false,
    };
    if let Some(code) = shared.change(|world| world.sockets.refuse_with) {
        session().close(code);
    } else if stall == Some(Stall::Reconnect) {
        session().send(json!({"op": 7, "d": null}));
    } else if stall != Some(Stall::Hello) {
        let interval = shared.change(|world| world.sockets.heartbeat_interval.unwrap_or(41_250));
        session().send(json!({"op": 10, "d": {"heartbeat_interval": interval}}));
    }
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                link.carry(0).await;
                drop(socket.send(frame).await);
            }
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(text))) => {
                    let payload: Value = serde_json::from_str(&text).unwrap();
                    if payload["op"] == if resumes { 2 } else { 6 } {
                        shared.change(|world| world.violations.push(format!("op {} at the wrong address", payload["op"])));
                    }
                    if stall.is_none() || (stall == Some(Stall::Session) && payload["op"] == 1) {
                        shared.change(|world| world.receive(&payload, session(), &shared.address));
                    }
                }
                Some(Ok(Message::Close(Some(frame)))) => shared.change(|world| world.sockets.closed.push(frame.code)),
                Some(Ok(_)) => {}
                _ => break,
            }
        }
    }
    shared.change(|world| {
        world
            .sessions
            .retain(|_, session| !session.frames.same_channel(&frames))
    });
}
