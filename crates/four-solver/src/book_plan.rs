//! Which positions are worth a place in the book.

use std::collections::{HashMap, HashSet};

use plummet_four::{Board, Column};

use crate::book::Code;
use crate::{After, Book, GameOver, Position, Score};

/// A position that is solved in fewer nodes than this is left out of the book.
const MIN_NODES_TO_KEEP: u64 = 20_000;
/// The moves from a position that is solved in fewer nodes than this are not solved in advance.
const MIN_NODES_TO_EXPAND: u64 = 100_000;
const COSTLY_BATCH_SIZE: usize = 200;

/// A position, with one way to reach it.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub board: Board,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    EveryPosition,
    PerfectLines,
    Costliest,
}

struct Solved {
    opening: Opening,
    score: Score,
    nodes: u64,
}

/// Says what to solve next from what has been solved, so work can stop and resume at any point.
pub struct Plan {
    /// Every position, by its number of tokens, as far as the book is to be complete.
    layers: Vec<Vec<Opening>>,
    solved: HashMap<Code, Solved>,
}

impl Opening {
    /// The positions one move on, from the middle outwards.
    fn children(&self) -> impl Iterator<Item = Opening> {
        self.position.moves().filter_map(|(column, after)| self.child(column, after))
    }

    fn child(&self, column: Column, after: After) -> Option<Opening> {
        let After::Play(position) = after else { return None };
        let mut board = self.board.clone();
        board.play(column).ok()?;
        Some(Opening { board, position })
    }
}

impl TryFrom<Board> for Opening {
    type Error = GameOver;

    fn try_from(board: Board) -> Result<Opening, GameOver> {
        Ok(Opening { position: Position::try_from(&board)?, board })
    }
}

impl Plan {
    /// Plans a book with every position of up to `plies` tokens.
    pub fn new(plies: usize) -> Plan {
        let mut layers = vec![vec![Opening::default()]];
        for ply in 0..plies {
            layers.push(distinct(layers[ply].iter().flat_map(Opening::children)));
        }
        Plan { layers, solved: HashMap::new() }
    }

    /// `nodes` is what the position cost a solver with an empty table and no book.
    pub fn record(&mut self, opening: Opening, score: Score, nodes: u64) {
        if let Some(code) = Code::of(&opening.position) {
            self.solved.insert(code, Solved { opening, score, nodes });
        }
    }

    /// The positions to solve next, or `None` if the book is finished.
    pub fn wanted(&self) -> Option<(Stage, Vec<Opening>)> {
        let stages = [Stage::EveryPosition, Stage::PerfectLines, Stage::Costliest];
        let wanted = |stage| match stage {
            Stage::EveryPosition => {
                self.unsolved(self.layers.last().into_iter().flatten().cloned())
            }
            Stage::PerfectLines => self.gaps_in_perfect_lines(),
            Stage::Costliest => self.moves_from_costliest(),
        };
        stages.into_iter().map(|stage| (stage, wanted(stage))).find(|(_, batch)| !batch.is_empty())
    }

    pub fn book(&self) -> Book {
        let is_kept = |solved: &Solved| {
            solved.opening.position.ply() < self.layers.len() || solved.nodes >= MIN_NODES_TO_KEEP
        };
        let kept = self.solved.iter().filter(|(_, solved)| is_kept(solved));
        let mut scores: HashMap<_, _> = kept.map(|(&code, solved)| (code, solved.score)).collect();
        // The shallower positions need no search: each is worth its best move.
        for Opening { position, .. } in self.layers.iter().rev().skip(1).flatten() {
            let moves = position.moves().map(|(_, after)| match after {
                After::End(score) => Some(score),
                After::Play(next) => Some(-*scores.get(&Code::of(&next)?)?),
            });
            let best = moves.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max());
            scores.extend(Code::of(position).zip(best));
        }
        let mut entries: Vec<_> = scores.into_iter().collect();
        entries.sort_unstable();
        Book { entries }
    }

    fn solved(&self, position: &Position) -> Option<&Solved> {
        self.solved.get(&Code::of(position)?)
    }

    fn unsolved(&self, openings: impl Iterator<Item = Opening>) -> Vec<Opening> {
        distinct(openings.filter(|opening| self.solved(&opening.position).is_none()))
    }

    /// Follows `Solver::best_move`, as either side, against every reply, until it comes cheaply.
    fn gaps_in_perfect_lines(&self) -> Vec<Opening> {
        let book = self.book();
        let score = |position: &Position| {
            self.solved(position).map(|solved| solved.score).or_else(|| book.score(position))
        };
        let start = Opening::default();
        let mut to_move: Vec<_> = start.children().chain([start.clone()]).collect();
        let (mut seen, mut gaps) = (HashSet::new(), Vec::new());
        while let Some(opening) = to_move.pop() {
            let Position { mine, theirs, .. } = opening.position;
            let is_cheap =
                self.solved(&opening.position).is_some_and(|it| it.nodes < MIN_NODES_TO_EXPAND);
            // Mirror images are both followed, since the choice between equal moves leans left.
            if is_cheap || !seen.insert((mine, theirs)) {
                continue;
            }
            let Some(best) = score(&opening.position) else {
                gaps.push(opening);
                continue;
            };
            let may_be_best = |child: &Opening| score(&child.position).is_none_or(|it| -it == best);
            match opening.children().find(may_be_best) {
                Some(child) if score(&child.position).is_some() => to_move.extend(child.children()),
                unknown => gaps.extend(unknown),
            }
        }
        self.unsolved(gaps.into_iter())
    }

    fn moves_from_costliest(&self) -> Vec<Opening> {
        let mut costly: Vec<_> =
            self.solved.iter().filter(|(_, it)| it.nodes >= MIN_NODES_TO_EXPAND).collect();
        costly.sort_unstable_by_key(|&(&code, solved)| (std::cmp::Reverse(solved.nodes), code));
        let gaps = costly.iter().map(|(_, solved)| self.unsolved(solved.opening.children()));
        distinct(gaps.filter(|gaps| !gaps.is_empty()).take(COSTLY_BATCH_SIZE).flatten())
    }
}

/// Keeps the first way to each position that the book can name.
fn distinct(openings: impl Iterator<Item = Opening>) -> Vec<Opening> {
    let mut seen = HashSet::new();
    openings.filter(|it| Code::of(&it.position).is_some_and(|code| seen.insert(code))).collect()
}
