use plummet_replay::{Recording, ReplayError, Tape};

use crate::limits::MOST_WINS;
use crate::result::{knock_outs, places};
use crate::{MatchDetails, MatchFile, MatchResult, MatchRules, Score, VersusGame};

/// How long a round's end stays in view.
const PAUSE_MS: u32 = 2_000;

/// A finished match, as one timeline with its rounds end to end.
pub struct Playback<Game: VersusGame> {
    file: MatchFile,
    rounds: Vec<Round<Game>>,
    round: usize,
    now_ms: u32,
    jumps: u32,
}

struct Round<Game: VersusGame> {
    start: u32,
    length: u32,
    boards: Vec<Tape<Game>>,
}

impl<Game: VersusGame> Playback<Game> {
    pub fn open(bytes: &[u8]) -> Result<Playback<Game>, ReplayError> {
        let file = MatchFile::from_bytes(bytes)?;
        let (mut rounds, mut start) = (Vec::new(), 0);
        for round in &file.replay.rounds {
            let boards = round.boards.iter().map(|it| Recording::from_bytes(it).map(Tape::open));
            let boards: Vec<Tape<Game>> = boards.collect::<Result<_, _>>()?;
            let length = boards.iter().map(|it| it.replay().duration_ms).max().unwrap_or(0);
            rounds.push(Round { start, length, boards });
            start += length + PAUSE_MS;
        }
        if start > plummet_replay::MAX_MILLIS {
            return Err(ReplayError::TooLong);
        }
        Ok(Playback { file, rounds, round: 0, now_ms: 0, jumps: 0 })
    }

    pub fn names(&self) -> &[String] {
        &self.file.replay.names
    }

    pub fn details(&self) -> &MatchDetails {
        &self.file.details
    }

    pub fn rules(&self) -> MatchRules {
        let ruleset = &self.rounds[0].boards[0].recording().rules;
        MatchRules::of(ruleset, Game::GAME).unwrap_or(MatchRules::standard(Game::GAME))
    }

    /// How the match ended, unless its file is of format 1, which does not say.
    pub fn result(&self) -> Option<&MatchResult> {
        self.file.result.as_ref()
    }

    /// The number of rounds that wins the match. If the [`result`](Self::result) is unknown, this
    /// is only a lower bound: the most rounds that anyone won.
    pub fn first_to(&self) -> u8 {
        let most_wins = || self.file.wins_before(self.rounds.len()).into_iter().max();
        self.result().map_or_else(|| most_wins().unwrap_or(0).clamp(1, MOST_WINS), |it| it.first_to)
    }

    pub fn duration(&self) -> u32 {
        self.rounds.last().map_or(0, |round| round.start + round.length)
    }

    pub fn advance_to(&mut self, millis: u32) {
        if self.round_at(millis) != self.round {
            return self.seek(millis);
        }
        self.now_ms = self.now_ms.max(millis);
        let Round { start, boards, .. } = &mut self.rounds[self.round];
        for board in boards {
            board.advance_to((millis - *start).min(board.replay().duration_ms));
        }
    }

    pub fn seek(&mut self, millis: u32) {
        (self.round, self.now_ms, self.jumps) = (self.round_at(millis), millis, self.jumps + 1);
        let Round { start, boards, .. } = &mut self.rounds[self.round];
        boards.iter_mut().for_each(|board| board.seek(millis - *start));
    }

    /// Makes seeking quick, and returns each moment at which a piece lands on any board.
    pub fn index(&mut self) -> Vec<u32> {
        let mut landings = Vec::new();
        for Round { start, boards, .. } in &mut self.rounds {
            landings.extend(boards.iter_mut().flat_map(Tape::index).map(|at| *start + at));
        }
        landings.sort_unstable();
        landings
    }

    /// Counts from 1.
    pub fn round(&self) -> u32 {
        self.round as u32 + 1
    }

    /// Rises whenever the boards are replaced, or jump.
    pub fn jumps(&self) -> u32 {
        self.jumps
    }

    pub fn score(&self) -> Score {
        let Round { start, length, boards } = &self.rounds[self.round];
        let (clock, winner) = (self.now_ms - start, self.file.replay.rounds[self.round].winner);
        let decided = clock >= *length;
        let last = decided && self.round + 1 == self.rounds.len();
        let departure = |seat| self.result()?.departures.iter().find(|it| it.seat == seat);
        let out_at = |(seat, board): (usize, &Tape<Game>)| {
            let duration = board.replay().duration_ms;
            let is_out = if self.result().is_some() {
                let left_at = departure(seat).and_then(|it| it.time_in(self.round()));
                board.game().is_finished() || left_at.is_some_and(|at| clock >= at.min(*length))
            } else {
                clock >= duration && winner != Some(seat)
            };
            is_out.then(|| board.game().ended_at().unwrap_or(duration))
        };
        let out_at: Vec<_> = boards.iter().enumerate().map(out_at).collect();
        // Whoever left after the last round is out of the match, but keeps their place in it.
        let is_out = |seat: usize| out_at[seat].is_some() || (last && departure(seat).is_some());
        let out: Vec<_> = (0..boards.len()).map(is_out).collect();
        let credits = &self.file.details.knocked_out_by;
        let so_far = credits.get(self.round).into_iter().flatten().zip(&out);
        let knocked_out_by: Vec<_> = so_far.map(|(by, &out)| by.filter(|_| out)).collect();
        let rounds = credits.iter().take(self.round).chain([&knocked_out_by]);
        Score {
            wins: self.file.wins_before(self.round + usize::from(decided)),
            places: places(&out_at, decided),
            knock_outs: knock_outs(boards.len(), rounds),
            knocked_out_by,
            out,
            overtime: false,
            decided,
            winner: winner.filter(|_| decided),
            last,
            leader: self.result().and_then(|result| result.winner).filter(|_| last),
        }
    }

    pub fn board(&mut self, seat: usize) -> &mut Tape<Game> {
        &mut self.rounds[self.round].boards[seat]
    }

    /// When each round starts and ends.
    pub(crate) fn round_times(&self) -> Vec<(u32, u32)> {
        self.rounds.iter().map(|round| (round.start, round.start + round.length)).collect()
    }

    fn round_at(&self, millis: u32) -> usize {
        self.rounds.partition_point(|round| round.start <= millis) - 1
    }
}
