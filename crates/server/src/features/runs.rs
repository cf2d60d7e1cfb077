//! Solo runs. A client sends only a replay, and the result is whatever playing it here gives.

mod boards;
mod routes;
mod seeds;
mod trends;

use std::sync::Arc;

use axum::body::Bytes;
use plummet_protocol::{CheckedRun, Player, ProblemCode, Run, is_bot};
use plummet_referee::{AnyRecording, Label};
use plummet_replay::{Measure, SoloGame};
use plummet_store::{NewRun, Store, StoredRun};

pub use self::routes::routes;
use crate::base::auth::{self, Caller};
use crate::base::client::Client;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids;
use crate::base::limits::Limits;
use crate::base::periods::{self, DAILY};
use crate::base::settings::Settings;
use crate::base::workers::Workers;

pub struct Runs {
    pub store: Store,
    pub clock: ServerClock,
    pub limits: Arc<Limits>,
    pub settings: Arc<Settings>,
    pub replay_workers: Arc<Workers>,
}

pub fn show(stored: StoredRun) -> Result<Run, ApiError> {
    let StoredRun { id, player_id, name, game, mode, board, merit, day, duration_ms, at } = stored;
    let game = SoloGame::ALL
        .into_iter()
        .find(|known| known.id() == game)
        .ok_or_else(|| ApiError::storage(format!("run {id} is of an unknown game")))?;
    let (player, result) = (Player { id: player_id, name }, merit.map(Measure::from_merit));
    Ok(Run { id, player, game, mode, board, result, day, duration_ms, at })
}

impl Runs {
    /// Ranks a run. Sent again, it gives the same run and changes nothing.
    async fn submit(&self, player: Caller, replay: Bytes) -> Result<CheckedRun, ApiError> {
        let (recording, digest) = (AnyRecording::read(&replay)?, ids::sha256(&replay));
        let label = recording.label();
        // In this order, so that a seed spent a moment ago by this same replay is no refusal.
        let daily = self.check_seed(&player.id, &label).await;
        if let Some(earlier) = self.ranked_already(&player, &digest).await? {
            return self.ranks_of(earlier).await;
        }
        let daily = daily?;
        let board = if daily.is_some() { DAILY } else { boards::of_mode(label.game, &label.mode)? };

        let result =
            self.replay_workers.run(move || recording.play()).await??.result.ok_or_else(|| {
                ApiError::new(
                    ProblemCode::NotRanked,
                    "This run stops short of its goal, so it has no time.",
                )
            })?;
        let mut run = self.unranked(&player, &label);
        (run.board, run.merit) = (Some(board.to_owned()), Some(result.merit()));
        run.day = daily.unwrap_or(run.day);

        // A bot's run is checked and kept, but is on no leaderboard.
        let periods = periods::periods(board).iter().filter(|_| !is_bot(&player.id));
        let periods: Vec<_> = periods.map(|&it| periods::key(it, run.day)).collect();
        let ranking = Some((label.seed.as_str(), periods.as_slice()));
        if !self
            .store
            .add_run(NewRun { run: &run, replay: &replay, digest: &digest, ranking })
            .await?
        {
            // The same submission was quicker, or another with this seed.
            run = self.ranked_already(&player, &digest).await?.ok_or_else(seeds::spent)?;
        }
        self.ranks_of(run).await
    }

    /// Keeps a replay so that it has a link. It is not played, and appears on no board.
    async fn share(&self, client: Client, player: Caller, replay: Bytes) -> Result<Run, ApiError> {
        let (label, digest) = (AnyRecording::read(&replay)?.label(), ids::sha256(&replay));
        if let Some(known) = self.store.run_of_replay(&digest, &player.id).await? {
            return show(known);
        }
        self.limits.check_share(client, &player.id, replay.len())?;
        let run = self.unranked(&player, &label);
        let new = NewRun { run: &run, replay: &replay, digest: &digest, ranking: None };
        if self.store.add_run(new).await? {
            return show(run);
        }
        // The same request was quicker, or else the player has just been deleted.
        show(self.store.run_of_replay(&digest, &player.id).await?.ok_or_else(auth::signed_out)?)
    }

    async fn ranked_already(
        &self,
        player: &Caller,
        digest: &str,
    ) -> Result<Option<StoredRun>, ApiError> {
        let run = self.store.run_of_replay(digest, &player.id).await?;
        match run.filter(|run| run.board.is_some()) {
            Some(run) if run.player_id != player.id.0 => {
                Err(ApiError::new(ProblemCode::SeedSpent, "This is another player's run."))
            }
            run => Ok(run),
        }
    }

    fn unranked(&self, player: &Caller, label: &Label) -> StoredRun {
        StoredRun {
            id: ids::new_id(),
            player_id: player.id.0.clone(),
            name: player.name.clone(),
            game: label.game.id().to_owned(),
            mode: label.mode.clone(),
            board: None,
            merit: None,
            day: self.clock.today(),
            duration_ms: label.duration_ms.into(),
            at: self.clock.wall().0,
        }
    }
}
