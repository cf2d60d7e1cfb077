//! What each player did in each round of a finished match.

use plummet_replay::Tape;
use serde::Serialize;

use crate::{Playback, VersusGame};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[non_exhaustive]
pub struct MatchFigures {
    /// By seat, or empty if each played alone.
    pub teams: Vec<u8>,
    /// By round and then by seat.
    pub rounds: Vec<Vec<BoardFigures>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[non_exhaustive]
pub struct BoardFigures {
    pub place: usize,
    /// Without the countdown.
    pub played_ms: u32,
    pub pieces: u32,
    /// Rows, counted before cancelling.
    pub attack: u32,
    /// Rows that joined its meter.
    pub received: u32,
    pub knock_outs: usize,
    /// Its attack so far at the start, and after each second of play.
    pub attack_by_second: Vec<u32>,
}

const COUNTDOWN_MS: u32 = 3_000;

impl<Game: VersusGame> Playback<Game> {
    /// Plays every board through.
    pub fn figures(mut self) -> MatchFigures {
        let seats = self.names().len();
        let rounds = self.round_times().into_iter().map(|(start, end)| {
            self.seek(start);
            let curves: Vec<_> =
                (0..seats).map(|seat| attack_by_second(self.board(seat))).collect();
            self.advance_to(end);
            let score = self.score();
            let figures = |(seat, attack_by_second)| {
                let board = self.board(seat);
                let received =
                    board.replay().inputs.iter().filter_map(|it| Game::rows_received(it.input));
                BoardFigures {
                    place: score.places[seat].unwrap_or(1),
                    played_ms: board.now_ms().saturating_sub(COUNTDOWN_MS),
                    pieces: board.game().pieces(),
                    attack: board.game().meter().attack,
                    received: received.map(u32::from).sum(),
                    knock_outs: score.knocked_out_by.iter().filter(|&&by| by == Some(seat)).count(),
                    attack_by_second,
                }
            };
            curves.into_iter().enumerate().map(figures).collect()
        });
        let rounds = rounds.collect();
        MatchFigures { teams: self.details().teams.clone(), rounds }
    }
}

fn attack_by_second<Game: VersusGame>(board: &mut Tape<Game>) -> Vec<u32> {
    let end = board.replay().duration_ms;
    let attack_at = |millis: u32| {
        board.advance_to(millis.min(end));
        board.take_events();
        board.game().meter().attack
    };
    (COUNTDOWN_MS..end.max(COUNTDOWN_MS) + 1_000).step_by(1_000).map(attack_at).collect()
}
