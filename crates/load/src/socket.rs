use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// The token of a caller who is not signed in.
pub const NO_TOKEN: &str = "";

/// The status of a refusal that passes, after which a client tries again.
pub const UNAVAILABLE: u16 = 503;

/// A WebSocket on loopback. It answers pings only while it is being read.
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(port: u16, path: &str, token: &str) -> Result<Socket> {
        let mut request = format!("ws://127.0.0.1:{port}/{path}").into_client_request()?;
        if token != NO_TOKEN {
            request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Socket(connect_async_with_config(request, Some(config), true).await?.0))
    }

    pub async fn send_text(&mut self, text: impl Into<Utf8Bytes>) -> Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }

    pub async fn send(&mut self, message: &impl Serialize) -> Result<()> {
        self.send_text(serde_json::to_string(message)?).await
    }

    /// The next message. Nothing is lost if the wait is cancelled.
    pub async fn text(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the socket closed")?? {
                return Ok(text);
            }
        }
    }

    /// The next of Plummet's messages with this `type`. A refusal on the way is an error.
    pub async fn next_of(&mut self, kind: &str) -> Result<Value> {
        loop {
            let message: Value = serde_json::from_str(&self.text().await?)?;
            ensure!(message["type"] != "error", "a message was refused: {message}");
            if message["type"] == kind {
                return Ok(message);
            }
        }
    }
}
