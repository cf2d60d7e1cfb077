//! A match's board alone, for a small picture of it.

use std::sync::Arc;

use plummet_protocol::ServerMessage;
use tokio_stream::StreamExt;

use super::board_feed::{BoardFeed, BoardUpdate};
use super::feeds::{Feed, Feeds};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, SocketId};
use crate::base::messages::text_of;
use crate::matches::{Kind, Match};

enum Update {
    Match(Arc<Match>),
    Boards(BoardUpdate),
}

pub async fn feed(sources: &Feeds, id: &MatchId, socket: &SocketId) -> Result<Feed, ApiError> {
    let ((game, states), matches) = (sources.matches.watch(id).await?, sources.matches.clone());
    let has_boards = game.overview.kind() == Kind::Versus;
    let (mut boards, updates) = has_boards.then(|| BoardFeed::open(sources, id, socket)).unzip();
    let updates = futures_util::StreamExt::flatten(tokio_stream::iter(updates)).map(Update::Boards);
    let id = id.clone();
    Ok(Box::pin(states.map(Update::Match).merge(updates).map(move |update| {
        let (state, bulletin) = match update {
            Update::Match(game) => {
                boards.iter_mut().for_each(|boards| boards.follow(&game, None));
                (
                    Some(Box::new(matches.show(&game))),
                    boards.as_mut().and_then(|it| it.local_bulletin()),
                )
            }
            Update::Boards(update) => (None, boards.as_mut().and_then(|it| it.take(update).ok()?)),
        };
        let has_news = state.is_some() || bulletin.is_some();
        Vec::from_iter(
            has_news
                .then(|| text_of(&ServerMessage::Preview { game: id.0.clone(), state, bulletin })),
        )
    })))
}
