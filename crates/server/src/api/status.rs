//! How the arcade is set up, and how it is doing.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use plummet_protocol::{ArcadeInfo, ArcadeState, ChatMode};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::gate::Gate;
use crate::base::addresses::Addresses;
use crate::base::auth::UnlessBanned;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::lan::lan_addresses;
use crate::base::metrics::Metrics;
use crate::base::settings::Settings;
use crate::cluster::Cluster;
use crate::matches::live::LiveMatches;
use crate::matches::presence::Presence;

pub struct Status {
    pub listening: SocketAddr,
    pub addresses: Arc<Addresses>,
    pub clock: ServerClock,
    pub metrics: Arc<Metrics>,
    pub cluster: Arc<Cluster>,
    pub presence: Arc<Presence>,
    pub live: Arc<LiveMatches>,
    pub settings: Arc<Settings>,
    pub gate: Arc<Gate>,
}

pub fn routes(status: Arc<Status>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(show_arcade))
        .routes(routes!(show_arcade_settings))
        .with_state(status)
}

pub async fn show_metrics(State(status): State<Arc<Status>>) -> Result<Response, ApiError> {
    let (peers, unheard) = status.cluster.peer_counts();
    status.metrics.page(&[
        ("plummet_connections", "Open connections, sockets included", status.gate.connections()),
        (
            "plummet_players_online",
            "Players with a socket on any node",
            status.presence.online(0).1,
        ),
        ("plummet_live_matches", "Falling matches on this node", status.live.count()),
        ("plummet_peers", "Other nodes", peers),
        ("plummet_peers_unheard", "Other nodes that the bus is not reaching", unheard),
        ("plummet_storage_failing", "1 while writes fail", status.clock.is_stalled().into()),
    ])
}

/// Read how the host has set the arcade up
#[utoipa::path(
    get, path = "/arcade",
    responses((status = 200, description = "The arcade", body = ArcadeInfo)),
)]
async fn show_arcade(State(status): State<Arc<Status>>, headers: HeaderMap) -> Json<ArcadeInfo> {
    let (public, listening) =
        (status.addresses.public_url.as_ref().map(ToString::to_string), status.listening);
    let on_the_network = || {
        let address = match listening.ip() {
            _ if !is_local(&headers) => return None,
            any if any.is_unspecified() => IpAddr::from(*lan_addresses().first()?),
            one => Some(one).filter(|one| !one.is_loopback())?,
        };
        Some(format!("http://{}/", SocketAddr::new(address, listening.port())))
    };
    let chat = status.settings.get().values.chat != ChatMode::Off;
    Json(ArcadeInfo { invite_url: public.or_else(on_the_network), chat })
}

/// Read the settings that every page follows: the door, names, chat, closed games and any pause
#[utoipa::path(
    get, path = "/arcade/settings", security((), ("token" = [])),
    responses((status = 200, description = "The settings", body = ArcadeState)),
)]
async fn show_arcade_settings(
    State(status): State<Arc<Status>>,
    UnlessBanned(caller): UnlessBanned,
) -> Json<ArcadeState> {
    Json(status.settings.get().show(caller.is_some(), status.clock.steady()))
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
