use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum_extra::extract::CookieJar;
use plummet_protocol::{Done, Guest, LinkPurpose, LinkSecret, NewReport};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Console;
use crate::base::auth::{self, Caller, UnlessBanned};
use crate::base::body::Body;
use crate::base::error::ApiError;
use crate::features::host::content::missing;

pub fn routes() -> OpenApiRouter<Arc<Console>> {
    OpenApiRouter::new()
        .routes(routes!(check_link))
        .routes(routes!(use_link))
        .routes(routes!(report))
}

/// Find what a one-use link would do, and leave it unspent
#[utoipa::path(
    post, path = "/links/check",
    request_body = LinkSecret,
    responses((status = 200, description = "Its purpose", body = LinkPurpose)),
)]
async fn check_link(
    State(console): State<Arc<Console>>,
    Body(LinkSecret { secret }): Body<LinkSecret>,
) -> Result<Json<LinkPurpose>, ApiError> {
    Ok(Json(console.moderator(None).check_link(&secret).await?.1))
}

/// Spend a one-use link, to become a host or to be signed back in
#[utoipa::path(
    post, path = "/links/use", security((), ("token" = [])),
    request_body = LinkSecret,
    responses((status = 200, description = "The player, and their token", body = Guest)),
)]
async fn use_link(
    State(console): State<Arc<Console>>,
    // A browser may be shared with someone who is banned.
    UnlessBanned(opener): UnlessBanned,
    headers: HeaderMap,
    Body(LinkSecret { secret }): Body<LinkSecret>,
) -> Result<(CookieJar, Json<Guest>), ApiError> {
    let (moderator, changes) = (console.moderator(None), console.changes.clone());
    let using = async move {
        let opened = moderator.use_link(&secret, opener.as_deref()).await?;
        changes.announce().await;
        Ok(opened)
    };
    let (player, token) = console.tasks.run_to_end(using).await?;
    let cookies = console.auth.cookies.holding(&headers, token.clone());
    Ok((
        cookies,
        Json(Guest {
            bot: plummet_protocol::is_bot(&player.id),
            id: player.id,
            name: player.name,
            token,
        }),
    ))
}

/// Report a name or a line to the hosts. The same report again changes nothing
#[utoipa::path(
    post, path = "/reports", security(("token" = [])),
    request_body = NewReport,
    responses((status = 200, description = "Done", body = Done)),
)]
async fn report(
    State(console): State<Arc<Console>>,
    reporter: Caller,
    Body(NewReport { player_id, line_id }): Body<NewReport>,
) -> Result<Json<Done>, ApiError> {
    let store = &console.store;
    let player = auth::find_player(store, &player_id.as_str().into()).await?;
    console.limits.check_report(&reporter.id)?;
    let text = match line_id {
        Some(id) => {
            store
                .line(id)
                .await?
                .filter(|it| it.player_id == player.id)
                .ok_or_else(|| missing("line"))?
                .text
        }
        None => player.name,
    };
    store.add_report(&reporter.id, &player.id, line_id, &text, console.clock.wall().0).await?;
    console.changes.announce().await;
    Ok(Json(Done {}))
}
