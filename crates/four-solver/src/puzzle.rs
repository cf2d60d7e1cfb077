//! Positions with exactly one way to win, found in games between casual players.

use std::ops::RangeInclusive;

use plummet_four::{Board, Column, casual_move};
use plummet_replay::Rng;
use serde::{Deserialize, Serialize};

use crate::{After, Position, Score, Solver, bits};

/// With fewer tokens than this, showing that no other move wins takes too long.
const MIN_TOKENS: usize = 14;
/// With fewer open columns than this, guessing would do.
const MIN_CHOICES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "solver.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Fiendish,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "solver.ts"))]
pub struct Puzzle {
    pub grade: Grade,
    /// The moves that set it up.
    pub moves: String,
    /// The winner's moves, with the longest defence between them. No other first move wins at
    /// all, and no other later move wins as soon.
    pub solution: Vec<Column>,
}

impl Grade {
    pub const ALL: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Fiendish];

    pub fn winning_moves(self) -> RangeInclusive<i32> {
        match self {
            Grade::Easy => 2..=2,
            Grade::Medium => 3..=3,
            Grade::Hard => 4..=5,
            Grade::Fiendish => 6..=7,
        }
    }

    /// A move that threatens nothing yet is far harder to find than one that forces the reply.
    fn min_quiet_moves(self) -> usize {
        match self {
            Grade::Easy | Grade::Medium => 0,
            Grade::Hard => 1,
            Grade::Fiendish => 2,
        }
    }
}

impl Solver {
    /// A grade's puzzles never run out, and each number always gives the same one.
    pub fn puzzle(&mut self, grade: Grade, number: u32) -> Puzzle {
        self.find_puzzle(grade, Rng::new((grade as u64) << 32 | u64::from(number)))
    }

    /// `day` counts from 1 January 1970, a Thursday. The week grows harder from Monday.
    pub fn daily_puzzle(&mut self, day: u32) -> Puzzle {
        use Grade::{Fiendish, Hard, Medium};
        let grade = [Hard, Hard, Hard, Fiendish, Medium, Medium, Medium][day as usize % 7];
        self.find_puzzle(grade, Rng::new(1 << 40 | u64::from(day)))
    }

    fn find_puzzle(&mut self, grade: Grade, mut rng: Rng) -> Puzzle {
        let mut board = Board::default();
        loop {
            let played = casual_move(&board, &mut rng).and_then(|column| board.play(column).ok());
            let Some(position) = played.and_then(|()| Position::try_from(&board).ok()) else {
                board = Board::default();
                continue;
            };
            if let Some(solution) = self.solution(&position, grade) {
                return Puzzle { grade, moves: board.to_string(), solution };
            }
        }
    }

    fn solution(&mut self, position: &Position, grade: Grade) -> Option<Vec<Column>> {
        let is_open = position.safe_moves().count_ones() as usize >= MIN_CHOICES;
        if position.ply() < MIN_TOKENS || !is_open {
            return None;
        }
        let win_in = |moves: i32| Score::win_on(position.ply + 2 * moves - 1);
        let wins_in = |&moves: &i32| win_in(moves).0 > 0 && self.reaches(position, win_in(moves));
        let moves = (1..=*grade.winning_moves().end()).find(wins_in)?;
        let (line, quiet_moves) = Some(moves)
            .filter(|moves| grade.winning_moves().contains(moves))
            .and_then(|moves| self.only_line(position, win_in(moves)))?;
        if quiet_moves < grade.min_quiet_moves() {
            return None;
        }
        self.only_move(position, Score(1)).map(|_| line)
    }

    /// The way to earn exactly `score`, and how many of its moves are quiet, if each is the only one.
    fn only_line(&mut self, position: &Position, score: Score) -> Option<(Vec<Column>, usize)> {
        let (column, after) = self.only_move(position, score)?;
        let After::Play(next) = after else { return Some((vec![column], 0)) };
        let is_quiet = next.their_threats & bits::playable(next.filled()) == 0;
        next.moves().find_map(|(reply, after)| {
            let After::Play(then) = after else { return None };
            let holds_longest = self.move_reaches(&after, -score);
            let (rest, quiet_moves) = holds_longest.then(|| self.only_line(&then, score))??;
            Some(([vec![column, reply], rest].concat(), quiet_moves + usize::from(is_quiet)))
        })
    }

    fn only_move(&mut self, position: &Position, target: Score) -> Option<(Column, After)> {
        let mut good = position.moves().filter(|(_, after)| self.move_reaches(after, target));
        good.next().filter(|_| good.next().is_none())
    }
}
