//! The arcade's server: the HTTP API, the socket, and the web client's files.

mod assets;
mod auth;
mod body;
mod chat;
mod clock;
mod error;
mod housekeeping;
mod ids;
mod limits;
mod live;
mod lobby;
mod locks;
mod matches;
mod names;
mod passwords;
mod personal_data;
mod presence;
mod queue;
mod ratings;
mod routes;
mod runs;
mod socket;
mod text;
mod topics;
mod workers;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::serve::ListenerExt;
pub use clock::Clock;
use plummet_store::Store;
use tokio::net::TcpListener;

use crate::clock::ArcadeClock;
use crate::error::ApiError;
use crate::limits::Limits;
use crate::live::Lives;
use crate::lobby::LobbyBoard;
use crate::matches::AnyRecord;
use crate::presence::Attendance;
use crate::queue::Queue;
use crate::topics::Topics;
use crate::workers::Workers;

pub struct Config {
    pub rate_limit: bool,
    pub clock: Clock,
}

/// What every request can reach. Only the store outlives the process.
struct Arcade {
    store: Store,
    clock: ArcadeClock,
    limits: Limits,
    attendance: Attendance,
    queue: Queue,
    lobby: LobbyBoard,
    /// By match id.
    records: Topics<AnyRecord>,
    lives: Lives,
    chats: chat::Channels,
    /// Apart from each other, so that a rush of one does not hold up the others.
    referees: Workers,
    hashers: Workers,
    robots: Workers,
}

impl Arcade {
    /// Does `work` in a task of its own, so that a caller who hangs up cannot stop it between a
    /// commit and its announcement.
    async fn finish<Done, Work>(
        self: &Arc<Self>,
        work: impl FnOnce(Arc<Arcade>) -> Work,
    ) -> Result<Done, ApiError>
    where
        Done: Send + 'static,
        Work: Future<Output = Result<Done, ApiError>> + Send + 'static,
    {
        tokio::spawn(work(self.clone())).await.map_err(ApiError::storage)?
    }
}

/// Serves until `shutdown` completes and the requests in hand are answered.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    config: Config,
    shutdown: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let clock = ArcadeClock::resume(config.clock, store.uptime().await.map_err(io::Error::other)?);
    let cut_off = live::cut_off(&store).await.map_err(io::Error::other)?;
    let arcade = Arc::new(Arcade {
        limits: Limits::new(config.rate_limit),
        attendance: Attendance::new(clock.clone()),
        queue: Queue::default(),
        lobby: LobbyBoard::default(),
        records: Topics::default(),
        lives: Lives::default(),
        chats: chat::Channels::default(),
        referees: Workers::new(),
        hashers: Workers::new(),
        robots: Workers::new(),
        clock,
        store,
    });
    // Without this, the second of two quick messages waits some 40 ms for an acknowledgement.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let service = routes::router(&arcade).into_make_service_with_connect_info::<SocketAddr>();
    tokio::select! {
        served = axum::serve(listener, service).with_graceful_shutdown(shutdown) => served,
        never = housekeeping::run(&arcade, cut_off) => match never {},
    }
}
