//! Asking the gateway why it closes a connection, which serenity only logs. No event is taken from it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::shard::INTENTS;
use crate::config::Token;
use crate::play::Shard;

const ANSWER_WITHIN: Duration = Duration::from_secs(10);

/// A socket that has had its Hello.
pub struct Probe(WebSocketStream<MaybeTlsStream<TcpStream>>);

#[derive(Debug, thiserror::Error)]
pub enum ProbeError {
    #[error("Discord closed it with the code {0} ({1:?})")]
    Closed(u16, String),
    #[error("it did not begin with Hello")]
    NoHello,
    #[error("it does not answer, as happens where a firewall blocks WebSockets")]
    Silent(#[from] tokio::time::error::Elapsed),
    #[error("it cannot be reached ({0})")]
    Broken(#[from] Box<tungstenite::Error>),
}

impl Probe {
    pub async fn open(url: &str) -> Result<Self, ProbeError> {
        let url = format!(
            "{}/?v={GATEWAY_VERSION}&encoding=json",
            url.trim_end_matches('/')
        );
        let (socket, _) = timeout(ANSWER_WITHIN, connect_async(url))
            .await?
            .map_err(Box::new)?;
        let mut probe = Self(socket);
        let first: Value = serde_json::from_slice(&probe.receive().await?).unwrap_or_default();
        if first["op"] == json!(Opcode::Hello) {
            Ok(probe)
        } else {
            Err(ProbeError::NoHello)
        }
    }

    /// If that works, it logs off again.
    pub async fn log_in(mut self, token: &Token, shard: Shard) -> Result<(), ProbeError> {
        let properties =
            json!({"os": std::env::consts::OS, "browser": "chartagon", "device": "chartagon"});
        let identity = json!({"token": token.reveal(), "intents": INTENTS, "shard": [shard.id, shard.count], "properties": properties});
        let frame = json!({"op": Opcode::Identify, "d": identity});
        self.0
            .send(frame.to_string().into())
            .await
            .map_err(Box::new)?;
        self.receive().await?;
        let normal = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        Ok(self.0.close(Some(normal)).await.map_err(Box::new)?)
    }

    async fn receive(&mut self) -> Result<Vec<u8>, ProbeError> {
        match timeout(ANSWER_WITHIN, self.0.next())
            .await?
            .transpose()
            .map_err(Box::new)?
        {
            Some(Message::Close(Some(close))) => {
                Err(ProbeError::Closed(close.code.into(), close.reason.into()))
            }
            message => Ok(message.map(Message::into_data).unwrap_or_default()),
        }
    }
}
