//! Solo runs. A client sends only a replay, and the result is whatever playing it here gives.

pub mod boards;
pub mod seeds;

use std::sync::Arc;

use axum::body::Bytes;
use plummet_protocol::{CheckedRun, Player, ProblemCode, Run};
use plummet_referee::{Entry, Label};
use plummet_replay::{Measure, SoloGame};
use plummet_store::{NewRun, StoredRun};

use self::boards::DAILY;
use crate::error::ApiError;
use crate::gate::Client;
use crate::{Arcade, auth, ids};

/// Ranks a run. Sent again, it gives the same run and changes nothing.
pub async fn submit(
    arcade: &Arc<Arcade>,
    player: Player,
    replay: Bytes,
) -> Result<CheckedRun, ApiError> {
    let (entry, digest) = (Entry::read(&replay)?, auth::hash(&replay));
    let label = entry.label();
    // In this order, so that a seed spent a moment ago by this same replay is no refusal.
    let daily = seeds::check(arcade, &player, &label).await;
    if let Some(earlier) = ranked_already(arcade, &player, &digest).await? {
        return boards::judge(arcade, earlier).await;
    }
    let daily = daily?;
    let board = if daily.is_some() { DAILY } else { boards::of_mode(label.game, &label.mode)? };

    let result = arcade.referees.run(move || entry.play()).await??.result.ok_or_else(|| {
        ApiError::new(
            ProblemCode::NotRanked,
            "This run stops short of its goal, so it has no time.",
        )
    })?;
    let mut run = unranked(arcade, &player, &label);
    (run.board, run.merit) = (Some(board.to_owned()), Some(result.merit()));
    run.day = daily.unwrap_or(run.day);

    let periods: Vec<_> =
        boards::periods(board).iter().map(|&it| boards::key(it, run.day)).collect();
    let ranking = Some((label.seed.as_str(), periods.as_slice()));
    if !arcade
        .store
        .add_run(NewRun { run: &run, replay: &replay, digest: &digest, ranking })
        .await?
    {
        // Outrun, by the same submission or by another with this seed.
        run = ranked_already(arcade, &player, &digest).await?.ok_or_else(seeds::spent)?;
    }
    boards::judge(arcade, run).await
}

/// Keeps a replay so that it has a link. It is not played, and appears on no board.
pub async fn share(
    arcade: &Arcade,
    client: Client,
    player: Player,
    replay: Bytes,
) -> Result<Run, ApiError> {
    let (label, digest) = (Entry::read(&replay)?.label(), auth::hash(&replay));
    if let Some(known) = arcade.store.run_of_replay(&digest, &player.id).await? {
        return show(known);
    }
    arcade.limits.check_share(client, &player.id, replay.len())?;
    let run = unranked(arcade, &player, &label);
    let new = NewRun { run: &run, replay: &replay, digest: &digest, ranking: None };
    if arcade.store.add_run(new).await? {
        return show(run);
    }
    // The same request was quicker, or else the player has just been deleted.
    show(arcade.store.run_of_replay(&digest, &player.id).await?.ok_or_else(auth::signed_out)?)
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

async fn ranked_already(
    arcade: &Arcade,
    player: &Player,
    digest: &str,
) -> Result<Option<StoredRun>, ApiError> {
    let run = arcade.store.run_of_replay(digest, &player.id).await?;
    match run.filter(|run| run.board.is_some()) {
        Some(run) if run.player_id != player.id => {
            Err(ApiError::new(ProblemCode::SeedSpent, "This is another player's run."))
        }
        run => Ok(run),
    }
}

fn unranked(arcade: &Arcade, player: &Player, label: &Label) -> StoredRun {
    StoredRun {
        id: ids::new_id(),
        player_id: player.id.clone(),
        name: player.name.clone(),
        game: label.game.id().to_owned(),
        mode: label.mode.clone(),
        board: None,
        merit: None,
        day: arcade.clock.today(),
        duration_ms: label.duration_ms.into(),
        at: arcade.clock.wall(),
    }
}
