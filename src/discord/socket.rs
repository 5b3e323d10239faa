//! One connection to the gateway, as typed frames.
//!
//! serenity's own shard runner tells neither of a resume nor of a close code, and its socket cannot be
//! read from outside. So this has a socket of its own, and takes the protocol's types from serenity.

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

#[derive(Deserialize)]
pub struct Frame {
    pub op: Opcode,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
    #[serde(rename = "d", default)]
    pub data: Value,
}

#[derive(Debug, thiserror::Error)]
pub enum SocketError {
    #[error("Discord closed it with the code {0} ({1:?})")]
    Closed(u16, String),
    #[error("it ended without a reason")]
    Ended,
    #[error(transparent)]
    Broken(#[from] Box<tungstenite::Error>),
}

impl Socket {
    pub async fn open(url: &str) -> Result<Self, SocketError> {
        let url = format!(
            "{}/?v={GATEWAY_VERSION}&encoding=json",
            url.trim_end_matches('/')
        );
        // A large server comes as one frame.
        let config = WebSocketConfig {
            max_message_size: None,
            max_frame_size: None,
            ..WebSocketConfig::default()
        };
        let (stream, _) = connect_async_with_config(url, Some(config), true)
            .await
            .map_err(Box::new)?;
        Ok(Self(stream))
    }

    /// It loses nothing if it is cancelled.
    pub async fn receive(&mut self) -> Result<Frame, SocketError> {
        loop {
            match self.0.next().await.transpose().map_err(Box::new)? {
                Some(Message::Text(text)) => match serde_json::from_str(&text) {
                    Ok(frame) => return Ok(frame),
                    // Never its text, which can hold a token.
                    Err(_) => tracing::warn!("a frame from the gateway was not understood"),
                },
                Some(Message::Close(Some(close))) => {
                    return Err(SocketError::Closed(close.code.into(), close.reason.into()));
                }
                Some(Message::Close(None)) | None => return Err(SocketError::Ended),
                Some(_) => {}
            }
        }
    }

    pub async fn send(&mut self, op: Opcode, data: Value) -> Result<(), SocketError> {
        let frame = json!({"op": op, "d": data}).to_string();
        Ok(self.0.send(frame.into()).await.map_err(Box::new)?)
    }

    /// This ends the session. Dropping the socket leaves that open, to be resumed.
    pub async fn log_off(mut self) {
        let close = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        drop(self.0.close(Some(close)).await);
    }
}
