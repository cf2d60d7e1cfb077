//! Starting, stopping and crashing a server.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, mpsc};

use plummet_rig::{Nats, Postgres};
use plummet_server::{Bus, Clock, Hosting};
use plummet_store::{Location, Store};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

const THREADS: usize = 2;

/// A server with a database of its own, and a clock that moves only when told to.
pub struct Arcade {
    pub address: SocketAddr,
    pub folder: TempDir,
    pub database: Location,
    /// For its next start.
    pub hosting: Hosting,
    bus: Option<String>,
    now: Arc<AtomicI64>,
    pub(super) clock: Clock,
    /// For its next start: whether a long step of the clock is a freeze.
    pub notices_freezes: bool,
    running: Option<Running>,
    pub(super) client: reqwest::Client,
}

struct Running {
    /// The server has a runtime to itself, so that all its tasks can be stopped dead.
    runtime: Runtime,
    stop: CancellationToken,
    server: JoinHandle<std::io::Result<()>>,
}

fn new_folder() -> TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

fn file_in(folder: &TempDir) -> Location {
    Location::Sqlite(folder.path().join("arcade.db"))
}

fn new_postgres() -> Location {
    let url = Postgres::shared().new_database().expect("a new database");
    Location::parse(url.into()).expect("a URL")
}

impl Arcade {
    pub async fn start() -> Arcade {
        Arcade::start_with(|_| {}).await
    }

    pub async fn start_with(set_up: impl FnOnce(&mut Hosting)) -> Arcade {
        let mut arcade = Arcade::prepare(new_folder()).await;
        set_up(&mut arcade.hosting);
        arcade.started().await
    }

    /// On what the folder's `arcade.db` holds.
    pub async fn start_in(folder: TempDir) -> Arcade {
        Arcade::prepare(folder).await.started().await
    }

    /// For a test that looks at the file.
    pub async fn on_sqlite() -> Arcade {
        let folder = new_folder();
        Arcade::new(file_in(&folder), folder).started().await
    }

    /// They share a database, a bus and a clock.
    pub async fn two_nodes() -> ([Arcade; 2], Nats) {
        let (database, nats) = (new_postgres(), Nats::start().expect("a bus"));
        let [mut one, mut other] = [(); 2].map(|()| Arcade::new(database.clone(), new_folder()));
        (one.bus, other.bus) = (Some(nats.url()), Some(nats.url()));
        (other.now, other.clock) = (one.now.clone(), one.clock.clone());
        let nodes = [one.started().await, other.started().await];
        for node in &nodes {
            node.until_figure("plummet_peers 1").await;
            node.until_figure("plummet_peers_unheard 0").await;
        }
        (nodes, nats)
    }

    /// `scripts/test` runs every test on each kind of database.
    async fn prepare(folder: TempDir) -> Arcade {
        let file = file_in(&folder);
        if !std::env::var("PLUMMET_TEST_DATABASE").is_ok_and(|kind| kind == "postgres") {
            return Arcade::new(file, folder);
        }
        let database = new_postgres();
        if folder.path().join("arcade.db").exists() {
            plummet_store::copy(&file, &database).await.expect("a copy");
        }
        Arcade::new(database, folder)
    }

    fn new(database: Location, folder: TempDir) -> Arcade {
        let now = Arc::new(AtomicI64::new(1_800_000_000_000));
        let time = now.clone();
        Arcade {
            address: ([127, 0, 0, 1], 0).into(),
            folder,
            database,
            hosting: Hosting::default(),
            bus: None,
            now,
            clock: Clock::new(move || time.load(Ordering::SeqCst)),
            notices_freezes: false,
            running: None,
            client: reqwest::Client::builder().no_proxy().build().expect("a client"),
        }
    }

    async fn started(mut self) -> Arcade {
        self.restart().await;
        self
    }

    pub fn now(&self) -> i64 {
        self.now.load(Ordering::SeqCst)
    }

    pub fn pass(&self, millis: i64) {
        self.now.fetch_add(millis, Ordering::SeqCst);
    }

    /// Lets time pass, and waits until the server has done all that it does unasked by then.
    pub async fn advance(&self, millis: i64) {
        self.pass(millis);
        self.clock.run_housekeeping().await;
    }

    /// Stops every thread of the server's, as SIGSTOP would, until the answer is dropped.
    pub async fn freeze(&self) -> Vec<mpsc::Sender<()>> {
        let (runtime, mut holds) = (&self.running.as_ref().expect("a server").runtime, Vec::new());
        for _ in 0..THREADS {
            let ((hold, held), (stop, stopped)) =
                (mpsc::channel(), tokio::sync::oneshot::channel());
            runtime.spawn(async move {
                _ = stop.send(());
                _ = held.recv();
            });
            stopped.await.expect("a stopped thread");
            holds.push(hold);
        }
        holds
    }

    pub fn crash(&mut self) {
        if let Some(running) = self.running.take() {
            running.runtime.shutdown_background();
        }
    }

    /// Asks it to stop, and waits until it has.
    pub async fn stop(&mut self) {
        let Running { stop, server, .. } = self.running.as_mut().expect("a running server");
        stop.cancel();
        server.await.expect("no panic").expect("a clean stop");
        self.crash();
    }

    pub async fn restart(&mut self) {
        self.crash();
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(THREADS).enable_all().build().expect("a runtime");
        let (database, bus, clock) = (self.database.clone(), self.bus.clone(), self.clock.clone());
        let (mut hosting, stop) = (self.hosting.clone(), CancellationToken::new());
        let (stopped, notices_freezes) = (stop.clone().cancelled_owned(), self.notices_freezes);
        let started = runtime.spawn(async move {
            let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
            let address = listener.local_addr().expect("an address");
            let store = Store::open_at(&database).await.expect("a database");
            if let Some(url) = bus {
                hosting.bus = Some(Bus::connect(&url).await.expect("a bus"));
            }
            let clock = if notices_freezes { clock.noticing_freezes() } else { clock };
            let server = plummet_server::serve(listener, store, hosting, clock, stopped);
            (address, tokio::spawn(server))
        });
        let (address, server) = started.await.expect("a started server");
        (self.address, self.running) = (address, Some(Running { runtime, stop, server }));
        // It reads the clock as it starts, so no time must pass until then.
        self.get("/healthz").await.ok();
    }

    /// The database, as the host's commands open it.
    pub async fn store(&self) -> Store {
        Store::visit(&self.database).await.expect("a database")
    }
}

impl Drop for Arcade {
    fn drop(&mut self) {
        self.crash();
    }
}
