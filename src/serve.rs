mod greeting;
mod listening;
mod options;

use std::io::IsTerminal;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use plummet_server::{Bus, Clock};
use plummet_store::{Location, ServedDatabase};
use tokio::time::sleep;
use tracing_subscriber::EnvFilter;

use self::listening::listen;
use self::options::LogFormat;
pub use self::options::Options;
use crate::database::with_advice;
use crate::interrupt::{Signal, stop_signal};

pub const EXAMPLES: &str = "\
Examples:
  plummet                  Play on this machine
  plummet --lan            Let a class or an office join, by a QR code
  plummet --public-url https://example.org/arcade/ --trusted-proxy 127.0.0.1
                           Serve behind a reverse proxy
  plummet --database postgres://plummet@db/plummet --bus nats://bus:4222
                           Be one of several nodes";

/// How long open requests get to finish once the server is told to stop. Closing the database gets
/// as long again.
const STOP_GRACE: Duration = Duration::from_secs(3);
const DEFAULT_LOG_FILTER: &str = "error,plummet=info";
/// File descriptors reserved for the database, the bus, and connections that are being turned away.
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
    // From the moment that a file is open, a signal must lead to its being closed.
    let is_file = matches!(location, Location::Sqlite(_));
    let early_signals = is_file.then(stop_signals).transpose()?;
    let database =
        ServedDatabase::open(&location).await.map_err(|it| with_advice(&location, it))?;
    let mut hosting = options.hosting();
    if let Some(url) = bus_url {
        hosting.bus = Some(Bus::connect(url).await?);
    }
    start_log(options.log_format);
    hosting.max_connections = connection_limit(hosting.max_connections);
    let (stop, overdue) = early_signals.map_or_else(stop_signals, Ok)?;
    // Standard output may be closed, which is no reason to stop.
    _ = greeting::print(&options, listener.local_addr()?, &location, &database.store()).await;

    let stop = async { _ = stop.await };
    let serving = plummet_server::serve(listener, database.store(), hosting, Clock::system(), stop);
    let served = tokio::select! {
        served = serving => served.with_context(|| format!("cannot serve from {location}")),
        () = async { overdue.await; sleep(STOP_GRACE).await } => Ok(()),
    };
    let stopped = database.stop(STOP_GRACE).await;
    served.and(stopped.map_err(anyhow::Error::from))
}

/// Two futures for the same signal: one begins the shutdown, and the other starts its deadline.
fn stop_signals() -> Result<(impl Future<Output = Signal>, impl Future<Output = Signal>)> {
    Ok((stop_signal()?, stop_signal()?))
}

fn start_log(format: LogFormat) {
    let asked = std::env::var("PLUMMET_LOG").ok().filter(|it| !it.trim().is_empty());
    // At their finest levels these two would write out whole messages, with any password in them.
    let filter = format!(
        "{},tungstenite=error,async_nats=error",
        asked.as_deref().unwrap_or(DEFAULT_LOG_FILTER)
    );
    let log = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(filter))
        // Otherwise logging to a full disk would panic.
        .log_internal_errors(false)
        .with_writer(std::io::stderr);
    match format {
        LogFormat::Text => log.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
}

/// Raises the limit on open files, and returns how many of the wanted connections fit under it.
fn connection_limit(wanted: usize) -> usize {
    let files = rlimit::increase_nofile_limit(wanted as u64 + SPARE_FILES).unwrap_or(u64::MAX);
    let connections = files.saturating_sub(SPARE_FILES).clamp(1, wanted as u64) as usize;
    if connections < wanted {
        tracing::info!(connections, "the system's limit on open files lowers --max-connections");
    }
    connections
}
