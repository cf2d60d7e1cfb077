//! Opening the port that the host typed.

use std::io::ErrorKind;
use std::net::SocketAddr;

use anyhow::{Result, anyhow, bail};
use tokio::net::{TcpListener, TcpSocket};

const DEFAULT_PORT: u16 = 3000;
/// Room for everyone to come back at once after a restart.
const BACKLOG: u32 = 4096;

pub async fn listen(typed: Option<&str>, is_for_lan: bool) -> Result<TcpListener> {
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
