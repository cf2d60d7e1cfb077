use plummet_replay::{ReplayError, SoloGame};
use plummet_versus::{MatchReplay, RoundReplay};
use serde::Serialize;

use crate::Report;

/// What playing every board of a match shows. Each list is by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MatchReport {
    pub game: SoloGame,
    pub players: Vec<String>,
    pub wins: Vec<u8>,
    pub rounds: Vec<RoundReport>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RoundReport {
    pub winner: Option<usize>,
    pub boards: Vec<Report>,
}

impl MatchReport {
    pub fn of(bytes: &[u8]) -> Result<MatchReport, ReplayError> {
        let replay = MatchReplay::from_bytes(bytes)?;
        let rounds = replay.rounds.iter().map(|round| play(replay.game, round));
        Ok(MatchReport {
            game: replay.game,
            wins: replay.wins_before(replay.rounds.len()),
            rounds: rounds.collect::<Result<_, _>>()?,
            players: replay.names,
        })
    }
}

fn play(game: SoloGame, round: &RoundReplay) -> Result<RoundReport, ReplayError> {
    let boards: Vec<_> = round.boards.iter().map(|it| Report::of(it)).collect::<Result<_, _>>()?;
    if boards.iter().any(|it| it.label.game != game || it.label.seed != boards[0].label.seed) {
        return Err(ReplayError::Malformed("its boards are not of one game"));
    }
    Ok(RoundReport { winner: round.winner, boards })
}
