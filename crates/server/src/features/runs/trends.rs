//! The figures of a player's latest Block Fall runs, from their replays.

use plummet_blocks_coach::{History, Statistics};
use plummet_protocol::{RunFigures, Trends};
use plummet_replay::{Recording, ReplayError, SoloGame};

use super::Runs;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;

const MOST_RUNS: u32 = 30;
/// Older runs are left out once this much play has been read, which bounds a request's work.
const MOST_PLAY_MS: i64 = 60 * 60_000;

impl Runs {
    pub async fn trends(&self, player: &PlayerId, board: &str) -> Result<Trends, ApiError> {
        let board = Some((SoloGame::Blocks.id(), board));
        let (mut replays, mut play_ms) = (Vec::new(), 0);
        for run in self.store.runs_of(player, board, false, None, MOST_RUNS).await? {
            if play_ms >= MOST_PLAY_MS {
                break;
            }
            play_ms += run.duration_ms;
            replays.extend(self.store.replay(&run.id).await?.map(|replay| (run.id, replay)));
        }
        let read = move || replays.into_iter().map(figures).collect::<Result<_, _>>();
        Ok(Trends { runs: self.replay_workers.run(read).await?? })
    }
}

fn figures((id, replay): (String, Vec<u8>)) -> Result<RunFigures, ReplayError> {
    let Statistics { pieces_per_second, attack_per_minute, keys_per_piece, finesse, .. } =
        Statistics::of(&History::of(&Recording::from_bytes(&replay)?));
    Ok(RunFigures { id, pieces_per_second, attack_per_minute, keys_per_piece, finesse })
}
