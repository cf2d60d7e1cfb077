//! Builds the server's parts and connects them. This is the only file that knows them all.

mod hosting;

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use plummet_protocol::LiveList;
use plummet_store::{Store, StoreError};
use tokio::net::TcpListener;

pub use self::hosting::Hosting;
use crate::api::gate::{self, Gate, HttpServer};
use crate::api::page::Pages;
use crate::api::profile::{self, Profiles};
use crate::api::router::router;
use crate::api::socket::{Feeds, Sockets};
use crate::api::status::Status;
use crate::base::addresses::Addresses;
use crate::base::auth::Auth;
use crate::base::clock::{Clock, ServerClock};
use crate::base::cookies::Cookies;
use crate::base::ids;
use crate::base::limits::Limits;
use crate::base::live_lists::{List, LiveLists};
use crate::base::metrics::Metrics;
use crate::base::settings::Settings;
use crate::base::tasks::Tasks;
use crate::base::time::Uptime;
use crate::base::workers::Workers;
use crate::cluster::{ChangeLog, Cluster, HEARTBEAT};
use crate::features::accounts::{self, Accounts, Passwords};
use crate::features::achievements::{self, Achievements};
use crate::features::challenges::{self, Challenges};
use crate::features::chat::{self, Chat};
use crate::features::expiry;
use crate::features::host::{self, Console};
use crate::features::ladders::{self, Ladders};
use crate::features::lobby::{self, Lobby};
use crate::features::player_news::PlayerTopics;
use crate::features::queue::{self, Queue, ResultCounter};
use crate::features::rooms::{self, Rooms};
use crate::features::runs::{self, Runs};
use crate::features::tournaments::{self, TournamentRoutes, Tournaments};
use crate::matches::Matches;
use crate::matches::live::{LiveMatches, OrphanSweeper};
use crate::matches::presence::Presence;
use crate::matches::ratings::Ratings;

/// Serves until `shutdown` completes. Then it takes no more connections, answers the requests in
/// hand, and tells each socket to reconnect.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    hosting: Hosting,
    clock: Clock,
    shutdown: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    serve_boxed(listener, store, hosting, clock, Box::pin(shutdown)).await
}

/// Compiled here. As a plain future, most of the server would be compiled again in each caller.
#[inline(never)]
fn serve_boxed(
    listener: TcpListener,
    store: Store,
    hosting: Hosting,
    clock: Clock,
    shutdown: BoxFuture<'static, ()>,
) -> BoxFuture<'static, io::Result<()>> {
    Box::pin(async move {
        let app = App::open(store, hosting, clock).await.map_err(io::Error::other)?;
        app.connect_listeners().await;
        let membership = app.cluster.join(&app.arcade_id).await.map_err(io::Error::other)?;
        let server = app.http_server(listener.local_addr()?);
        tracing::info!(node = app.cluster.node.0, version = env!("CARGO_PKG_VERSION"), "serving");
        tokio::select! {
            () = shutdown => {}
            never = gate::serve(server.into(), listener) => match never {},
            never = app.housekeeping() => match never {},
        }
        tracing::info!("stopping");

        app.tasks.stop().await;
        app.cluster.leave(membership).await;
        Ok(())
    })
}

/// The parts that listen or do work unasked. No part is given this, and only the store outlives it.
struct App {
    /// Kept in the store, and so the same on every node.
    arcade_id: String,
    hosting: Hosting,
    store: Store,
    clock: ServerClock,
    tasks: Tasks,
    metrics: Arc<Metrics>,
    cluster: Arc<Cluster>,
    changes: Arc<ChangeLog>,
    settings: Arc<Settings>,
    presence: Arc<Presence>,
    ratings: Arc<Ratings>,
    matches: Arc<Matches>,
    live: Arc<LiveMatches>,
    chat: Arc<Chat>,
    lobby: Arc<Lobby>,
    queue: Arc<Queue>,
    result_counter: Arc<ResultCounter>,
    player_topics: Arc<PlayerTopics>,
    live_lists: Arc<LiveLists>,
    tournaments: Arc<Tournaments>,
}

impl App {
    async fn open(store: Store, hosting: Hosting, clock: Clock) -> Result<App, StoreError> {
        let clock = ServerClock::resume(clock, Uptime(store.uptime().await?));
        let (tasks, metrics) = (Tasks::default(), Arc::new(Metrics::new()));
        let cluster = Arc::new(Cluster::new(
            hosting.bus.clone(),
            store.clone(),
            clock.clone(),
            metrics.clone(),
        ));
        // Before the settings are read, so that a change to them cannot fall between the two.
        let changes = ChangeLog::from_now(store.clone(), cluster.clone()).await?;
        let settings = Arc::new(Settings::open(hosting.chat, store.clone(), clock.clone()).await?);
        let presence = Arc::new(Presence::new(store.clone(), clock.clone(), cluster.clone()));
        let ratings = Arc::new(Ratings::open(store.clone(), clock.clone()).await?);
        let matches = Arc::new(Matches::new(
            store.clone(),
            clock.clone(),
            tasks.clone(),
            metrics.clone(),
            cluster.clone(),
            presence.clone(),
            ratings.clone(),
            settings.clone(),
        ));
        let chat = Chat::new(
            settings.clone(),
            store.clone(),
            clock.clone(),
            tasks.clone(),
            changes.clone(),
            matches.clone(),
        );
        let live_lists = Arc::<LiveLists>::default();
        let tournaments = Tournaments::new(
            store.clone(),
            clock.clone(),
            cluster.clone(),
            presence.clone(),
            matches.clone(),
            live_lists.clone(),
        );
        Ok(App {
            arcade_id: store.arcade_id(&ids::new_id()).await?,
            live: LiveMatches::new(matches.clone()).into(),
            chat: chat.into(),
            lobby: Lobby::new(store.clone(), clock.clone(), presence.clone(), matches.clone())
                .into(),
            queue: Queue::new(
                store.clone(),
                clock.clone(),
                tasks.clone(),
                cluster.clone(),
                ratings.clone(),
                matches.clone(),
                settings.clone(),
            )
            .into(),
            result_counter: ResultCounter::new(matches.clone(), metrics.clone()).into(),
            player_topics: PlayerTopics::new(
                store.clone(),
                clock.clone(),
                presence.clone(),
                matches.clone(),
            )
            .into(),
            tournaments: tournaments.into(),
            live_lists,
            settings,
            hosting,
            store,
            clock,
            tasks,
            metrics,
            cluster,
            changes,
            presence,
            ratings,
            matches,
        })
    }

    /// Who reacts to what.
    async fn connect_listeners(&self) {
        let App { cluster, changes, presence, matches, live, chat, lobby, queue, .. } = self;
        matches.events.add(live, LiveMatches::on_match_event);
        matches.events.add(lobby, |lobby, _| lobby.invalidate());
        matches.events.add(queue, Queue::on_match_event);
        matches.events.add(&self.result_counter, ResultCounter::on_match_event);
        matches.events.add(&self.player_topics, PlayerTopics::on_match_event);
        presence.events.add(lobby, |lobby, _| lobby.invalidate());
        matches.events.add(&self.live_lists, |lists, _| {
            lists.invalidate(List::Console);
            lists.invalidate(List::Public(LiveList::Ladders));
        });
        presence.events.add(&self.live_lists, |lists, _| lists.invalidate(List::Console));
        presence.page_events.add(&self.live_lists, |lists, _| lists.invalidate(List::Console));
        queue.lengths.add(lobby, |lobby, lengths| lobby.set_queue_lengths(lengths));

        cluster.on_notice(presence, Presence::on_notice);
        cluster.on_notice(matches, Matches::on_notice);
        cluster.on_notice(live, LiveMatches::on_notice);
        cluster.on_notice(&self.tournaments, Tournaments::on_notice);
        cluster.events.add(presence, Presence::on_peer_event);
        cluster.events.add(matches, Matches::on_peer_event);

        // Settings first, because the others read them.
        changes.add_listener(&self.settings, Settings::on_change).await;
        // Matches next, because a change to presence has the lobby read them again.
        changes.add_listener(matches, Matches::on_change).await;
        changes.add_listener(presence, Presence::on_change).await;
        changes.add_listener(chat, Chat::on_change).await;
        changes.add_listener(&self.tournaments, Tournaments::on_change).await;
        changes.add_listener(&self.player_topics, PlayerTopics::on_change).await;
        changes.add_listener(&self.live_lists, LiveLists::on_change).await;
    }

    fn http_server(&self, listening: SocketAddr) -> HttpServer {
        let App { hosting, store, clock, tasks, metrics, changes, presence, matches, live, .. } =
            self;
        let Hosting { public_url, trusted_proxies, .. } = hosting.clone();
        let addresses = Arc::new(Addresses { public_url, trusted_proxies });
        let limits = Arc::new(Limits::new(hosting.rate_limit));
        let gate = Arc::new(Gate::new(hosting.max_connections, hosting.rate_limit));
        let cookies = Cookies {
            store: store.clone(),
            addresses: addresses.clone(),
            arcade_id: self.arcade_id.clone(),
        };
        let auth = Arc::new(Auth {
            store: store.clone(),
            clock: clock.clone(),
            tasks: tasks.clone(),
            limits: limits.clone(),
            cookies,
        });
        // Replays, passwords and bots have a pool each, so that a rush of one holds up no other.
        let replay_workers = Arc::new(Workers::new());
        let passwords =
            Passwords { store: store.clone(), limits: limits.clone(), hashers: Workers::new() };

        let accounts = Accounts {
            store: store.clone(),
            clock: clock.clone(),
            tasks: tasks.clone(),
            limits: limits.clone(),
            auth: auth.clone(),
            settings: self.settings.clone(),
            slowed_tries: Arc::default(),
            passwords,
            changes: changes.clone(),
            matches: matches.clone(),
            live: live.clone(),
        };
        let rooms = Rooms {
            store: store.clone(),
            clock: clock.clone(),
            tasks: tasks.clone(),
            limits: limits.clone(),
            replay_workers: replay_workers.clone(),
            presence: presence.clone(),
            matches: matches.clone(),
            live: live.clone(),
        };
        let tournaments = TournamentRoutes {
            tournaments: self.tournaments.clone(),
            limits: limits.clone(),
            settings: self.settings.clone(),
            ratings: self.ratings.clone(),
            replay_workers: replay_workers.clone(),
        };
        let achievements = Arc::new(Achievements {
            store: store.clone(),
            clock: clock.clone(),
            replay_workers: replay_workers.clone(),
        });
        let runs = Arc::new(Runs {
            store: store.clone(),
            clock: clock.clone(),
            limits: limits.clone(),
            settings: self.settings.clone(),
            replay_workers,
        });
        let profiles = Profiles {
            achievements: achievements.clone(),
            store: store.clone(),
            limits: limits.clone(),
            ratings: self.ratings.clone(),
            matches: matches.clone(),
            runs: runs.clone(),
        };
        let console = Console {
            store: store.clone(),
            clock: clock.clone(),
            tasks: tasks.clone(),
            limits: limits.clone(),
            auth: auth.clone(),
            changes: changes.clone(),
            presence: presence.clone(),
        };
        let challenges = Challenges {
            store: store.clone(),
            clock: clock.clone(),
            tasks: tasks.clone(),
            limits: limits.clone(),
            settings: self.settings.clone(),
            changes: changes.clone(),
            presence: presence.clone(),
            matches: matches.clone(),
        };
        let routes = accounts::routes(accounts.into())
            .merge(challenges::routes(challenges))
            .merge(chat::routes(self.chat.clone()))
            .merge(host::routes(console.into()))
            .merge(ladders::routes(Ladders { store: store.clone(), ratings: self.ratings.clone() }))
            .merge(lobby::routes(self.lobby.clone()))
            .merge(achievements::routes(achievements))
            .merge(profile::routes(profiles))
            .merge(queue::routes(self.queue.clone()))
            .merge(rooms::routes(rooms.into()))
            .merge(runs::routes(runs))
            .merge(tournaments::routes(tournaments));

        let feeds = Arc::new(Feeds {
            clock: clock.clone(),
            presence: presence.clone(),
            matches: matches.clone(),
            live: live.clone(),
            chat: self.chat.clone(),
            lobby: self.lobby.clone(),
            queue: self.queue.clone(),
            player_topics: self.player_topics.clone(),
            settings: self.settings.clone(),
            changes: changes.clone(),
            live_lists: self.live_lists.clone(),
            tournaments: self.tournaments.clone(),
            state_texts: Default::default(),
        });
        let sockets = Sockets {
            addresses: addresses.clone(),
            tasks: tasks.clone(),
            limits,
            metrics: metrics.clone(),
            auth: auth.clone(),
            gate: gate.clone(),
            feeds,
        };
        let status = Status {
            listening,
            addresses: addresses.clone(),
            clock: clock.clone(),
            metrics: metrics.clone(),
            cluster: self.cluster.clone(),
            presence: presence.clone(),
            live: live.clone(),
            settings: self.settings.clone(),
            gate: gate.clone(),
        };
        let pages = Pages {
            addresses: addresses.clone(),
            settings: self.settings.clone(),
            store: store.clone(),
        };
        let router = router(routes, auth, sockets, status.into(), pages);
        HttpServer { router, gate, addresses, metrics: metrics.clone(), tasks: tasks.clone() }
    }

    /// Each job has a loop of its own, so that one which waits on the database holds up no other.
    async fn housekeeping(&self) -> Infallible {
        tokio::select! {
            never = self.matches.run() => never,
            never = self.queue.run() => never,
            never = self.result_counter.run(&self.clock) => never,
            never = self.lobby.run() => never,
            never = self.settings.run() => never,
            never = self.live_lists.run(&self.clock) => never,
            never = self.tournaments.run() => never,
            never = self.changes.run(&self.clock) => never,
            never = self.follow_other_nodes() => never,
            never = expiry::run(&self.store, &self.clock, self.hosting.retention) => never,
        }
    }

    async fn follow_other_nodes(&self) -> Infallible {
        let (mut ticker, mut orphans) = (self.clock.ticker(HEARTBEAT), OrphanSweeper::default());
        loop {
            ticker.tick().await;
            // Matches first: the node of any that is found then has its row by the time that nodes are read.
            let Ok(in_play) = self.live.in_play().await else { continue };
            if self.cluster.heartbeat().await.is_ok() {
                orphans.sweep(&self.live, in_play).await;
            }

            _ = self.matches.reconcile().await;
        }
    }
}
