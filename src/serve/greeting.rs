//! What the server prints as it starts. Scripts read the address from the first line.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::Result;
use plummet_server::moderation::first_host_link;
use plummet_server::{Clock, lan_addresses};
use plummet_store::{Location, Store};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::Options;
use crate::links;

pub async fn print(
    options: &Options,
    listening: SocketAddr,
    database: &Location,
    store: &Store,
) -> io::Result<()> {
    let url = |address: IpAddr| format!("http://{}", SocketAddr::new(address, listening.port()));
    let (own, on_the_network) = match listening.ip() {
        // A browser cannot open 0.0.0.0.
        any if any.is_unspecified() => {
            (Ipv4Addr::LOCALHOST.into(), lan_addresses().into_iter().map(IpAddr::from).collect())
        }
        one => (one, Vec::from_iter((!one.is_loopback()).then_some(one))),
    };
    let for_others: Vec<_> = match &options.public_url {
        Some(public) => vec![public.to_string()],
        None => on_the_network.into_iter().map(url).collect(),
    };
    let mut text = format!("Plummet is open at {}\n", url(own));
    if let Some((best, rest)) = for_others.split_first() {
        text += &format!("Others can join at {best}\n");
        if !rest.is_empty() {
            text += &format!("On this machine's other networks it is {}\n", rest.join(" or "));
        }
        text += &options.lan.then(|| qr_code(best)).flatten().unwrap_or_default();
    } else if options.lan {
        text += "This machine is on no network yet, so nobody else can join.\n";
    }
    // Behind a proxy, only the public address will do, since the cookie is made for it.
    let own = options.public_url.is_none().then(|| url(own));
    let mut addresses = Vec::from_iter(own.into_iter().chain(for_others.into_iter().take(1)));
    addresses.dedup();
    // A full disk must not stop it from starting.
    text += &how_to_host(store, &addresses).await.unwrap_or_default();
    text += &format!("Games are kept in {database}. Press Ctrl+C to stop.\n");
    io::stdout().write_all(text.as_bytes())
}

/// Empty once the arcade has a host.
async fn how_to_host(store: &Store, addresses: &[String]) -> Result<String> {
    links::remember_addresses(store, addresses).await?;
    // Output that is not a terminal's goes to a log, where the link must never be.
    if io::stdout().is_terminal()
        && let Some(link) = first_host_link(store, Clock::system()).await?
    {
        return Ok(
            links::describe("To become this arcade's host, open", store, &link).await? + "\n"
        );
    }
    let advice = "This arcade has no host. To become one, run `plummet moderate host-link`.\n";
    Ok(if store.host_count().await? == 0 { advice } else { "" }.to_owned())
}

/// Drawn light on dark, and in a terminal given those colours whatever its own are.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if io::stdout().is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Some(picture.lines().map(|line| format!("{on}{line}{off}\n")).collect())
}
