use plummet_four::Column;
use plummet_four_solver::{Grade, Puzzle, Solver, Verdict};

use crate::{board, position};

/// Checks a puzzle against exact scores, where its finder only asked about bounds.
fn check(solver: &mut Solver, puzzle: &Puzzle) {
    let mut board = board(&puzzle.moves);
    let winner = board.turn();
    let moves = puzzle.solution.len().div_ceil(2);
    assert!(puzzle.grade.winning_moves().contains(&(moves as i32)), "{puzzle:?}");
    let verdict = solver.score(&position(&board)).verdict(board.moves().len());
    assert_eq!(verdict, Verdict::Win { moves: moves as u8 }, "{puzzle:?}");

    for (step, &column) in puzzle.solution.iter().enumerate() {
        let position = position(&board);
        let best = solver.score(&position);
        let good: Vec<_> = Column::ALL
            .into_iter()
            .filter(|&column| {
                let score = solver.score_move(&position, column);
                score
                    .is_some_and(|score| if step == 0 { score.points() > 0 } else { score == best })
            })
            .collect();
        assert!(good.contains(&column), "{puzzle:?} at {step}");
        assert!(good.len() == 1 || board.turn() != winner, "{puzzle:?} at {step}");
        board.play(column).expect("an open column");
    }
    assert_eq!(board.outcome(), Some(winner.into()));
}

#[test]
fn every_puzzle_has_one_solution_of_its_grades_length() {
    let mut solver = Solver::new(None);
    let graded =
        Grade::ALL.into_iter().flat_map(|grade| (1..=8).map(move |number| (grade, number)));
    let mut puzzles: Vec<_> = graded.map(|(grade, number)| solver.puzzle(grade, number)).collect();
    puzzles.extend((20_000..20_007).map(|day| solver.daily_puzzle(day)));
    puzzles.iter().for_each(|puzzle| check(&mut solver, puzzle));

    puzzles.sort_by(|a, b| a.moves.cmp(&b.moves));
    puzzles.dedup();
    assert_eq!(puzzles.len(), 4 * 8 + 7);
}

/// People share puzzles by number.
#[test]
fn a_number_always_gives_the_same_puzzle() {
    let moves = Grade::ALL.map(|grade| Solver::new(None).puzzle(grade, 1).moves);
    assert_eq!(
        moves,
        ["3543453344334466212", "4356354532442553", "34434444575355133357", "22434444345323365661"]
    );
}
