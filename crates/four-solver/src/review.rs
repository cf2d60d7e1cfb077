//! A game, judged move by move.

use plummet_four::{Board, Column, Side};
use serde::Serialize;

use crate::{After, Position, Score, Solver, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "solver.ts"))]
pub struct Review {
    /// How the first player stands before the first move, and after each.
    pub standings: Vec<Verdict>,
    /// In the order played. The last is the one that decided the game.
    pub mistakes: Vec<Mistake>,
}

/// A move that let a win or a draw go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "solver.ts"))]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    pub side: Side,
    pub played: Column,
    pub played_verdict: Verdict,
    pub better: Column,
    pub better_verdict: Verdict,
}

impl Solver {
    pub fn review(&mut self, board: &Board) -> Review {
        let mut positions = vec![Position::default()];
        let mut ending = None;
        for (ply, &column) in board.moves().iter().enumerate() {
            match positions[ply].play(column) {
                Some(After::Play(next)) => positions.push(next),
                Some(After::End(score)) => ending = Some(-score),
                None => unreachable!("a board holds only legal moves"),
            }
        }
        // From the end, since each search then finds the next one's work in the table.
        let backwards = positions.iter().rev().map(|position| self.score(position));
        let mut scores: Vec<Score> = ending.into_iter().chain(backwards).collect();
        scores.reverse();

        let mistake = |(ply, &played): (usize, &Column)| {
            let (best, actual) = (scores[ply], -scores[ply + 1]);
            (actual.0.signum() < best.0.signum()).then(|| Mistake {
                ply,
                side: Side::of_ply(ply),
                played,
                played_verdict: actual.verdict(ply),
                better: self.best_move(&positions[ply]),
                better_verdict: best.verdict(ply),
            })
        };
        let mistakes = board.moves().iter().enumerate().filter_map(mistake).collect();
        let standing = |(ply, score): (usize, &Score)| match Side::of_ply(ply) {
            Side::First => score.verdict(ply),
            Side::Second => score.verdict(ply).for_opponent(),
        };
        Review { standings: scores.iter().enumerate().map(standing).collect(), mistakes }
    }
}
