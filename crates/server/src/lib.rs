//! The arcade's server: the HTTP API, the socket, and the web client's files.

mod assets;
mod auth;
mod body;
mod clock;
mod error;
mod ids;
mod limits;
mod matches;
mod names;
mod routes;
mod socket;
mod text;
mod topics;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::serve::ListenerExt;
pub use clock::Clock;
use plummet_store::Store;
use tokio::net::TcpListener;

use crate::limits::Limits;
use crate::matches::Matches;

pub struct Config {
    pub rate_limit: bool,
    pub clock: Clock,
}

/// What every request can reach.
struct Arcade {
    store: Store,
    clock: Clock,
    limits: Limits,
    matches: Matches,
}

/// Serves until `shutdown` completes and the requests in hand are answered.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    config: Config,
    shutdown: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let arcade = Arc::new(Arcade {
        matches: Matches::new(store.clone(), config.clock.clone()),
        limits: Limits::new(config.rate_limit),
        clock: config.clock,
        store,
    });
    // Without this, the second of two quick messages waits some 40 ms for an acknowledgement.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let service = routes::router(arcade).into_make_service_with_connect_info::<SocketAddr>();
    axum::serve(listener, service).with_graceful_shutdown(shutdown).await
}
