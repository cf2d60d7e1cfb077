//! A player's profile, their day, and the download of all their data. Each draws on several features.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use base64::prelude::{BASE64_STANDARD, Engine};
use plummet_protocol::{OnlineGame, PlayerData, Profile, RoomGame, RunWithReplay, Today};
use plummet_replay::SoloGame;
use plummet_store::{Store, TournamentFilter};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::base::auth::{self, Caller};
use crate::base::body::{Id, IdParam};
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::limits::Limits;
use crate::base::lines;
use crate::features::achievements::Achievements;
use crate::features::runs::{self, Runs};
use crate::features::{accounts, tournaments};
use crate::matches::Matches;
use crate::matches::ratings::{self, Ratings};

const MOST_REPLAY_BYTES: usize = 64_000_000;
const MATCHES_AT_ONCE: usize = 200;

pub struct Profiles {
    pub store: Store,
    pub limits: Arc<Limits>,
    pub ratings: Arc<Ratings>,
    pub matches: Arc<Matches>,
    pub runs: Arc<Runs>,
    pub achievements: Arc<Achievements>,
}

pub fn routes(profiles: Profiles) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(profile))
        .routes(routes!(today))
        .routes(routes!(download))
        .with_state(Arc::new(profiles))
}

/// Read a player's name, ratings and bests
#[utoipa::path(
    get, path = "/players/{id}", params(IdParam),
    responses((status = 200, description = "The player", body = Profile)),
)]
async fn profile(
    State(profiles): State<Arc<Profiles>>,
    Id(id): Id<PlayerId>,
) -> Result<Json<Profile>, ApiError> {
    profiles.profile(&id).await.map(Json)
}

/// Read today's challenges and missions, and how far one is with them
#[utoipa::path(
    get, path = "/today", security((), ("token" = [])),
    responses((status = 200, description = "The day, in UTC", body = Today)),
)]
async fn today(
    State(profiles): State<Arc<Profiles>>,
    caller: Option<Caller>,
) -> Result<Json<Today>, ApiError> {
    let (player, mut dailies) = (caller.as_ref().map(|it| &it.id), Vec::new());
    for game in SoloGame::ALL {
        dailies.push(profiles.runs.daily_summary(game, player).await?);
    }
    Ok(Json(Today { dailies, progress: profiles.achievements.progress(player).await? }))
}

/// Download all one's data
#[utoipa::path(
    get, path = "/session/data", security(("token" = [])),
    responses((status = 200, description = "Everything", body = PlayerData)),
)]
async fn download(
    State(profiles): State<Arc<Profiles>>,
    player: Caller,
) -> Result<impl IntoResponse, ApiError> {
    profiles.limits.check_download(&player.id)?;
    let data = profiles.all_data(&player.id).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=plummet-data.json")], Json(data)))
}

impl Profiles {
    async fn profile(&self, id: &PlayerId) -> Result<Profile, ApiError> {
        let player = auth::find_player(&self.store, id).await?;
        let rating = async |game| self.ratings.of(game, id).await.map(ratings::show);
        let four_rating = rating(OnlineGame::Four).await?;
        let blocks_rating = rating(OnlineGame::Blocks).await?;
        let sand_rating = rating(OnlineGame::Sand).await?;
        let mut solo = Vec::new();
        for game in SoloGame::ALL {
            solo.push(self.runs.solo_record(game, id).await?);
        }
        Ok(Profile { player, four_rating, blocks_rating, sand_rating, solo })
    }

    async fn all_data(&self, id: &PlayerId) -> Result<PlayerData, ApiError> {
        let (store, profile) = (&self.store, self.profile(id).await?);
        let (mut four_games, mut versus_matches) = (Vec::new(), Vec::new());
        for ids in store.matches_of(id).await?.chunks(MATCHES_AT_ONCE) {
            for game in self.matches.load_all(ids).await? {
                match self.matches.show(&game) {
                    RoomGame::Four(game) => four_games.push(game),
                    RoomGame::Versus(game) => versus_matches.push(game),
                }
            }
        }
        let (mut runs, mut bytes) = (Vec::new(), 0);
        for run in store.runs_of(id, None, true, None, u32::MAX).await? {
            let replay =
                if bytes < MOST_REPLAY_BYTES { store.replay(&run.id).await? } else { None };
            bytes += replay.as_ref().map_or(0, Vec::len);
            let replay = replay.map(|replay| BASE64_STANDARD.encode(replay));
            runs.push(RunWithReplay { run: runs::show(run)?, replay });
        }
        let login = store.login_of(id).await?.map(|it| it.login);
        let chat = store.lines_of(id).await?.into_iter().map(lines::show).collect();
        let listed = store.tournaments(TournamentFilter::Involving(id), None, u32::MAX).await?;
        let tournaments =
            listed.into_iter().map(tournaments::show_listed).collect::<Result<_, _>>()?;
        Ok(PlayerData {
            version: 1,
            profile,
            login,
            four_games,
            versus_matches,
            chat,
            runs,
            tournaments,
            progress: self.achievements.progress(Some(id)).await?,
            settings: accounts::settings_of(store, id).await?,
        })
    }
}
