//! A player's own data: handing it over, and deleting it.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use plummet_four::{Action, Command, Event};
use plummet_protocol::{Player, PlayerData, Profile, RunWithReplay};
use plummet_store::Redaction;

use crate::error::ApiError;
use crate::{Arcade, chat, matches, queue, runs};

const NAME_LEFT: &str = "Deleted player";
const MOST_REPLAY_BYTES: usize = 64_000_000;

pub async fn gather(arcade: &Arcade, profile: Profile) -> Result<PlayerData, ApiError> {
    let (store, id) = (&arcade.store, profile.player.id.clone());
    let mut four_games = Vec::new();
    for match_id in store.matches_of(&id).await? {
        four_games.push(matches::load(arcade, &match_id).await?.game(arcade.clock.uptime()));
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
    Ok(PlayerData { version: 1, profile, login, four_games, chat, runs })
}

/// Opponents keep their games, against a player with no name.
pub async fn delete(arcade: Arc<Arcade>, player_id: String) -> Result<(), ApiError> {
    let nameless = Player { id: player_id, name: NAME_LEFT.to_owned() };
    queue::leave(&arcade, &nameless.id).await?;
    for seat in arcade.store.open_seats(&nameless.id).await? {
        give_up(&arcade, &seat.match_id, &nameless).await?;
    }
    let mut redactions = Vec::new();
    for match_id in arcade.store.matches_of(&nameless.id).await? {
        redactions.extend(redact(&arcade, match_id, &nameless).await?);
    }
    let channels = arcade.store.delete_player(&nameless.id, NAME_LEFT, &redactions).await?;
    arcade.attendance.rename(&nameless);
    arcade.lobby.changed();
    for channel in channels {
        chat::announce(&arcade, &channel).await?;
    }
    Ok(())
}

async fn give_up(arcade: &Arc<Arcade>, match_id: &str, player: &Player) -> Result<(), ApiError> {
    let act = |command| matches::command(arcade, match_id.to_owned(), player.clone(), command);
    // As an event of its own, so that anyone watching hears of it.
    let record = act(Command::Rename).await?;
    let open = record.state().side_of(&player.id).map(|side| record.state().open_actions(side));
    let way_out = [Action::Abort, Action::Forfeit]
        .into_iter()
        .find(|action| open.as_ref().is_some_and(|open| open.contains(action)));
    match way_out {
        Some(action) => act(Command::Act(action)).await.map(drop),
        None => Ok(()),
    }
}

async fn redact(
    arcade: &Arcade,
    match_id: String,
    nameless: &Player,
) -> Result<Vec<Redaction>, ApiError> {
    let record = matches::load(arcade, &match_id).await?;
    let seat = record.state().side_of(&nameless.id);
    let mut redactions = Vec::new();
    for mut numbered in record.news(0, 0).events {
        match &mut numbered.event {
            Event::Seated { side, player: Player { name, .. }, .. }
            | Event::Renamed { side, name }
                if Some(*side) == seat =>
            {
                name.clone_from(&nameless.name);
            }
            _ => continue,
        }
        let body = serde_json::to_string(&numbered.event).map_err(ApiError::storage)?;
        redactions.push(Redaction { match_id: match_id.clone(), seq: numbered.seq, body });
    }
    Ok(redactions)
}
