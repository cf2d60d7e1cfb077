use plummet_four::{Board, BySide, Outcome, Side};
use plummet_four_solver::{Book, Level, Position, Solver};
use plummet_replay::Rng;

use crate::{board, position, random_game};

fn play_out(solver: &mut Solver, levels: BySide<Level>, rng: &mut Rng) -> Outcome {
    let mut board = Board::default();
    loop {
        let column = solver.choose_move(&position(&board), levels[board.turn()], rng.next_u64());
        board.play(column).expect("an open column");
        if let Some(outcome) = board.outcome() {
            return outcome;
        }
    }
}

/// Run with `--nocapture` for the table.
#[test]
fn each_level_beats_the_one_below() {
    let (mut rng, mut solver) = (Rng::new(1), Solver::new(Some(Book::built_in())));
    for pair in Level::ALL.windows(2) {
        let (weaker, stronger) = (pair[0], pair[1]);
        let (mut won, mut drawn, mut lost) = (0, 0, 0);
        for side in Side::BOTH.repeat(50) {
            let levels = BySide::from_fn(|seat| if seat == side { stronger } else { weaker });
            match play_out(&mut solver, levels, &mut rng) {
                Outcome::Draw => drawn += 1,
                outcome if outcome == side.into() => won += 1,
                _ => lost += 1,
            }
        }
        println!("{stronger:?} against {weaker:?}: won {won}, drew {drawn}, lost {lost}");
        assert!(won >= 55 && won >= 2 * lost, "{stronger:?}: {won}, {drawn}, {lost}");
    }
}

#[test]
fn perfect_never_gives_anything_up() {
    let (mut rng, mut solver) = (Rng::new(2), Solver::new(Some(Book::built_in())));
    for game in 0..12 {
        let mut board = random_game(&mut rng, game);
        let perfect = board.turn();
        while let Ok(position) = Position::try_from(&board) {
            let level = if board.turn() == perfect { Level::Perfect } else { Level::Strong };
            let column = solver.choose_move(&position, level, rng.next_u64());
            if level == Level::Perfect {
                let best = solver.score(&position);
                assert_eq!(solver.score_move(&position, column), Some(best), "{board}");
            }
            board.play(column).unwrap();
        }
    }
}

#[test]
fn lower_levels_miss_deep_threats_before_shallow_ones() {
    let mut solver = Solver::new(None);
    let mut finds = |level, moves: &str, good: &[u8]| {
        let position = position(&board(moves));
        let found =
            |&seed: &u64| good.contains(&solver.choose_move(&position, level, seed).number());
        (0..100).filter(found).count()
    };
    let (three_in_a_column, open_two) = ("12121", "223");
    assert!((20..70).contains(&finds(Level::Beginner, three_in_a_column, &[1])));
    assert_eq!(finds(Level::Casual, three_in_a_column, &[1]), 100);
    assert!(finds(Level::Casual, open_two, &[1, 4, 5]) < 90);
    assert_eq!(finds(Level::Club, open_two, &[1, 4, 5]), 100);
}
