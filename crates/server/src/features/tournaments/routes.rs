use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use plummet_protocol::limits::TOURNAMENT_DIGITS;
use plummet_protocol::{
    ContestTry, NewEntry, NewTournament, TournamentAction, TournamentEstimate, TournamentList,
    TournamentView, TryReceipt,
};
use plummet_store::TournamentFilter;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::editor::no_such_tournament;
use super::record::Record;
use super::views::{self, Page};
use super::{Tournaments, spreadsheet, terms, viewer};
use crate::base::auth::{self, Caller, Requester};
use crate::base::body::{Body, Id, IdParam, Params, Query, ReplayFile};
use crate::base::error::ApiError;
use crate::base::idempotency::{KeyHeader, Keyed};
use crate::base::ids::{self, PlayerId, TournamentId};
use crate::base::limits::Limits;
use crate::base::settings::Settings;
use crate::base::workers::Workers;
use crate::matches::ratings::Ratings;

const MOST_UNFINISHED_LISTED: u32 = 100;
const LIST_PAGE: usize = 20;

/// What requests about tournaments use.
pub struct TournamentRoutes {
    pub tournaments: Arc<Tournaments>,
    pub limits: Arc<Limits>,
    pub settings: Arc<Settings>,
    pub ratings: Arc<Ratings>,
    pub replay_workers: Arc<Workers>,
}

type Shared = State<Arc<TournamentRoutes>>;

pub fn routes(shared: TournamentRoutes) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(list_tournaments, create_tournament))
        .routes(routes!(estimate_tournament))
        .routes(routes!(show_tournament))
        .routes(routes!(join_tournament))
        .routes(routes!(withdraw_from_tournament))
        .routes(routes!(act_in_tournament))
        .routes(routes!(download_standings))
        .routes(routes!(begin_try))
        .routes(routes!(report_try))
        .routes(routes!(tournament_history))
        .with_state(Arc::new(shared))
}

impl TournamentRoutes {
    /// The id of the tournament that has this id or number.
    async fn find(&self, typed: &str) -> Result<TournamentId, ApiError> {
        let code = ids::room_code(typed);
        if code.len() != TOURNAMENT_DIGITS as usize {
            return Ok(code.as_str().into());
        }
        self.tournaments
            .store
            .tournament_numbered(&code)
            .await?
            .map(TournamentId)
            .ok_or_else(no_such_tournament)
    }

    fn show(&self, record: &Record, page: &Page, requester: &Requester) -> Json<TournamentView> {
        requester.caller().inspect(|caller| self.tournaments.availability.note_request(&caller.id));
        Json(viewer::view(record, views::page(record, page), requester, self.tournaments.now()))
    }

    async fn list(
        &self,
        filter: TournamentFilter<'_>,
        before: Option<&str>,
    ) -> Result<TournamentList, ApiError> {
        let mut found =
            self.tournaments.store.tournaments(filter, before, LIST_PAGE as u32 + 1).await?;
        let next = (found.len() > LIST_PAGE).then(|| found[LIST_PAGE - 1].header.id.clone());
        found.truncate(LIST_PAGE);
        Ok(TournamentList {
            tournaments: found.into_iter().map(views::show_listed).collect::<Result<_, _>>()?,
            next,
        })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ListPage {
    /// The last page's `next`.
    before: Option<String>,
}

/// List tournaments. Only the first page has those that are not over
#[utoipa::path(
    get, path = "/tournaments", params(ListPage),
    responses((status = 200, description = "With up to twenty finished ones", body = TournamentList)),
)]
async fn list_tournaments(
    State(shared): Shared,
    Query(ListPage { before }): Query<ListPage>,
) -> Result<Json<TournamentList>, ApiError> {
    let mut list = shared.list(TournamentFilter::Finished, before.as_deref()).await?;
    if before.is_none() {
        let open = shared
            .tournaments
            .store
            .tournaments(TournamentFilter::Unfinished, None, MOST_UNFINISHED_LISTED)
            .await?;
        let open: Vec<_> = open.into_iter().map(views::show_listed).collect::<Result<_, _>>()?;
        list.tournaments.splice(..0, open);
    }
    Ok(Json(list))
}

/// List the tournaments in which a player has a result
#[utoipa::path(
    get, path = "/players/{id}/tournaments", params(IdParam, ListPage),
    responses((status = 200, description = "Up to twenty, each with their rank", body = TournamentList)),
)]
async fn tournament_history(
    State(shared): Shared,
    Id(id): Id<PlayerId>,
    Query(ListPage { before }): Query<ListPage>,
) -> Result<Json<TournamentList>, ApiError> {
    auth::find_player(&shared.tournaments.store, &id).await?;
    shared.list(TournamentFilter::RankedIn(&id), before.as_deref()).await.map(Json)
}

/// Make a tournament, as its organiser
#[utoipa::path(
    post, path = "/tournaments", params(KeyHeader), security(("token" = [])),
    request_body = NewTournament,
    responses((status = 201, description = "The tournament", body = TournamentView)),
)]
async fn create_tournament(
    State(shared): Shared,
    requester: Requester,
    Keyed(asked, key): Keyed<NewTournament>,
) -> Result<(StatusCode, Json<TournamentView>), ApiError> {
    let organiser = requester.require()?;
    let id = shared.create(organiser, &asked, key.of(&organiser.caller().id)).await?;
    Ok((
        StatusCode::CREATED,
        shared.show(&*shared.tournaments.read(&id).await?, &Page::default(), &requester),
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Field {
    /// How many are expected to enter.
    players: u16,
}

/// See the terms that a request would give, and how long the tournament would take. Nothing is made
#[utoipa::path(
    post, path = "/tournaments/estimate", params(Field), request_body = NewTournament,
    responses((status = 200, description = "The estimate", body = TournamentEstimate)),
)]
async fn estimate_tournament(
    Query(Field { players }): Query<Field>,
    Body(asked): Body<NewTournament>,
) -> Result<Json<TournamentEstimate>, ApiError> {
    let (terms, players) = (terms::settle(&asked)?, players.into());
    let (round_count, estimate_ms) =
        (terms.rules.round_count(players), terms::estimate(&terms, players));
    Ok(Json(TournamentEstimate { terms, round_count, estimate_ms }))
}

/// Read a tournament, by its id or its number
#[utoipa::path(
    get, path = "/tournaments/{id}", params(IdParam, Page), security((), ("token" = [])),
    responses((status = 200, description = "The tournament", body = TournamentView)),
)]
async fn show_tournament(
    State(shared): Shared,
    Params(id): Params<String>,
    Query(page): Query<Page>,
    requester: Requester,
) -> Result<Json<TournamentView>, ApiError> {
    let record = shared.tournaments.read(&shared.find(&id).await?).await?;
    Ok(shared.show(&record, &page, &requester))
}

/// Enter a tournament, or come back from a pause. Again changes nothing
#[utoipa::path(
    post, path = "/tournaments/{id}/join", params(IdParam), security(("token" = [])),
    request_body = Option<NewEntry>,
    responses((status = 200, description = "The tournament", body = TournamentView)),
)]
async fn join_tournament(
    State(shared): Shared,
    Params(id): Params<String>,
    requester: Requester,
    Body(entry): Body<NewEntry>,
) -> Result<Json<TournamentView>, ApiError> {
    let player = requester.require()?.caller().id;
    let record = shared.join(&shared.find(&id).await?, &player, entry.team).await?;
    Ok(shared.show(&record, &Page::default(), &requester))
}

/// Leave a tournament before its start, or pause after it. A game that is in play goes on
#[utoipa::path(
    post, path = "/tournaments/{id}/withdraw", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "The tournament", body = TournamentView)),
)]
async fn withdraw_from_tournament(
    State(shared): Shared,
    Params(id): Params<String>,
    requester: Requester,
) -> Result<Json<TournamentView>, ApiError> {
    let player = requester.require()?.caller().id;
    let record = shared.withdraw(&shared.find(&id).await?, &player).await?;
    Ok(shared.show(&record, &Page::default(), &requester))
}

/// Act as a tournament's organiser
#[utoipa::path(
    post, path = "/tournaments/{id}/actions", params(IdParam), security(("token" = [])),
    request_body = TournamentAction,
    responses((status = 200, description = "The tournament", body = TournamentView)),
)]
async fn act_in_tournament(
    State(shared): Shared,
    Params(id): Params<String>,
    requester: Requester,
    Body(action): Body<TournamentAction>,
) -> Result<Json<TournamentView>, ApiError> {
    let organiser = requester.require()?;
    let record = shared.act(&shared.find(&id).await?, organiser, action).await?;
    Ok(shared.show(&record, &Page::default(), &requester))
}

/// Download the whole standings, for a spreadsheet
#[utoipa::path(
    get, path = "/tournaments/{id}/standings.csv", params(IdParam),
    responses((status = 200, description = "A header, and a row for each entrant", body = String, content_type = "text/csv")),
)]
async fn download_standings(
    State(shared): Shared,
    Params(id): Params<String>,
) -> Result<impl IntoResponse, ApiError> {
    let record = shared.tournaments.read(&shared.find(&id).await?).await?;
    let disposition = format!("attachment; filename=standings-{}.csv", record.header.number);
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, disposition),
    ];
    Ok((headers, spreadsheet::standings(&record)?))
}

/// Begin one's next try at a contest, or find the one that is under way
#[utoipa::path(
    post, path = "/tournaments/{id}/tries", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "The try, with its seed", body = ContestTry)),
)]
async fn begin_try(
    State(shared): Shared,
    Params(id): Params<String>,
    player: Caller,
) -> Result<Json<ContestTry>, ApiError> {
    shared.begin_try(&shared.find(&id).await?, &player.id).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct TryName {
    id: String,
    /// The try's `run`.
    run: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TryEnd {
    /// Ends the try, even if its game is not over.
    #[serde(default)]
    over: bool,
}

/// Send a try's replay so far. It must go on from the last one
#[utoipa::path(
    put, path = "/tournaments/{id}/tries/{run}", params(TryName, TryEnd), security(("token" = [])),
    request_body(content = ReplayFile, content_type = "application/octet-stream"),
    responses((status = 200, description = "Where the caller stands", body = TryReceipt)),
)]
async fn report_try(
    State(shared): Shared,
    Params(TryName { id, run }): Params<TryName>,
    Query(TryEnd { over }): Query<TryEnd>,
    player: Caller,
    ReplayFile(replay): ReplayFile,
) -> Result<Json<TryReceipt>, ApiError> {
    shared
        .report_try(&shared.find(&id).await?, player, &ids::tidy(&run), replay, over)
        .await
        .map(Json)
}
