//! Settings that follow a player from one device to another. Only clients know what they mean.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use plummet_protocol::{PlayerSettings, ProblemCode};
use plummet_store::Store;
use serde_json::Value;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Accounts;
use crate::base::auth::Caller;
use crate::base::body::Body;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;

const MOST_SETTINGS: usize = 100;
const LONGEST_NAME: usize = 64;
const LARGEST_VALUE_BYTES: usize = 2_000;

pub fn routes() -> OpenApiRouter<Arc<Accounts>> {
    OpenApiRouter::new().routes(routes!(read_own_settings, change_own_settings))
}

/// Read the settings that one's devices share
#[utoipa::path(
    get, path = "/session/settings", security(("token" = [])),
    responses((status = 200, description = "All of them", body = PlayerSettings)),
)]
async fn read_own_settings(
    State(accounts): State<Arc<Accounts>>,
    player: Caller,
) -> Result<Json<PlayerSettings>, ApiError> {
    settings_of(&accounts.store, &player.id).await.map(Json)
}

/// Change some of those settings, and leave the rest
#[utoipa::path(
    patch, path = "/session/settings", security(("token" = [])), request_body = PlayerSettings,
    responses((status = 200, description = "All of them", body = PlayerSettings)),
)]
async fn change_own_settings(
    State(accounts): State<Arc<Accounts>>,
    player: Caller,
    Body(PlayerSettings { settings }): Body<PlayerSettings>,
) -> Result<Json<PlayerSettings>, ApiError> {
    let (store, values) = (&accounts.store, settings.into_iter().map(checked));
    let values = values.collect::<Result<Vec<_>, _>>()?;
    if values.len() > MOST_SETTINGS
        || !store.change_player_settings(&player.id, &values, MOST_SETTINGS).await?
    {
        let problem = format!("A player can have up to {MOST_SETTINGS} settings.");
        return Err(ApiError::new(ProblemCode::TooLarge, problem));
    }
    settings_of(store, &player.id).await.map(Json)
}

fn checked((name, value): (String, Value)) -> Result<(String, String), ApiError> {
    if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(|it| it.is_ascii_graphic()) {
        let problem = format!(
            "A setting's name is 1 to {LONGEST_NAME} letters, digits and punctuation marks of ASCII."
        );
        return Err(ApiError::new(ProblemCode::InvalidName, problem));
    }
    let text = value.to_string();
    if text.len() > LARGEST_VALUE_BYTES {
        let problem = format!("`{name}` is larger than {LARGEST_VALUE_BYTES} bytes.");
        return Err(ApiError::new(ProblemCode::TooLarge, problem));
    }
    Ok((name, text))
}

pub async fn settings_of(store: &Store, player: &PlayerId) -> Result<PlayerSettings, ApiError> {
    let stored = store.player_settings(player).await?.into_iter();
    let settings = stored.filter_map(|(name, text)| Some((name, text.parse().ok()?)));
    Ok(PlayerSettings { settings: settings.collect() })
}
