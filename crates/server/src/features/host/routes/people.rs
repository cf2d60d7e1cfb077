use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use plummet_protocol::{Done, OneUseLink, People, Person, PersonChange};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Console, Moderator};
use crate::base::body::{Body, Id, IdParam, Query};
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;

pub fn routes() -> OpenApiRouter<Arc<Console>> {
    OpenApiRouter::new()
        .routes(routes!(list_people))
        .routes(routes!(show_person, change_person))
        .routes(routes!(sign_person_out))
        .routes(routes!(rescue))
        .routes(routes!(free_name))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Part of a name, in any case and with or without accents; or the end of an id.
    search: Option<String>,
}

/// List who is here and what they are playing, or search everyone
#[utoipa::path(
    get, path = "/host/players", params(Search), security(("token" = [])),
    responses((status = 200, description = "Up to 500 players", body = People)),
)]
async fn list_people(
    State(console): State<Arc<Console>>,
    host: Moderator,
    Query(Search { search }): Query<Search>,
) -> Result<Json<People>, ApiError> {
    host.people(&search.unwrap_or_default(), &console.presence.here()).await.map(Json)
}

/// Read one player, as a host sees them
#[utoipa::path(
    get, path = "/host/players/{id}", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "The player", body = Person)),
)]
async fn show_person(
    State(console): State<Arc<Console>>,
    host: Moderator,
    Id(id): Id<PlayerId>,
) -> Result<Json<Person>, ApiError> {
    host.person(&id, &console.presence.here()).await.map(Json)
}

/// Rename a player, lock their name, mute or ban them, or make them a host; or undo any of those
#[utoipa::path(
    patch, path = "/host/players/{id}", params(IdParam), security(("token" = [])),
    request_body = PersonChange,
    responses((status = 200, description = "The player", body = Person)),
)]
async fn change_person(
    State(console): State<Arc<Console>>,
    host: Moderator,
    Id(id): Id<PlayerId>,
    Body(change): Body<PersonChange>,
) -> Result<Json<Person>, ApiError> {
    host.change_person(&id, change).await?;
    host.person(&id, &console.presence.here()).await.map(Json)
}

/// Sign a player out of every device and program
#[utoipa::path(
    delete, path = "/host/players/{id}/tokens", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "Done", body = Done)),
)]
async fn sign_person_out(host: Moderator, Id(id): Id<PlayerId>) -> Result<Json<Done>, ApiError> {
    host.sign_out(&id).await.map(|()| Json(Done {}))
}

/// Make a one-use link that signs a player back in, and lets them set a new password
#[utoipa::path(
    post, path = "/host/players/{id}/rescue", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "The link", body = OneUseLink)),
)]
async fn rescue(host: Moderator, Id(id): Id<PlayerId>) -> Result<Json<OneUseLink>, ApiError> {
    host.rescue_link(&id).await.map(Json)
}

/// Free the name that a player picked from the class list
#[utoipa::path(
    delete, path = "/host/players/{id}/class-name", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "Done", body = Done)),
)]
async fn free_name(host: Moderator, Id(id): Id<PlayerId>) -> Result<Json<Done>, ApiError> {
    host.free_name(&id).await.map(|()| Json(Done {}))
}
