//! The routes of Block Fall's and Sandtris's matches.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use plummet_protocol::{
    NewVersusMatch, NewVersusRoom, Player, ProblemCode, RoomGame, VersusMatch, VersusPresence,
    is_bot,
};
use plummet_room::Status;
use plummet_store::RequestKey;
use plummet_versus::MatchFile;
use plummet_versus::room::{Action, Command, MOST_WINS, Refusal, Setup, Terms, most_seats};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Rooms;
use crate::base::auth::Caller;
use crate::base::body::{Id, IdParam, ReplayFile};
use crate::base::error::ApiError;
use crate::base::idempotency::{KeyHeader, Keyed};
use crate::base::ids::MatchId;
use crate::matches::{self, Entrant, GameTerms, Kind, MatchSpec};

type MatchReply = Result<Json<RoomGame>, ApiError>;

pub fn routes() -> OpenApiRouter<Arc<Rooms>> {
    OpenApiRouter::new()
        .routes(routes!(create_match))
        .routes(routes!(show_match))
        .routes(routes!(match_presence))
        .routes(routes!(join_match))
        .routes(routes!(act_in_match))
        .routes(routes!(match_replay))
}

/// Open a room for Block Fall or Sandtris, as its host
#[utoipa::path(
    post, path = "/versus/matches", params(KeyHeader), security(("token" = [])),
    request_body = NewVersusRoom,
    responses((status = 201, description = "The waiting match", body = VersusMatch)),
)]
async fn create_match(
    State(rooms): State<Arc<Rooms>>,
    player: Caller,
    Keyed(wanted, key): Keyed<NewVersusRoom>,
) -> Result<(StatusCode, Json<RoomGame>), ApiError> {
    let seats = vec![Some(Entrant::Player(player.id.clone()))];
    let spec = MatchSpec::room(terms(&wanted)?, wanted.terms.public, seats);
    Ok((StatusCode::CREATED, Json(rooms.open(spec, player.id, key).await?)))
}

fn terms(wanted: &NewVersusRoom) -> Result<GameTerms, ApiError> {
    let NewVersusMatch { game, seats, first_to, .. } = wanted.terms;
    let rules = wanted.rules.map(|it| it.settle(game)).transpose().map_err(Refusal::from)?;
    let setup = Setup::default().with_rules(rules).with_teams(wanted.teams.unwrap_or(0))?;
    let usual = Terms::default();
    let (seats, first_to) = (seats.unwrap_or(usual.seats), first_to.unwrap_or(usual.first_to));
    let problem = match (most_seats(game), game.title()) {
        (most, title) if !(2..=most).contains(&seats) => {
            format!("A match of {title} has from 2 to {most} seats.")
        }
        _ if !(1..=MOST_WINS).contains(&first_to) => {
            format!("A match is won by from 1 to {MOST_WINS} rounds.")
        }
        _ => return Ok(GameTerms::Versus { game, seats, first_to, setup, starts_at_once: false }),
    };
    Err(ApiError::new(ProblemCode::InvalidTerms, problem))
}

/// Read a match
#[utoipa::path(
    get, path = "/versus/matches/{id}", params(IdParam), security((), ("token" = [])),
    responses((status = 200, description = "The match", body = VersusMatch)),
)]
async fn show_match(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
    caller: Option<Caller>,
) -> MatchReply {
    let game = rooms.matches.load_kind(Kind::Versus, &id).await?;
    caller.inspect(|player| rooms.presence.note_request(&game, &player.id));
    Ok(Json(rooms.matches.show(&game)))
}

/// See who is at a match
#[utoipa::path(
    get, path = "/versus/matches/{id}/presence", params(IdParam),
    responses((status = 200, description = "Who is there", body = VersusPresence)),
)]
async fn match_presence(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
) -> Result<Json<VersusPresence>, ApiError> {
    let game = rooms.matches.load_kind(Kind::Versus, &id).await?;
    Ok(Json(rooms.presence.at(&game).into()))
}

/// Take a free seat
#[utoipa::path(
    post, path = "/versus/matches/{id}/join", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "The match", body = VersusMatch)),
)]
async fn join_match(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
    player: Caller,
) -> MatchReply {
    carry_out(rooms, id, player, Command::Join, None).await
}

/// Add a bot; remove a bot or a player; set rules, teams and handicaps; start, leave or forfeit; offer, accept or decline a rematch
#[utoipa::path(
    post, path = "/versus/matches/{id}/actions", params(IdParam, KeyHeader), security(("token" = [])),
    request_body = Action,
    responses((status = 200, description = "The match", body = VersusMatch)),
)]
async fn act_in_match(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
    player: Caller,
    Keyed(action, key): Keyed<Action>,
) -> MatchReply {
    let key = key.of(&player.id);
    carry_out(rooms, id, player, Command::Act(action), key).await
}

/// Download a finished match's replay, which has every board
#[utoipa::path(
    get, path = "/versus/matches/{id}/replay", params(IdParam),
    responses((
        status = 200, description = "The file",
        body = ReplayFile, content_type = "application/octet-stream",
    )),
)]
async fn match_replay(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
) -> Result<impl IntoResponse, ApiError> {
    let game = rooms.matches.load_kind(Kind::Versus, &id).await?;
    let bytes = rooms.store.match_replay(&id).await?.filter(|_| game.overview.was_played);
    let bytes = bytes.ok_or_else(|| {
        ApiError::new(
            ProblemCode::NotFound,
            "Only a match that was played to a result has a replay, and an unrated one's expires.",
        )
    })?;
    let seats = game.versus().into_iter().flat_map(|state| &state.seats);
    // The file has no ids, so a bot's label goes in its name.
    let label =
        |player: &Player| player.name.clone() + if is_bot(&player.id) { " [bot]" } else { "" };
    let names = seats.map(|seat| label(&seat.player)).collect();
    let name = move || MatchFile::from_bytes(&bytes)?.with_names(names).to_bytes();
    Ok(ReplayFile::download(&id, rooms.replay_workers.run(name).await?.map_err(ApiError::storage)?))
}

async fn carry_out(
    rooms: Arc<Rooms>,
    id: MatchId,
    player: Caller,
    command: Command,
    key: Option<RequestKey>,
) -> MatchReply {
    let tasks = rooms.tasks.clone();
    let work = async move {
        let _admission = match bots_started(&rooms, &id, command).await? {
            0 => None,
            bots => {
                let admission = rooms.live.admit(bots, &player.id).await?;
                rooms.limits.check_bot_match(&player.id)?;
                Some(admission)
            }
        };
        let game =
            rooms.matches.command(id, player.id, matches::Command::Versus(command), key).await?;
        Ok(Json(rooms.matches.show(&*rooms.live.end_if_over(game).await?)))
    };
    tasks.run_to_end(work).await
}

/// How many bots would begin to play if the command started a match.
async fn bots_started(rooms: &Rooms, id: &MatchId, command: Command) -> Result<usize, ApiError> {
    let from = match command {
        Command::Act(Action::Start) => Status::Waiting,
        Command::Act(Action::OfferRematch | Action::AcceptRematch) => Status::Finished,
        _ => return Ok(0),
    };
    let game = rooms.matches.load(id).await?;
    let Some(state) = game.versus().filter(|it| it.status() == from && it.next_game.is_none())
    else {
        return Ok(0);
    };
    // A rematch among several people waits for its host if it has a free seat.
    let (people, is_full) = (state.people().count(), state.seats.len() == state.terms.seats);
    let can_start = from == Status::Waiting || is_full || people == 1;
    Ok(if can_start { state.seats.len() - people } else { 0 })
}
