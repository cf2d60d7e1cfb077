//! Listing and closing rooms for the host. It needs only the store, so that the host's commands can
//! do it too. Running servers hear of it from the log of changes.

use plummet_protocol::{OpenRoom, Player, ProblemCode};
use plummet_room::Status;
use plummet_store::{Appended, Change, Commit, Store};

use super::commit::Draft;
use super::record::Match;
use super::rules::no_such_match;
use crate::base::error::ApiError;
use crate::base::ids::MatchId;
use crate::base::time::{UnixMillis, Uptime};

/// The newest unfinished matches, of all games.
pub async fn open_rooms(store: &Store, limit: u32) -> Result<Vec<OpenRoom>, ApiError> {
    let ids = store.open_matches(limit).await?;
    let stored = store.matches(&ids).await?;
    let found = ids.iter().filter_map(|id| stored.get_key_value(id));
    found.map(|(id, stored)| Ok(show(&Match::from_stored(MatchId(id.clone()), stored)?))).collect()
}

/// Ends a match with no result. Returns it as it was.
pub async fn close(store: &Store, id: &MatchId, at: UnixMillis) -> Result<OpenRoom, ApiError> {
    loop {
        let stored = store.match_events(id).await?.ok_or_else(no_such_match)?;
        let game = Match::from_stored(id.clone(), &stored)?;
        if game.overview.status == Status::Finished {
            return Err(ApiError::new(ProblemCode::GameOver, "That room's game is over already."));
        }
        let (room, end, now) = (show(&game), game.state.closure(), Uptime(store.uptime().await?));
        let (mut draft, mut commit) = (Draft::of(game.into()), Commit::default());
        draft.add(vec![end], at, now)?;
        draft.add_to(&mut commit, now, false)?;
        if store.commit(commit, now.0).await? == Appended::Committed {
            store.log_change(Change::Match(id.0.clone())).await?;
            return Ok(room);
        }
    }
}

fn show(Match { id, overview, .. }: &Match) -> OpenRoom {
    let players =
        overview.people().map(|it| Player { id: it.player.0.clone(), name: it.name.clone() });
    OpenRoom {
        id: id.0.clone(),
        game: overview.game,
        room: overview.room_number.clone(),
        status: overview.status,
        players: players.collect(),
    }
}
