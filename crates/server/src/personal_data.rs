//! A player's own data: handing it over, and deleting it.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use plummet_protocol::{
    OnlineGame, Player, PlayerData, ProblemCode, Profile, RoomGame, RunWithReplay,
};

use crate::error::ApiError;
use crate::matches::{AnyRecord, Contest, Record, with_record};
use crate::queue::Place;
use crate::text::DELETED_PLAYER;
use crate::{Arcade, changes, chat, live, matches, queue, runs};

const MOST_REPLAY_BYTES: usize = 64_000_000;

pub async fn gather(arcade: &Arcade, profile: Profile) -> Result<PlayerData, ApiError> {
    let (store, id) = (&arcade.store, profile.player.id.clone());
    let (mut four_games, mut versus_matches) = (Vec::new(), Vec::new());
    for match_id in store.matches_of(&id).await? {
        let record = match matches::load_any(arcade, &match_id).await {
            // An unused room may have been deleted since it was listed.
            Err(error) if error.code() == ProblemCode::NotFound => continue,
            loaded => loaded?,
        };
        match record.show(arcade.clock.uptime()) {
            RoomGame::Four(game) => four_games.push(game),
            RoomGame::Versus(game) => versus_matches.push(game),
        }
    }
    let (mut runs, mut bytes) = (Vec::new(), 0);
    for run in store.runs_of(&id, None, true, None, u32::MAX).await? {
        let replay = if bytes < MOST_REPLAY_BYTES { store.replay(&run.id).await? } else { None };
        bytes += replay.as_ref().map_or(0, Vec::len);
        let replay = replay.map(|replay| BASE64_STANDARD.encode(replay));
        runs.push(RunWithReplay { run: runs::show(run)?, replay });
    }
    let login = store.login_of(&id).await?.map(|it| it.login);
    let chat = store.lines_of(&id).await?.into_iter().map(chat::show).collect();
    Ok(PlayerData { version: 1, profile, login, four_games, versus_matches, chat, runs })
}

/// Opponents keep their games, against a player with no name.
pub async fn delete(arcade: Arc<Arcade>, player_id: String) -> Result<(), ApiError> {
    let nameless = nameless(&player_id);
    for game in OnlineGame::ALL {
        queue::leave(&arcade, Place { game, player_id: &nameless.id }).await?;
    }
    for seat in arcade.store.open_seats(&nameless.id).await? {
        // As an event of its own, so that anyone watching hears of it.
        let renamed = matches::rename(&arcade, &seat.match_id, &nameless).await?;
        let left = with_record!(renamed, record => give_up(&arcade, record, &nameless).await?);
        if let AnyRecord::Versus(record) = left {
            live::follow(&arcade, record).await?;
        }
    }
    let redactions = matches::redactions(&arcade.store, &player_id, DELETED_PLAYER).await?;
    arcade.store.delete_player(&player_id, DELETED_PLAYER, &redactions).await?;
    changes::spread(&arcade).await;
    Ok(())
}

pub fn nameless(id: &str) -> Player {
    Player { id: id.to_owned(), name: DELETED_PLAYER.to_owned() }
}

async fn give_up<State: Contest>(
    arcade: &Arc<Arcade>,
    record: Arc<Record<State>>,
    player: &Player,
) -> Result<AnyRecord, ApiError> {
    Ok(State::wrap(match record.state().way_out(&player.id) {
        Some(it) => {
            matches::command(arcade, record.id().to_owned(), player.clone(), it, None).await?
        }
        None => record,
    }))
}
