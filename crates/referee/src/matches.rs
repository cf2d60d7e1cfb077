use plummet_replay::{MAX_MILLIS, ReplayError, SoloGame};
use plummet_versus::{MatchReplay, RoundReplay};
use serde::Serialize;

use crate::{Entry, Label, Report};

const MODES: [&str; 2] = ["versus", "duel"];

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
        let read = replay.rounds.iter().map(|round| read(replay.game, round));
        let read = read.collect::<Result<Vec<_>, _>>()?;
        let longest = |boards: &Vec<Entry>| boards.iter().map(|it| it.label().duration_ms).max();
        if read.iter().filter_map(longest).sum::<u32>() > MAX_MILLIS {
            return Err(ReplayError::TooLong);
        }
        let mut rounds = Vec::new();
        for (round, boards) in replay.rounds.iter().zip(read) {
            let boards = boards.iter().map(Entry::report).collect::<Result<_, _>>()?;
            rounds.push(RoundReport { winner: round.winner, boards });
        }
        let wins = replay.wins_before(rounds.len());
        Ok(MatchReport { game: replay.game, players: replay.names, wins, rounds })
    }
}

fn read(game: SoloGame, round: &RoundReplay) -> Result<Vec<Entry>, ReplayError> {
    let boards: Vec<_> = round.boards.iter().map(|it| Entry::read(it)).collect::<Result<_, _>>()?;
    let seed = boards[0].label().seed;
    let belongs = |it: Label| it.game == game && it.seed == seed && MODES.contains(&&*it.mode);
    if !boards.iter().map(Entry::label).all(belongs) {
        return Err(ReplayError::Malformed("its boards are not those of one match"));
    }
    Ok(boards)
}
