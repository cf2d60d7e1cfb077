//! Replacing a player's name in all their matches.

use plummet_protocol::Player;
use plummet_store::{NameChange, Redaction, Store};

use super::record::Match;
use super::rules::Command;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};

const READ_AT_ONCE: usize = 200;

/// Gives a player another name, wherever theirs is written, and `deletes` them if asked. Returns
/// `false`, with nothing done, if one of their matches changed meanwhile, or if they are to be
/// deleted and have yet to leave one.
pub async fn try_redact(
    store: &Store,
    player: &PlayerId,
    name: &str,
    deletes: bool,
) -> Result<bool, ApiError> {
    let (mut redactions, mut events_read) = (Vec::new(), 0);
    for ids in store.matches_of(player).await?.chunks(READ_AT_ONCE) {
        for (id, stored) in store.matches(ids).await? {
            let game = Match::from_stored(MatchId(id), &stored)?;
            if deletes && can_leave(&game, player)? {
                return Ok(false);
            }
            events_read += game.seq();
            for (seq, (_, mut event)) in (1..).zip(game.events.iter().cloned()) {
                let Some(old_name) = game.state.name_in(&mut event, player) else { continue };
                name.clone_into(old_name);
                let body = serde_json::to_string(&event).map_err(ApiError::storage)?;
                redactions.push(Redaction { match_id: game.id.0.clone(), seq, body });
            }
        }
    }
    let change = NameChange { player_id: player, name, redactions: &redactions, deletes };
    Ok(store.change_name(change, events_read).await?)
}

fn can_leave(game: &Match, player: &PlayerId) -> Result<bool, ApiError> {
    let (player, away) =
        (Player { id: player.0.clone(), name: String::new() }, vec![0; game.overview.seats.len()]);
    Ok(!game.decide(&player, Command::Leave, &away)?.is_empty())
}
