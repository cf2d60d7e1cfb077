//! Plays every board of a match's file, and checks its result against them.

use plummet_replay::{MAX_MILLIS, ReplayError, SoloGame};
use plummet_versus::{MatchFile, MatchResult, RoundReplay};
use serde::Serialize;

use crate::{AnyRecording, Label, Report};

const MODES: [&str; 2] = ["versus", "duel"];

/// A match whose boards have all been played, and agree with its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct VerifiedMatch {
    /// Unknown for a file of format 1, whose round winners are therefore only as it states them.
    pub result: Option<MatchResult>,
    #[serde(flatten)]
    pub report: MatchReport,
}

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

impl VerifiedMatch {
    pub fn of(bytes: &[u8]) -> Result<VerifiedMatch, ReplayError> {
        let file = MatchFile::from_bytes(bytes)?;
        let recordings = file.replay.rounds.iter().map(|round| read(file.replay.game, round));
        let recordings = recordings.collect::<Result<Vec<_>, _>>()?;
        let longest =
            |boards: &Vec<AnyRecording>| boards.iter().map(|it| it.label().duration_ms).max();
        if recordings.iter().filter_map(longest).sum::<u32>() > MAX_MILLIS {
            return Err(ReplayError::TooLong);
        }
        let play = |board: &AnyRecording| {
            let (outcome, progress) = board.play_board()?;
            Ok((Report { label: board.label(), outcome }, progress))
        };
        let (mut rounds, mut progress) = (Vec::new(), Vec::new());
        for (round, boards) in file.replay.rounds.iter().zip(recordings) {
            let (boards, played) = boards.iter().map(play).collect::<Result<_, ReplayError>>()?;
            rounds.push(RoundReport { winner: round.winner, boards });
            progress.push(played);
        }
        file.check_boards(&progress)?;
        let wins = file.wins_before(rounds.len());
        let MatchFile { replay, result, .. } = file;
        let report = MatchReport { game: replay.game, players: replay.names, wins, rounds };
        Ok(VerifiedMatch { result, report })
    }
}

impl MatchReport {
    pub fn of(bytes: &[u8]) -> Result<MatchReport, ReplayError> {
        VerifiedMatch::of(bytes).map(|verified| verified.report)
    }
}

fn read(game: SoloGame, round: &RoundReplay) -> Result<Vec<AnyRecording>, ReplayError> {
    let boards = round.boards.iter().map(|board| AnyRecording::read(board));
    let boards = boards.collect::<Result<Vec<_>, _>>()?;
    let seed = boards[0].label().seed;
    let belongs = |it: Label| it.game == game && it.seed == seed && MODES.contains(&&*it.mode);
    if !boards.iter().map(AnyRecording::label).all(belongs) {
        return Err(ReplayError::Malformed("its boards are not those of one match"));
    }
    Ok(boards)
}
