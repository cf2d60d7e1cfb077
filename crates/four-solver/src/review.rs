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
    /// In a game with no mistakes, the move that did most to hasten the loser's end.
    pub hastened: Option<Mistake>,
}

/// A move that let a win or a draw go, or that lost sooner than it had to.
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

        let loss_by = |ply: usize| scores[ply].0 + scores[ply + 1].0;
        let mut judge = |ply: usize| Mistake {
            ply,
            side: Side::of_ply(ply),
            played: board.moves()[ply],
            played_verdict: (-scores[ply + 1]).verdict(ply),
            better: self.best_move(&positions[ply]),
            better_verdict: scores[ply].verdict(ply),
        };
        let plies = 0..board.moves().len();
        let changes_result = |&ply: &usize| -scores[ply + 1].0.signum() < scores[ply].0.signum();
        let mistakes: Vec<_> = plies.clone().filter(changes_result).map(&mut judge).collect();
        let slips =
            plies.filter(|&ply| mistakes.is_empty() && scores[ply].0 < 0 && loss_by(ply) > 0);
        let hastened = slips.max_by_key(|&ply| loss_by(ply)).map(judge);

        let standing = |(ply, score): (usize, &Score)| match Side::of_ply(ply) {
            Side::First => score.verdict(ply),
            Side::Second => score.verdict(ply).for_opponent(),
        };
        Review { standings: scores.iter().enumerate().map(standing).collect(), mistakes, hastened }
    }
}
