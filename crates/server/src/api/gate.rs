//! Taking connections, up to a limit, and passing their requests to the router.

mod unread;

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::http::{Request, Uri};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use plummet_protocol::ProblemCode;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use crate::base::addresses::Addresses;
use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::locks::lock;
use crate::base::metrics::Metrics;
use crate::base::tasks::Tasks;

/// Four hundred browsers, each with all the connections that it will open.
const MOST_FROM_AN_ADDRESS: usize = 4_000;
/// So that a program which never closes its sockets cannot take all of its address's.
const MOST_SOCKETS_PER_PLAYER: usize = 100;
/// For a request's head, and so also for how long an idle connection is kept.
const HEAD_WITHIN: Duration = Duration::from_secs(75);
const LARGEST_HEAD_BYTES: usize = 64 * 1024;
/// Those turned away are told why, while they are few and for a moment.
const MOST_BEING_REFUSED: usize = 32;
const REFUSAL_WITHIN: Duration = Duration::from_secs(1);

pub struct Gate {
    most: usize,
    limits_callers: bool,
    counts: Arc<Mutex<Counts>>,
}

type Counts = HashMap<Group, usize>;

/// Connections that are counted together.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Group {
    All,
    Address(Client),
    /// One player's sockets.
    Player(PlayerId),
}

/// A connection is counted until its permit is dropped.
pub struct Permit {
    counts: Arc<Mutex<Counts>>,
    key: Group,
}

/// A connection's permits, which a socket takes over.
#[derive(Clone)]
pub struct Permits(Arc<(Permit, Option<Permit>)>);

impl Gate {
    pub fn new(most: usize, limits_callers: bool) -> Gate {
        Gate { most, limits_callers, counts: Arc::default() }
    }

    pub fn connections(&self) -> usize {
        lock(&self.counts).get(&Group::All).copied().unwrap_or(0)
    }

    /// A proxy's connections count against no address, until one becomes a client's socket.
    pub fn admit_socket(
        &self,
        permits: &Permits,
        client: Client,
    ) -> Result<Option<Permit>, ApiError> {
        permits.0.1.is_none().then(|| self.permit(Group::Address(client))).transpose()
    }

    pub fn admit_player(&self, player_id: PlayerId) -> Result<Permit, ApiError> {
        self.permit(Group::Player(player_id))
    }

    fn admit(&self, client: Option<Client>) -> Result<Permits, ApiError> {
        let own = client.map(|client| self.permit(Group::Address(client))).transpose()?;
        Ok(Permits(Arc::new((self.permit(Group::All)?, own))))
    }

    fn permit(&self, key: Group) -> Result<Permit, ApiError> {
        let mut counts = lock(&self.counts);
        let count = counts.entry(key.clone()).or_default();
        match key {
            Group::All if *count >= self.most => {
                Err(ApiError::new(ProblemCode::Busy, "The arcade is full. Try again in a moment."))
            }
            Group::Player(_) if self.limits_callers && *count >= MOST_SOCKETS_PER_PLAYER => {
                Err(ApiError::rate_limited("You have too many sockets open.", 5))
            }
            Group::Address(_) if self.limits_callers && *count >= MOST_FROM_AN_ADDRESS => {
                Err(ApiError::rate_limited("Too many connections from this address.", 5))
            }
            _ => {
                *count += 1;
                Ok(Permit { counts: self.counts.clone(), key })
            }
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        if *counts.entry(self.key.clone()).and_modify(|count| *count -= 1).or_default() == 0 {
            counts.remove(&self.key);
        }
    }
}

/// What every connection is served with.
pub struct HttpServer {
    pub router: Router,
    pub gate: Arc<Gate>,
    pub addresses: Arc<Addresses>,
    pub metrics: Arc<Metrics>,
    pub tasks: Tasks,
}

pub async fn serve(server: Arc<HttpServer>, listener: TcpListener) -> Infallible {
    let refusals = Arc::new(Semaphore::new(MOST_BEING_REFUSED));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(error) => {
                tracing::warn!(%error, "cannot take a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        match server.gate.admit((!server.addresses.trusts(peer)).then(|| Client::at(peer))) {
            Ok(permits) => {
                server.tasks.tracker.spawn(serve_connection(server.clone(), stream, peer, permits));
            }
            Err(refusal) => {
                server.metrics.connections_refused.inc();
                let Ok(slot) = refusals.clone().try_acquire_owned() else { continue };
                tokio::spawn(async move {
                    _ = tokio::time::timeout(REFUSAL_WITHIN, refuse(stream, refusal)).await;
                    drop(slot);
                });
            }
        }
    }
}

async fn serve_connection(
    server: Arc<HttpServer>,
    stream: TcpStream,
    peer: IpAddr,
    permits: Permits,
) {
    // Without this, the second of two quick messages waits some 40 ms for an acknowledgement.
    _ = stream.set_nodelay(true);
    // Ends a download that its client has stopped reading.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(HEAD_WITHIN));
    let service = hyper::service::service_fn(|mut request: Request<Incoming>| {
        let client = Client::of(&server.addresses, peer, request.headers());
        request.extensions_mut().insert(client);
        request.extensions_mut().insert(permits.clone());
        if let Some(uri) = without_base(request.uri(), server.addresses.base()) {
            *request.uri_mut() = uri;
        }
        unread::answer(server.router.clone(), request, server.tasks.stopping.clone())
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_WITHIN)
        .max_buf_size(LARGEST_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    if server.tasks.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        _ = connection.await;
    }
}

/// A proxy may pass the base on or take it off, and a node may be asked directly.
fn without_base(uri: &Uri, base: &str) -> Option<Uri> {
    let prefix = base.strip_suffix('/').filter(|prefix| !prefix.is_empty())?;
    let rest = uri.path_and_query()?.as_str().strip_prefix(prefix)?;
    match rest.chars().next() {
        Some('/') => rest.parse().ok(),
        Some('?') | None => format!("/{rest}").parse().ok(),
        Some(_) => None,
    }
}

async fn refuse(mut stream: TcpStream, refusal: ApiError) -> std::io::Result<()> {
    let problem = refusal.into_problem();
    let body = serde_json::to_string(&problem)?;
    let (status, title, length) = (problem.status, problem.title, body.len());
    let answer = format!(
        "HTTP/1.1 {status} {title}\r\ncontent-type: application/problem+json\r\n\
         content-length: {length}\r\nretry-after: 5\r\nconnection: close\r\n\r\n{body}"
    );
    // Closing with the request unread would reset the connection, and lose the answer.
    let mut unwanted = vec![0; 4096];
    _ = stream.read(&mut unwanted).await?;
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    while stream.read(&mut unwanted).await? > 0 {}
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_connection_even_through_a_proxy() {
        let gate = Gate::new(20_000, true);
        let [crowd, other] = [1, 2].map(|last| Client::at([127, 0, 0, last].into()));
        let mut held: Vec<_> = (0..4_000).map(|_| gate.admit(Some(crowd)).unwrap()).collect();
        let proxied = gate.admit(None).unwrap();
        assert!(gate.admit(Some(crowd)).is_err() && gate.admit_socket(&proxied, crowd).is_err());
        assert!(gate.admit(Some(other)).is_ok() && gate.admit_socket(&held[0], crowd).is_ok());
        held.pop();
        assert!(gate.admit(Some(crowd)).is_ok());
        assert_eq!(gate.connections(), 4_000);
    }
}
