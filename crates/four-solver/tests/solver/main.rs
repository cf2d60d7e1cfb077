mod book;
mod opponents;
mod puzzles;
mod reviews;
mod search;

use plummet_four::{Board, Outcome, casual_move};
use plummet_four_solver::Position;
use plummet_replay::Rng;

fn board(moves: &str) -> Board {
    moves.parse().expect("legal moves")
}

fn position(board: &Board) -> Position {
    Position::try_from(board).expect("a game still in play")
}

/// A game still in play after `tokens` moves, some sensible and some random.
fn random_game(rng: &mut Rng, tokens: usize) -> Board {
    let mut board = Board::default();
    while board.moves().len() < tokens {
        let open: Vec<_> = board.open_columns().collect();
        let casual = casual_move(&board, rng).expect("a game still in play");
        let column = if rng.below(3) == 0 { rng.pick(&open) } else { casual };
        board.play(column).expect("an open column");
        if board.outcome().is_some() {
            board = Board::default();
        }
    }
    board
}

/// The score by the rules alone, sharing nothing with the solver. It is exact between the bounds.
fn minimax(board: &Board, mut lower: i32, upper: i32) -> i32 {
    match board.outcome() {
        Some(Outcome::Draw) => return 0,
        Some(_) => return board.moves().len().div_ceil(2) as i32 - 22,
        None => {}
    }
    for column in board.open_columns() {
        let mut next = board.clone();
        next.play(column).expect("an open column");
        lower = lower.max(-minimax(&next, -upper, -lower));
        if lower >= upper {
            break;
        }
    }
    lower
}
