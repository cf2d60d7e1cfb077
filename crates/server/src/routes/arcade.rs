use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::{Extension, Json};
use plummet_protocol::ArcadeInfo;

use crate::{Arcade, lan_addresses};

/// The address on which the server listens.
#[derive(Clone, Copy)]
pub struct Listening(pub SocketAddr);

/// Read how the host has set the arcade up
#[utoipa::path(
    get, path = "/arcade",
    responses((status = 200, description = "The arcade", body = ArcadeInfo)),
)]
pub async fn show_arcade(
    State(arcade): State<Arc<Arcade>>,
    Extension(Listening(listening)): Extension<Listening>,
    headers: HeaderMap,
) -> Json<ArcadeInfo> {
    let public = arcade.hosting.public_url.as_ref().map(ToString::to_string);
    let on_the_network = || {
        let address = match listening.ip() {
            _ if !is_local(&headers) => return None,
            any if any.is_unspecified() => IpAddr::from(*lan_addresses().first()?),
            one => Some(one).filter(|one| !one.is_loopback())?,
        };
        Some(format!("http://{}/", SocketAddr::new(address, listening.port())))
    };
    Json(ArcadeInfo { invite_url: public.or_else(on_the_network), chat: arcade.chats.is_on() })
}

/// Whether the caller used an address that works only on its own machine.
fn is_local(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|it| Authority::try_from(it.as_bytes()).ok());
    host.is_some_and(|host| match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => {
            host.host().rsplit('.').next().is_some_and(|it| it.eq_ignore_ascii_case("localhost"))
        }
    })
}
