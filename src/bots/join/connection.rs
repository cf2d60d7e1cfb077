//! One socket to an arcade, which carries its routes too.

use std::collections::VecDeque;
use std::fmt;
use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{HandshakeError, Message, WebSocket};

use super::address::Address;
use crate::bots::quote;

const CONNECT_WITHIN: Duration = Duration::from_secs(10);
/// The server sends a heartbeat every 15 s.
const LONGEST_SILENCE: Duration = Duration::from_secs(35);

/// The arcade's refusal or, with the status 503 and no code, its absence.
#[derive(Debug, Deserialize)]
pub struct Problem {
    pub status: u16,
    pub code: String,
    detail: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.detail.replace(char::is_control, ""))
    }
}

impl std::error::Error for Problem {}

/// Whether a new connection may fare better.
pub fn is_temporary(error: &anyhow::Error) -> bool {
    error.downcast_ref::<Problem>().is_some_and(|it| it.status >= 500 || it.status == 429)
}

pub fn has_code(error: &anyhow::Error, code: &str) -> bool {
    error.downcast_ref::<Problem>().is_some_and(|it| it.code == code)
}

pub fn refusal(problem: Value) -> anyhow::Error {
    serde_json::from_value::<Problem>(problem).map_or_else(Into::into, Into::into)
}

fn lost(cause: impl fmt::Display) -> anyhow::Error {
    Problem { status: 503, code: String::new(), detail: cause.to_string() }.into()
}

pub struct Connection {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    /// The same connection, for setting its time limits.
    stream: TcpStream,
    /// Messages that came while a reply was awaited.
    unread: VecDeque<Value>,
    heard_at: Instant,
}

impl Connection {
    pub fn open(address: &Address, token: Option<&str>) -> Result<Connection> {
        let url = &address.socket;
        let unreachable = || format!("cannot reach the arcade at {}", url.authority());
        let mut request = url.as_str().into_client_request()?;
        if let Some(token) = token {
            request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
        }
        let places = url.socket_addrs(|| None).map_err(lost).with_context(unreachable)?;
        let mut stream = Err(lost("it has no address"));
        for place in &places {
            stream =
                stream.or_else(|_| TcpStream::connect_timeout(place, CONNECT_WITHIN).map_err(lost));
        }
        let stream = stream.with_context(unreachable)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(CONNECT_WITHIN))?;
        stream.set_write_timeout(Some(CONNECT_WITHIN))?;
        let socket = match tungstenite::client_tls(request, stream.try_clone()?) {
            Ok((socket, _)) => socket,
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                let (status, body) = (answer.status(), answer.into_body().unwrap_or_default());
                let other = |_| Problem {
                    status: status.as_u16(),
                    code: String::new(),
                    detail: format!(
                        "{url} answered {status}, and may not be an arcade: {}",
                        quote(&body)
                    ),
                };
                return Err(serde_json::from_slice(&body).unwrap_or_else(other).into());
            }
            Err(error) => return Err(lost(error).context(unreachable())),
        };
        Ok(Connection { socket, stream, unread: VecDeque::new(), heard_at: Instant::now() })
    }

    pub fn send(&mut self, message: Value) -> Result<()> {
        self.socket.send(Message::text(message.to_string())).map_err(lost)
    }

    /// The next message, if one comes in time.
    pub fn next(&mut self, within: Duration) -> Result<Option<Value>> {
        self.unread.pop_front().map_or_else(|| self.read(within), |message| Ok(Some(message)))
    }

    /// Calls a route, whose `path` follows `/api/v1/`. A refusal is a [`Problem`].
    pub fn call(&mut self, method: &str, path: &str, body: Value) -> Result<Value> {
        let path = format!("/api/v1/{path}");
        self.send(
            json!({ "type": "request", "id": 0, "method": method, "path": path, "body": body }),
        )?;
        loop {
            match self.read(LONGEST_SILENCE)? {
                Some(mut reply) if reply["type"] == "reply" => {
                    let body = reply["body"].take();
                    return if reply["status"].as_u64() < Some(300) {
                        Ok(body)
                    } else {
                        Err(refusal(body))
                    };
                }
                message => self.unread.extend(message),
            }
        }
    }

    fn read(&mut self, within: Duration) -> Result<Option<Value>> {
        self.stream.set_read_timeout(Some(within))?;
        let message = match self.socket.read() {
            Ok(message) => message,
            Err(tungstenite::Error::Io(error))
                if matches!(
                    error.kind(),
                    ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                ) =>
            {
                let is_silent = self.heard_at.elapsed() >= LONGEST_SILENCE;
                return if is_silent { Err(lost("the arcade has gone silent")) } else { Ok(None) };
            }
            Err(_) => return Err(lost("the connection was lost")),
        };
        self.heard_at = Instant::now();
        let Message::Text(text) = message else { return Ok(None) };
        serde_json::from_str(&text)
            .map(Some)
            .map_err(|_| anyhow!("that is not an arcade; it sent {}", quote(text.as_bytes())))
    }
}
