use std::collections::HashMap;

use plummet_four::{Board, Column, IllegalMove, MovesError, Outcome, casual_move};
use plummet_replay::Rng;

fn board(moves: &str) -> Board {
    moves.parse().expect("legal moves")
}

#[test]
fn four_in_any_direction_wins() {
    for moves in ["1212121", "1122334", "12233434474", "76655454414"] {
        assert_eq!(board(moves).outcome(), Some(Outcome::First), "{moves}");
        assert_eq!(board(&moves[..moves.len() - 1]).outcome(), None, "{moves}");
    }
    assert_eq!(board("12121232").outcome(), Some(Outcome::Second));
}

#[test]
fn lines_do_not_wrap_from_one_column_to_the_next() {
    // The first player has the top three of column 1 and the bottom of column 2.
    assert_eq!(board("112117161").outcome(), None);
}

#[test]
fn a_full_board_is_a_tie_unless_the_last_token_wins() {
    let mut rng = Rng::new(1);
    let mut full_boards = Vec::new();
    for _ in 0..2000 {
        let mut board = Board::default();
        while let Some(column) = casual_move(&board, &mut rng) {
            board.play(column).unwrap();
        }
        if board.moves().len() == Board::CELLS {
            let has_line = board.view().tokens.iter().any(|token| token.winning);
            full_boards.push((has_line, board.outcome().unwrap()));
        }
    }
    let kinds = [(false, Outcome::Draw), (true, Outcome::Second)];
    assert!(kinds.iter().all(|kind| full_boards.contains(kind)));
    assert!(full_boards.iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn every_token_of_a_long_line_is_marked() {
    let view = board("112244553").view();
    let marked = view.tokens.iter().filter(|token| token.winning);
    assert_eq!(marked.map(|token| token.column.number()).collect::<Vec<_>>(), [1, 2, 4, 5, 3]);
    assert_eq!(view.open_columns, []);
}

#[test]
fn an_illegal_move_is_named_with_its_cause() {
    for (moves, number, symbol, cause) in [
        ("48", 2, '8', IllegalMove::NoSuchColumn),
        ("4x", 2, 'x', IllegalMove::NoSuchColumn),
        ("4444444", 7, '4', IllegalMove::ColumnFull),
        ("12121213", 8, '3', IllegalMove::GameOver),
    ] {
        assert_eq!(moves.parse::<Board>(), Err(MovesError { number, symbol, cause }));
    }
}

/// The counts are John Tromp's (OEIS A212693).
#[test]
fn the_number_of_positions_is_the_published_one() {
    let mut boards = vec![Board::default()];
    for wanted in [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275] {
        let mut distinct = HashMap::new();
        for (board, column) in boards.iter().flat_map(|b| Column::ALL.map(|column| (b, column))) {
            let mut board = board.clone();
            if board.play(column).is_ok() {
                let mut key = [1u8; 7];
                for (ply, column) in board.moves().iter().enumerate() {
                    key[column.index()] = key[column.index()] << 1 | ply as u8 & 1;
                }
                distinct.insert(key, board);
            }
        }
        assert_eq!(distinct.len(), wanted);
        boards = distinct.into_values().collect();
    }
}
