//! Matches whose boards were lost with their node. They are void.

use std::collections::HashSet;

use futures_util::future::join_all;
use plummet_replay::SoloGame;

use super::LiveMatches;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, NodeId};
use crate::base::locks::lock;

/// A match, and the node that has its boards.
type InPlay = (MatchId, Option<NodeId>);

#[derive(Default)]
pub struct OrphanSweeper {
    /// This node's matches that had no boards at the last look. One may only have been about to
    /// begin, but if it still has none, the answer to its commit was lost.
    missing: HashSet<MatchId>,
}

impl OrphanSweeper {
    pub async fn sweep(&mut self, live: &LiveMatches, in_play: Vec<InPlay>) {
        let (missed_before, mut lost) = (std::mem::take(&mut self.missing), Vec::new());
        let cluster = &live.matches.cluster;
        for (id, node) in in_play.into_iter().filter(|(id, _)| live.get(id).is_none()) {
            match node {
                Some(node) if node == cluster.node && !missed_before.contains(&id) => {
                    self.missing.insert(id);
                }
                Some(node) if node != cluster.node && cluster.is_running(&node) => {}
                _ => lost.push(id),
            }
        }
        live.void_all(&lost).await;
    }
}

impl LiveMatches {
    /// On all nodes.
    pub async fn in_play(&self) -> Result<Vec<InPlay>, ApiError> {
        let mut rows = Vec::new();
        for game in SoloGame::ALL {
            rows.extend(self.matches.store.boards_in_play(game.id()).await?);
        }
        Ok(rows.into_iter().map(|(id, node)| (MatchId(id), node.map(NodeId))).collect())
    }

    pub async fn void_own(&self) {
        let ids: Vec<_> = lock(&self.running).keys().cloned().collect();
        self.void_all(&ids).await;
    }

    /// Together, so that they share a commit. One that fails is found again.
    async fn void_all(&self, ids: &[MatchId]) {
        join_all(ids.iter().map(|id| self.void(id))).await;
    }
}
