use plummet_four::Side;
use plummet_four_solver::{Book, Review, Solver, Verdict};

use crate::board;

fn review(moves: &str) -> Review {
    Solver::new(Some(Book::built_in())).review(&board(moves))
}

#[test]
fn names_each_move_that_changed_the_result_and_a_better_one() {
    // The first move throws a win away, and the sixth fails to block.
    let Review { standings, mistakes, hastened } = review("1414171");
    assert_eq!(hastened, None);
    assert_eq!(standings.len(), 8);
    assert_eq!(standings[0], Verdict::Win { moves: 21 });
    assert_eq!(standings[1], Verdict::Loss { moves: 20 });
    assert_eq!(standings[6..], [Verdict::Win { moves: 1 }, Verdict::Win { moves: 0 }]);

    let (first, last) = (mistakes[0], mistakes[mistakes.len() - 1]);
    assert_eq!((first.ply, first.side, first.better.number()), (0, Side::First, 4));
    assert_eq!((last.ply, last.side, last.played.number()), (5, Side::Second, 7));
    assert_eq!((last.played_verdict, last.better.number()), (Verdict::Loss { moves: 1 }, 1));
}

#[test]
fn losing_sooner_from_a_lost_position_is_no_mistake() {
    let Review { mistakes, hastened, .. } = review("4141414");
    assert_eq!(mistakes, []);
    assert_eq!(hastened.map(|slip| (slip.ply, slip.better.number())), Some((5, 4)));
}

#[test]
fn a_game_that_stopped_early_is_judged_as_far_as_it_went() {
    assert_eq!(review("3").standings, [Verdict::Win { moves: 21 }, Verdict::Draw]);
}
