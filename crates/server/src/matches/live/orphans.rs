//! Matches whose boards were lost with their node. Another carries on from the last finished round.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use plummet_replay::SoloGame;

use super::LiveMatches;
use super::match_task::new_arena;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, NodeId};

/// Few enough that their rounds never fill the queue of the pool that plays them again.
const ADOPTED_AT_ONCE: usize = 32;

/// A match, and the node that has its boards.
pub(super) type InPlay = (MatchId, Option<NodeId>);

#[derive(Default)]
pub struct OrphanSweeper {
    /// This node's matches that had no boards at the last look. One may only have been about to
    /// begin, but if it still has none, the answer to its commit was lost.
    missing: HashSet<MatchId>,
}

impl OrphanSweeper {
    pub async fn sweep(&mut self, live: &Arc<LiveMatches>, in_play: Vec<InPlay>) {
        let (missed_before, mut orphans) = (std::mem::take(&mut self.missing), Vec::new());
        let cluster = &live.matches.cluster;
        live.forget_moved(&in_play);
        for (id, node) in in_play {
            let is_own = node.as_ref() == Some(&cluster.node);
            match live.get(&id) {
                Some(boards) if !is_own => boards.lost.cancel(),
                Some(_) => {}
                None if is_own && !missed_before.contains(&id) => _ = self.missing.insert(id),
                None if !is_own && node.as_ref().is_some_and(|it| cluster.is_running(it)) => {}
                None => orphans.push((id, node)),
            }
        }
        // One that fails is found again.
        let adopt = async |orphan| _ = live.adopt(orphan).await;
        stream::iter(orphans).for_each_concurrent(ADOPTED_AT_ONCE, adopt).await;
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

    /// Takes a match over, unless another node is quicker.
    async fn adopt(self: &Arc<Self>, (id, from): InPlay) -> Result<(), ApiError> {
        let (store, clock) = (&self.matches.store, self.matches.clock.clone());
        if !store.move_boards(&id, from.as_deref(), &self.matches.cluster.node).await? {
            return Ok(());
        }
        let (game, snapshot) = (self.matches.load(&id).await?, store.kept_rounds(&id).await?);
        let Some(mut arena) = game.versus().map(new_arena) else { return Ok(()) };
        let restore = move || match snapshot {
            Some(bytes) => arena.restore(&bytes, clock.play_time().0).map(|()| arena),
            None => Ok(arena),
        };
        match self.bot_workers.run(restore).await? {
            Ok(arena) => self.run(game, arena),
            Err(error) => {
                tracing::warn!("a match's rounds cannot be read: {error}");
                self.void(&id).await?;
            }
        }
        Ok(())
    }
}
