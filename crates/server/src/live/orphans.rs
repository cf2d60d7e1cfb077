//! Matches whose boards went with their node. They are void.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::join_all;
use plummet_replay::SoloGame;

use super::conduct::void;
use crate::Arcade;
use crate::error::ApiError;
use crate::locks::lock;

/// A match's id, and the node that has its boards.
type InPlay = (String, Option<String>);

pub async fn in_play(arcade: &Arcade) -> Result<Vec<InPlay>, ApiError> {
    let mut matches = Vec::new();
    for game in SoloGame::ALL {
        matches.extend(arcade.store.boards_in_play(game.id()).await?);
    }
    Ok(matches)
}

#[derive(Default)]
pub struct Orphanage {
    /// This node's matches that had no boards at the last look. One may only have been about to
    /// begin, but if it still has none, the answer to its commit was lost.
    missing: HashSet<String>,
}

impl Orphanage {
    pub async fn void_lost(&mut self, arcade: &Arc<Arcade>, in_play: Vec<InPlay>) {
        let (missed_before, mut lost) = (std::mem::take(&mut self.missing), Vec::new());
        for (id, node) in in_play.into_iter().filter(|(id, _)| arcade.lives.get(id).is_none()) {
            match node {
                Some(node) if node == arcade.cluster.node && !missed_before.contains(&id) => {
                    self.missing.insert(id);
                }
                Some(node) if node != arcade.cluster.node && arcade.cluster.is_running(&node) => {}
                _ => lost.push(id),
            }
        }
        void_all(arcade, &lost).await;
    }
}

pub async fn void_own(arcade: &Arc<Arcade>) {
    let ids: Vec<_> = lock(&arcade.lives.running).keys().cloned().collect();
    void_all(arcade, &ids).await;
}

/// Together, so that they share a commit. One that fails is found again.
async fn void_all(arcade: &Arc<Arcade>, ids: &[String]) {
    join_all(ids.iter().map(|id| void(arcade, id))).await;
}
