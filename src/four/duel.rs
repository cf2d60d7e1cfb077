//! A duel's games of Four in a Row. Each opening is played twice, with sides swapped, so that
//! neither the first move nor a bot that always plays alike decides the score.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use plummet_four::{Board, Column, Outcome, Side};
use plummet_four_solver::{Book, Position, Score};
use plummet_replay::Rng;

use super::program::Program;
use crate::bots::Launch;
use crate::bots::duel::{Played, Referee};

/// Openings get longer as the shorter ones run out. The book knows every position up to the longest.
const LENGTHS: [usize; 3] = [4, 6, 8];
const TRIES_AT_EACH_LENGTH: usize = 200;

/// Random openings that perfect play would draw, with none repeated while others are left.
#[derive(Default)]
pub struct Openings {
    boards: Vec<Board>,
    /// The tokens in each, from the floor of each column up.
    seen: HashSet<[Vec<usize>; 7]>,
}

impl Openings {
    fn get(&mut self, seed: u64, number: usize) -> &Board {
        while self.boards.len() <= number {
            let mut rng =
                Rng::new(Rng::new(seed).next_u64().wrapping_add(self.boards.len() as u64)).fork();
            let lengths = LENGTHS.into_iter().flat_map(|length| [length; TRIES_AT_EACH_LENGTH]);
            let mut drawn = lengths.filter_map(|length| drawn_opening(&mut rng, length));
            match drawn.find(|board| self.seen.insert(tokens_of(board))) {
                Some(board) => self.boards.push(board),
                None => self.seen.clear(),
            }
        }
        &self.boards[number]
    }
}

fn drawn_opening(rng: &mut Rng, length: usize) -> Option<Board> {
    let mut board = Board::default();
    (0..length).try_for_each(|_| board.play(rng.pick(&Column::ALL))).ok()?;
    let score = Book::built_in().score(&Position::try_from(&board).ok()?)?;
    (score == Score::DRAW).then_some(board)
}

/// The same for a position, in whatever order it came about.
fn tokens_of(board: &Board) -> [Vec<usize>; 7] {
    let mut columns: [Vec<usize>; 7] = Default::default();
    board
        .moves()
        .iter()
        .enumerate()
        .for_each(|(ply, column)| columns[column.index()].push(ply % 2));
    columns
}

impl Referee for Openings {
    type Bot = Program;
    const EXTENSION: &str = "txt";

    fn launch(&self, launch: Launch, timeout: Duration) -> Result<Program> {
        Program::launch(launch, timeout)
    }

    fn play(&mut self, mut bots: [&mut Program; 2], seed: u64, number: u32) -> Result<Played> {
        let (mut board, mut forfeits) = (self.get(seed, number as usize / 2).clone(), [None, None]);
        let bot_of = |side: Side| (side as usize + number as usize) % 2;
        let winner = loop {
            let mover = bot_of(board.turn());
            match board.outcome() {
                Some(Outcome::Draw) => break None,
                Some(_) => break Some(1 - mover),
                None => {}
            }
            match bots[mover].ask(&board).and_then(|()| bots[mover].wait_for_column()) {
                Ok(column) => board.play(column)?,
                Err(fault) => {
                    forfeits[mover] = Some(format!("{fault:#}"));
                    bots[mover].end();
                    break Some(1 - mover);
                }
            }
        };
        let [first, second] =
            Side::BOTH.map(|side| bots[bot_of(side)].launch.text().replace('\n', " "));
        let result = winner.map_or("draw", |it| {
            if it == bot_of(Side::First) { "first wins" } else { "second wins" }
        });
        let how = if forfeits == [None, None] { "" } else { " by forfeit" };
        Ok(Played {
            winner,
            forfeits,
            replay: format!(
                "# First: {first}\n# Second: {second}\n# Result: {result}{how}\n{board}\n"
            )
            .into(),
        })
    }

    fn name(bot: &Program) -> String {
        bot.launch.text()
    }

    fn remark(_: &Program) -> String {
        String::new()
    }
}

#[cfg(test)]
mod tests {
    use plummet_four_solver::Solver;

    use super::*;

    #[test]
    fn openings_are_drawn_varied_and_decided_by_the_seed() {
        let first = |seed, count| {
            let mut openings = Openings::default();
            Vec::from_iter((0..count).map(|number| openings.get(seed, number).clone()))
        };
        let (boards, mut solver) = (first(1, 500), Solver::new(Some(Book::built_in())));
        assert_eq!(HashSet::<_>::from_iter(boards.iter().map(tokens_of)).len(), 500);
        assert!(boards.iter().all(|it| solver.score(&it.try_into().unwrap()) == Score::DRAW));
        assert_eq!(first(1, 5), boards[..5]);
        assert_ne!(first(2, 5), boards[..5]);
    }
}
