//! Notices over NATS. A message is lines of JSON: an envelope, and then the notices.

use std::collections::BTreeMap;
use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event};
use axum::body::Bytes;
use futures_util::{Stream, StreamExt, stream};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use url::{Position, Url};

use super::outbox::Outgoing;
use crate::base::clock::ServerClock;
use crate::base::ids::NodeId;
use crate::base::time::Uptime;

const NOTICES_AT_ONCE: usize = 1024;
/// Well under the megabyte that NATS takes by default.
const FULL_BYTES: usize = 64 * 1024;
const PUBLISH_WITHIN: Duration = Duration::from_millis(250);
const RECONNECT_AFTER: Duration = Duration::from_millis(250);
/// How soon a connection that has fallen silent is noticed.
const PING_EVERY: Duration = Duration::from_secs(3);

/// A connection to NATS, which comes back by itself when it is lost.
#[derive(Clone)]
pub struct Bus(Client);

/// No message holds the password.
#[derive(Debug, thiserror::Error)]
pub enum BusError {
    #[error(
        "the bus must be a URL such as nats://host:4222, or several with commas between; write any /, # or comma in a password as %2F, %23 or %2C"
    )]
    NotAUrl,
    #[error("cannot reach the bus at {hosts}: {cause}")]
    Unreachable { hosts: String, cause: String },
}

impl Bus {
    /// Each URL may have `user:password@` or `token@` before its host, and `tls://` for `nats://`.
    pub async fn connect(urls: &str) -> Result<Bus, BusError> {
        let mut options = ConnectOptions::new()
            .name("plummet")
            .no_echo()
            .ping_interval(PING_EVERY)
            .reconnect_delay_callback(
                |tries| if tries > 1 { RECONNECT_AFTER } else { Duration::ZERO },
            )
            .event_callback(async |event| match event {
                Event::Disconnected => tracing::warn!("the bus is lost"),
                Event::Connected => tracing::info!("the bus is connected"),
                _ => {}
            });
        let mut servers = Vec::new();
        for url in urls.split(',') {
            let url =
                Url::parse(url.trim()).ok().filter(|it| ["nats", "tls"].contains(&it.scheme()));
            // Anything after the host is the rest of a secret with a / or # in it.
            let is_bare = |it: &Url| matches!(&it[Position::BeforePath..], "" | "/");
            let mut url = url.filter(Url::has_host).filter(is_bare).ok_or(BusError::NotAUrl)?;
            let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
            options = match (url.username(), url.password()) {
                (user, Some(password)) => options.user_and_password(decode(user), decode(password)),
                ("", None) => options,
                (token, None) => options.token(decode(token)),
            };
            // The client logs its servers' addresses.
            _ = url.set_password(None).and(url.set_username(""));
            servers.push(String::from(url));
        }
        let client = options.connect(&servers).await;
        client.map(Bus).map_err(|error| BusError::Unreachable {
            hosts: servers.join(", "),
            cause: error.to_string(),
        })
    }

    pub(super) fn endpoint(&self, arcade_id: &str, node: &NodeId) -> Endpoint {
        let (client, prefix) = (self.0.clone(), format!("plummet.{arcade_id}"));
        Endpoint { client, prefix, node: node.clone(), broadcasts: 0 }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    from: NodeId,
    /// Messages to all are numbered from 1, so that a loss shows.
    number: Option<u64>,
    uptime: Uptime,
}

pub struct Delivery {
    pub from: NodeId,
    pub number: Option<u64>,
    pub uptime: Uptime,
    /// Each is JSON.
    pub notices: Vec<Bytes>,
}

/// One node's subjects on the bus.
pub struct Endpoint {
    client: Client,
    prefix: String,
    node: NodeId,
    broadcasts: u64,
}

impl Endpoint {
    pub async fn listen(&self) -> Result<impl Stream<Item = Delivery> + use<>, async_nats::Error> {
        let to_all = self.client.subscribe(self.subject(None)).await?;
        let to_this = self.client.subscribe(self.subject(Some(&self.node))).await?;
        self.client.flush().await?;
        Ok(stream::select(to_all, to_this).filter_map(async |message| parse(&message.payload)))
    }

    /// Sends until the outbox is closed. Notices that wait together share a message.
    pub async fn send(mut self, mut outbox: mpsc::UnboundedReceiver<Outgoing>, clock: ServerClock) {
        let (mut waiting, mut is_closed) = (Vec::new(), false);
        while !is_closed && outbox.recv_many(&mut waiting, NOTICES_AT_ONCE).await > 0 {
            let mut batches = BTreeMap::<_, Vec<u8>>::new();
            for outgoing in waiting.drain(..) {
                let Outgoing::Notice { to, json } = outgoing else {
                    is_closed = true;
                    continue;
                };
                let batch = batches.entry(to.clone()).or_default();
                batch.push(b'\n');
                batch.extend(json);
                if batch.len() >= FULL_BYTES {
                    self.publish(to.as_deref(), &std::mem::take(batch), clock.uptime()).await;
                }
            }
            for (to, batch) in batches.iter().filter(|(_, batch)| !batch.is_empty()) {
                self.publish(to.as_deref(), batch, clock.uptime()).await;
            }
        }
        _ = self.client.flush().await;
    }

    /// What cannot go now is dropped: by the time that it could, it would be stale.
    async fn publish(&mut self, to: Option<&str>, notices: &[u8], uptime: Uptime) {
        self.broadcasts += u64::from(to.is_none());
        let number = to.is_none().then_some(self.broadcasts);
        let envelope = Envelope { from: self.node.clone(), number, uptime };
        let Ok(mut payload) = serde_json::to_vec(&envelope) else { return };
        payload.extend(notices);
        if self.client.connection_state() == State::Connected {
            let sending = self.client.publish(self.subject(to), payload.into());
            if let Ok(Err(error)) = tokio::time::timeout(PUBLISH_WITHIN, sending).await {
                tracing::warn!(%error, "the bus refused a message");
            }
        }
    }

    fn subject(&self, to: Option<&str>) -> String {
        format!("{}.{}", self.prefix, to.unwrap_or("all"))
    }
}

fn parse(payload: &Bytes) -> Option<Delivery> {
    let mut lines = payload.split(|&byte| byte == b'\n');
    let Envelope { from, number, uptime } = serde_json::from_slice(lines.next()?).ok()?;
    let notices = lines.map(|line| payload.slice_ref(line)).collect();
    Some(Delivery { from, number, uptime, notices })
}
