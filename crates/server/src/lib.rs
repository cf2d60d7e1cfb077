//! The arcade's server: the HTTP API, the socket, and the web client's files.

mod assets;
mod auth;
mod body;
mod changes;
mod chat;
mod clock;
mod cluster;
mod error;
mod expiry;
mod gate;
mod hosting;
mod housekeeping;
mod idempotency;
mod ids;
mod lan;
mod limits;
mod live;
mod lobby;
mod locks;
mod matches;
mod metrics;
pub mod moderation;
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
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub use clock::Clock;
pub use cluster::{Bus, BusError};
pub use expiry::Retention;
pub use hosting::{Hosting, Network, PublicUrl};
pub use lan::lan_addresses;
use plummet_store::{Store, StoreError, Timestamp};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::changes::Changes;
use crate::clock::ArcadeClock;
use crate::cluster::Cluster;
use crate::error::ApiError;
use crate::gate::Gate;
use crate::limits::Limits;
use crate::live::Lives;
use crate::lobby::LobbyBoard;
use crate::matches::AnyRecord;
use crate::metrics::Metrics;
use crate::presence::Attendance;
use crate::queue::Queue;
use crate::topics::Topics;
use crate::workers::Workers;

/// A live match that a stopping server cannot void in this time is found by the next.
const VOID_WITHIN: Duration = Duration::from_secs(1);

/// What every request can reach. Only the store outlives the process.
struct Arcade {
    /// Kept in the store, and so the same on every node.
    id: String,
    /// A rating that was stored with no time has been idle since this one.
    dated_ratings_began: Timestamp,
    store: Store,
    clock: ArcadeClock,
    hosting: Hosting,
    cluster: Cluster,
    changes: Changes,
    gate: Gate,
    limits: Limits,
    metrics: Metrics,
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
    /// When the database refused an append, unless it has taken one since.
    refused_at: Mutex<Option<Instant>>,
    stopping: CancellationToken,
    /// What a stopping server waits for.
    in_hand: TaskTracker,
}

impl Arcade {
    async fn open(store: Store, hosting: Hosting, clock: Clock) -> Result<Arcade, StoreError> {
        let clock = ArcadeClock::resume(clock, store.uptime().await?);
        let cluster = Cluster::new(hosting.bus.is_some());
        Ok(Arcade {
            id: store.arcade_id(&ids::new_id()).await?,
            dated_ratings_began: store.dated_ratings_began(clock.wall()).await?,
            // In this order, so that a switch of the chat cannot fall between the two.
            changes: Changes::from_now(&store).await?,
            chats: chat::Channels::new(hosting.chat && store.is_chat_on().await?),
            gate: Gate::new(hosting.max_connections, hosting.rate_limit),
            limits: Limits::new(hosting.rate_limit),
            metrics: Metrics::new(),
            attendance: Attendance::new(clock.clone(), cluster.outbox.clone()),
            queue: Queue::default(),
            lobby: LobbyBoard::default(),
            records: Topics::default(),
            lives: Lives::default(),
            referees: Workers::new(),
            hashers: Workers::new(),
            robots: Workers::new(),
            refused_at: Mutex::default(),
            stopping: CancellationToken::new(),
            in_hand: TaskTracker::new(),
            cluster,
            hosting,
            clock,
            store,
        })
    }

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
        self.in_hand.spawn(work(self.clone())).await.map_err(ApiError::storage)?
    }
}

/// Serves until `shutdown` completes. Then it takes no more connections, answers the requests in
/// hand, and tells each socket to reconnect.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    hosting: Hosting,
    clock: Clock,
    shutdown: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let arcade = Arc::new(Arcade::open(store, hosting, clock).await.map_err(io::Error::other)?);
    let membership = cluster::join(&arcade).await.map_err(io::Error::other)?;
    let router = routes::router(&arcade, listener.local_addr()?);
    tracing::info!(node = arcade.cluster.node, version = env!("CARGO_PKG_VERSION"), "serving");
    tokio::select! {
        () = shutdown => {}
        never = gate::serve(&arcade, listener, router) => match never {},
        never = housekeeping::run(&arcade) => match never {},
    }
    tracing::info!("stopping");
    // First, so that their players hear of it before their sockets close.
    _ = tokio::time::timeout(VOID_WITHIN, live::void_own(&arcade)).await;
    arcade.stopping.cancel();
    arcade.in_hand.close();
    arcade.in_hand.wait().await;
    membership.leave(&arcade).await;
    Ok(())
}
