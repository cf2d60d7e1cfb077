//! Turning topics into the messages that one viewer should get.

use std::pin::Pin;
use std::sync::Arc;

use plummet_protocol::{OnlineGame, Player, ServerMessage};
use tokio_stream::{Stream, StreamExt};

use super::chat_reader::ChatReader;
use super::{Text, text_of};
use crate::error::ApiError;
use crate::queue::Place;
use crate::{Arcade, chat, lobby, queue};

pub type Feed = Pin<Box<dyn Stream<Item = Vec<Text>> + Send>>;

pub async fn lobby(
    arcade: &Arcade,
    viewer: Option<Player>,
    takes_changes: bool,
) -> Result<Feed, ApiError> {
    let own_games = arcade.lobby.watch_games_of(&viewer.map(|it| it.id).unwrap_or_default());
    let own_games = tokio_stream::once(0).chain(own_games);
    let own_games = own_games.map(|_| vec![text_of(&ServerMessage::OwnGamesChanged)]);
    let mut known = None;
    let editions = lobby::watch(arcade).await?.map(move |edition| {
        vec![edition.text(known.replace(edition.number).filter(|_| takes_changes))]
    });
    let mut reader = ChatReader::default();
    let talk = chat::watch(arcade, chat::LOBBY).await?;
    let talk = talk.map(move |lines| reader.catch_up(None, &lines.value, true));
    Ok(Box::pin(editions.merge(talk).merge(own_games)))
}

pub async fn queue(
    arcade: &Arc<Arcade>,
    game: OnlineGame,
    player: Player,
) -> Result<Feed, ApiError> {
    let states = queue::watch(arcade, Place { game, player_id: &player.id }).await?;
    Ok(Box::pin(
        states.map(move |it| vec![text_of(&ServerMessage::Queue { game, queue: it.value })]),
    ))
}
