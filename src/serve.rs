mod greeting;
mod options;

use std::io::{ErrorKind, IsTerminal};
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use plummet_server::{Bus, Clock, Config};
use plummet_store::{Location, Store};
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::{sleep, timeout};
use tracing_subscriber::EnvFilter;

use self::options::LogFormat;
pub use self::options::Options;
use crate::database::with_way_out;

pub const EXAMPLES: &str = "\
Examples:
  plummet                  Play on this machine
  plummet --lan            Let a class or an office join, by a QR code
  plummet --public-url https://example.org/arcade/ --trusted-proxy 127.0.0.1
                           Serve behind a reverse proxy
  plummet --database postgres://plummet@db/plummet --bus nats://bus:4222
                           Be one of several nodes";

/// How long requests in hand may take once the server is told to stop, and then the database.
const STOP_GRACE: Duration = Duration::from_secs(3);
const USUAL_LOG: &str = "error,plummet=info";
const DEFAULT_PORT: u16 = 3000;
/// Room for everyone to come back at once after a restart.
const BACKLOG: u32 = 4096;
/// For the database, the bus, and connections that are being turned away.
const SPARE_FILES: u64 = 100;

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    let location = options.database.location()?;
    let bus_url = options.bus.as_deref().filter(|bus| !bus.is_empty());
    if bus_url.is_some() && matches!(location, Location::Sqlite(_)) {
        bail!(
            "nodes on a bus must share a PostgreSQL database; give --database a postgres:// URL, or leave out --bus"
        );
    }
    // First, so that a second copy of the server stops before it touches the database.
    let listener = listen(options.listen.as_deref(), options.lan).await?;
    let store = Store::open_at(&location).await.map_err(|it| with_way_out(&location, it))?;
    let mut hosting = options.hosting();
    if let Some(url) = bus_url {
        hosting.bus = Some(Bus::connect(url).await?);
    }
    start_log(options.log_format);
    hosting.max_connections = room_for(hosting.max_connections);
    let (stop, overdue) = (stop_signal()?, stop_signal()?);
    // Nobody need be reading.
    _ = greeting::print(&options, listener.local_addr()?, &location);

    let config = Config { rate_limit: options.rate_limit, clock: Clock::system() };
    tokio::select! {
        served = plummet_server::serve_with(listener, store.clone(), config, hosting, stop) => served?,
        () = async { overdue.await; sleep(STOP_GRACE).await } => {}
    }
    _ = timeout(STOP_GRACE, store.close()).await;
    Ok(())
}

fn start_log(format: LogFormat) {
    let asked = std::env::var("PLUMMET_LOG").ok().filter(|it| !it.trim().is_empty());
    // At their finest levels these two would write out whole messages, with any password in them.
    let filter =
        format!("{},tungstenite=error,async_nats=error", asked.as_deref().unwrap_or(USUAL_LOG));
    let log = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(filter))
        // Or a log on a full disk would be a panic.
        .log_internal_errors(false)
        .with_writer(std::io::stderr);
    match format {
        LogFormat::Text => log.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
}

/// Raises the limit on open files, and gives how many of the wanted connections fit under it.
fn room_for(wanted: usize) -> usize {
    let files = rlimit::increase_nofile_limit(wanted as u64 + SPARE_FILES).unwrap_or(u64::MAX);
    let connections = files.saturating_sub(SPARE_FILES).clamp(1, wanted as u64) as usize;
    if connections < wanted {
        tracing::info!(connections, "the system's limit on open files lowers --max-connections");
    }
    connections
}

async fn listen(typed: Option<&str>, is_for_lan: bool) -> Result<TcpListener> {
    let host = if is_for_lan { "0.0.0.0" } else { "127.0.0.1" };
    let address = typed.map(|it| it.trim().trim_start_matches("http://").trim_end_matches('/'));
    let address = match address {
        Some(it) if it.trim_start_matches(':').parse::<u16>().is_err() => it.to_owned(),
        Some(port) => format!("{host}:{}", port.trim_start_matches(':')),
        None => format!("{host}:{DEFAULT_PORT}"),
    };
    let listener = bind(&address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "{address} is already in use; stop the program that has it, or choose another port with --listen"
        ),
        _ => anyhow!(
            "cannot listen on {address}: {error}; give --listen an address of this machine and a port, such as 127.0.0.1:3000"
        ),
    })?;
    if is_for_lan && listener.local_addr()?.ip().is_loopback() {
        bail!("no other machine can reach {address}; with --lan, give --listen only a port");
    }
    Ok(listener)
}

async fn bind(address: &str) -> std::io::Result<TcpListener> {
    let at = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two programs have the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
    for address in tokio::net::lookup_host(address).await? {
        outcome = outcome.or_else(|_| at(address));
    }
    outcome
}

/// Completes on Ctrl+C or a service manager's request to stop.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        // Unheard, this one would end the process at a limit on a file's size.
        _ = signal(SignalKind::from_raw(libc::SIGXFSZ))?;
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
