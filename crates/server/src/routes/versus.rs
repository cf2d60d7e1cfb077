use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use plummet_protocol::{NewVersusMatch, Player, ProblemCode, VersusMatch, VersusPresence};
use plummet_room::Status;
use plummet_store::RequestKey;
use plummet_versus::MatchReplay;
use plummet_versus::room::{Action, Command, Event, MOST_WINS, Terms, most_seats};

use super::replay_download;
use crate::auth::Caller;
use crate::body::{Id, ReplayFile};
use crate::error::ApiError;
use crate::idempotency::{KeyHeader, Keyed};
use crate::matches::Versus;
use crate::{Arcade, live, matches};

type MatchReply = Result<Json<VersusMatch>, ApiError>;

/// Open a room for Block Fall or Sandtris, as its host
#[utoipa::path(
    post, path = "/versus/matches", params(KeyHeader), security(("token" = [])),
    request_body = NewVersusMatch,
    responses((status = 201, description = "The waiting match", body = VersusMatch)),
)]
pub async fn create_match(
    State(arcade): State<Arc<Arcade>>,
    Caller(player): Caller,
    Keyed(wanted, key): Keyed<NewVersusMatch>,
) -> Result<(StatusCode, Json<VersusMatch>), ApiError> {
    let terms = terms(wanted)?;
    let (host_id, key) = (player.id.clone(), key.of(&player));
    let opening = move |room| {
        let seated = Event::Seated { player: player.clone(), level: None, rating: None };
        vec![Event::Opened { terms: Terms { room, ..terms.clone() } }, seated]
    };
    let open = |arcade: Arc<Arcade>| async move {
        matches::open::<Versus>(&arcade, host_id, key, opening).await
    };
    Ok((StatusCode::CREATED, Json(arcade.finish(open).await?.show())))
}

fn terms(
    NewVersusMatch { game, public, seats, first_to }: NewVersusMatch,
) -> Result<Terms, ApiError> {
    let usual = Terms::default();
    let (seats, first_to) = (seats.unwrap_or(usual.seats), first_to.unwrap_or(usual.first_to));
    let problem = match (most_seats(game), game.title()) {
        (2, title) if seats != 2 => format!("A match of {title} has 2 seats."),
        (most, title) if !(2..=most).contains(&seats) => {
            format!("A match of {title} has from 2 to {most} seats.")
        }
        _ if !(1..=MOST_WINS).contains(&first_to) => {
            format!("A match is won by from 1 to {MOST_WINS} rounds.")
        }
        _ => return Ok(Terms { game, public, seats, first_to, ..usual }),
    };
    Err(ApiError::new(ProblemCode::InvalidTerms, problem))
}

/// Read a match
#[utoipa::path(
    get, path = "/versus/matches/{id}", params(Id),
    responses((status = 200, description = "The match", body = VersusMatch)),
)]
pub async fn show_match(State(arcade): State<Arc<Arcade>>, Id(id): Id) -> MatchReply {
    Ok(Json(matches::load::<Versus>(&arcade, &id).await?.show()))
}

/// See who is at a match
#[utoipa::path(
    get, path = "/versus/matches/{id}/presence", params(Id),
    responses((status = 200, description = "Who is there", body = VersusPresence)),
)]
pub async fn match_presence(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
) -> Result<Json<VersusPresence>, ApiError> {
    let record = matches::load::<Versus>(&arcade, &id).await?;
    Ok(Json(arcade.attendance.at(record.entry()).into()))
}

/// Take a free seat
#[utoipa::path(
    post, path = "/versus/matches/{id}/join", params(Id), security(("token" = [])),
    responses((status = 200, description = "The match", body = VersusMatch)),
)]
pub async fn join_match(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Caller(player): Caller,
) -> MatchReply {
    carry_out(&arcade, id, player, Command::Join, None).await
}

/// Add or remove a bot; start, leave or forfeit; offer, accept or decline a rematch
#[utoipa::path(
    post, path = "/versus/matches/{id}/actions", params(Id, KeyHeader), security(("token" = [])),
    request_body = Action,
    responses((status = 200, description = "The match", body = VersusMatch)),
)]
pub async fn act_in_match(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Caller(player): Caller,
    Keyed(action, key): Keyed<Action>,
) -> MatchReply {
    let key = key.of(&player);
    carry_out(&arcade, id, player, Command::Act(action), key).await
}

/// Download a finished match's replay, which has every board
#[utoipa::path(
    get, path = "/versus/matches/{id}/replay", params(Id),
    responses((
        status = 200, description = "The file",
        body = ReplayFile, content_type = "application/octet-stream",
    )),
)]
pub async fn match_replay(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
) -> Result<impl IntoResponse, ApiError> {
    let shown = matches::load::<Versus>(&arcade, &id).await?.show();
    let bytes = arcade.store.match_replay(&id).await?.filter(|_| shown.has_replay);
    let bytes = bytes.ok_or_else(|| {
        ApiError::new(
            ProblemCode::NotFound,
            "Only a match that was played to a result has a replay, and an unrated one's expires.",
        )
    })?;
    let names = shown.players.into_iter().map(|seat| seat.player.name).collect();
    let name = move || MatchReplay { names, ..MatchReplay::from_bytes(&bytes)? }.to_bytes();
    let named = arcade.referees.run(name).await?.map_err(ApiError::storage)?;
    Ok(replay_download(&shown.id, named))
}

async fn carry_out(
    arcade: &Arc<Arcade>,
    id: String,
    player: Player,
    command: Command,
    key: Option<RequestKey>,
) -> MatchReply {
    let work = |arcade: Arc<Arcade>| async move {
        let _room = match bots_called_up(&arcade, &id, command).await? {
            0 => None,
            bots => {
                let room = arcade.lives.admit(bots, &player.id).await?;
                arcade.limits.check_bot_match(&player.id)?;
                Some(room)
            }
        };
        let record = matches::command(&arcade, id, player, command, key).await?;
        live::follow(&arcade, record).await
    };
    Ok(Json(arcade.finish(work).await?.show()))
}

/// How many bots would begin to play if the command started a match.
async fn bots_called_up(arcade: &Arcade, id: &str, command: Command) -> Result<usize, ApiError> {
    let from = match command {
        Command::Act(Action::Start) => Status::Waiting,
        Command::Act(Action::OfferRematch | Action::AcceptRematch) => Status::Finished,
        _ => return Ok(0),
    };
    let record = matches::load::<Versus>(arcade, id).await?;
    let (state, bots) =
        (record.state(), record.state().seats.iter().filter(|it| it.level.is_some()));
    Ok(if state.status() == from && state.next_game.is_none() { bots.count() } else { 0 })
}
