use std::io::{ErrorKind, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use directories::ProjectDirs;
use plummet_server::{Clock, Config};
use plummet_store::{OpenError, Store};
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

/// How long requests in hand may take once the server is told to stop.
const STOP_GRACE: Duration = Duration::from_secs(3);

#[derive(Args)]
pub struct Options {
    /// Address and port; 0.0.0.0:3000 lets other machines in
    #[arg(long, env = "PLUMMET_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:3000")]
    listen: String,

    /// SQLite file, created if it is missing [default: plummet.db in your data folder]
    #[arg(long, env = "PLUMMET_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true)]
    database: Option<PathBuf>,

    /// Message bus between nodes; this version runs as one node, and refuses any
    #[arg(long, env = "PLUMMET_BUS", value_name = "URL", hide_env_values = true)]
    bus: Option<String>,

    /// Whether to limit how fast clients may act
    #[arg(
        long,
        env = "PLUMMET_RATE_LIMIT",
        value_name = "on|off",
        default_value = "on",
        action = ArgAction::Set,
        value_parser = BoolishValueParser::new(),
        hide_possible_values = true
    )]
    rate_limit: bool,
}

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    if options.bus.is_some_and(|bus| !bus.is_empty()) {
        bail!("this version runs as one node and has no use for a bus; leave out --bus");
    }
    // First, so that a second copy of the server stops before it touches the database.
    let listener = listen(&options.listen).await?;
    let path = options.database.map_or_else(default_database, sqlite_path)?;
    let store = Store::open(&path).await.map_err(with_way_out)?;

    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_env("PLUMMET_LOG").unwrap_or_else(|_| "warn".into()))
        .with_ansi(std::io::stderr().is_terminal())
        .with_writer(std::io::stderr)
        .init();
    let (stop, overdue) = (stop_signal()?, stop_signal()?);
    println!("Plummet is open at http://{}", openable(listener.local_addr()?));
    println!("Games are kept in {}. Press Ctrl+C to stop.", path.display());

    let config = Config { rate_limit: options.rate_limit, clock: Clock::system() };
    tokio::select! {
        served = plummet_server::serve(listener, store.clone(), config, stop) => served?,
        () = async { overdue.await; tokio::time::sleep(STOP_GRACE).await } => {}
    }
    store.close().await;
    Ok(())
}

async fn listen(typed: &str) -> Result<TcpListener> {
    let address = typed.trim().trim_start_matches("http://").trim_end_matches('/');
    let address = match address.trim_start_matches(':').parse::<u16>() {
        Ok(port) => format!("127.0.0.1:{port}"),
        Err(_) => address.to_owned(),
    };
    TcpListener::bind(&address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "{address} is already in use; stop the program that has it, or choose another port with --listen"
        ),
        _ => anyhow!(
            "cannot listen on {address}: {error}; give --listen an address of this machine and a port, such as 127.0.0.1:3000"
        ),
    })
}

/// A browser cannot open 0.0.0.0.
fn openable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}

fn default_database() -> Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "plummet")
        .context("there is no home folder to keep games in; name a file with --database")?;
    let folder = folders.data_local_dir();
    std::fs::create_dir_all(folder).map_err(|error| {
        anyhow!("cannot create {}: {error}; name a file with --database", folder.display())
    })?;
    Ok(folder.join("plummet.db"))
}

fn sqlite_path(given: PathBuf) -> Result<PathBuf> {
    let text = given.to_str().unwrap_or_default();
    if let Some(url) = text.strip_prefix("sqlite:") {
        let path = url.strip_prefix("//").unwrap_or(url);
        return Ok(path.split_once('?').map_or(path, |(path, _)| path).into());
    }
    match text.split_once("://") {
        // The rest of the URL may hold a password.
        Some((scheme, _)) => {
            bail!("this version cannot use a {scheme} database; give --database a SQLite file")
        }
        None => Ok(given),
    }
}

fn with_way_out(error: OpenError) -> anyhow::Error {
    let way_out = match error {
        OpenError::Unwritable { .. } => "make it and its folder writable",
        OpenError::Foreign { .. } => "move it away",
        OpenError::Newer { .. } => "upgrade Plummet",
        OpenError::Unusable { .. } => "close what else is using it, restore a backup",
    };
    anyhow!("{error}; {way_out}, or name another file with --database")
}

/// Completes on Ctrl+C or a service manager's request to stop.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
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
