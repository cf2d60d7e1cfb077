use plummet_four::Column;
use plummet_four_solver::{BadBook, Book, Opening, Plan, Score, Solver, Stage};
use plummet_replay::Rng;

use crate::{board, position, random_game};

#[test]
fn knows_the_published_scores_of_the_first_moves() {
    let mut solver = Solver::new(Some(Book::built_in()));
    let scores =
        Column::ALL.map(|it| solver.score_move(&position(&board("")), it).unwrap().points());
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn has_every_position_of_up_to_eight_tokens_in_under_a_megabyte() {
    let mut rng = Rng::new(1);
    for game in 0..3_000 {
        let board = random_game(&mut rng, game % 9);
        assert!(Book::built_in().score(&position(&board)).is_some(), "{board}");
    }
    assert!(Book::built_in().to_bytes().len() <= 1_000_000);
}

#[test]
fn a_sample_agrees_with_search() {
    let (mut rng, mut solver) = (Rng::new(2), Solver::new(None));
    for tokens in [6, 7, 7, 8, 8, 8, 8, 9, 9, 9, 10, 10].repeat(2) {
        let mut boards = std::iter::repeat_with(|| random_game(&mut rng, tokens)).take(100_000);
        let in_book = |board| Some((Book::built_in().score(&position(&board))?, board));
        let (score, board) = boards.find_map(in_book).expect("some position of this depth");
        assert_eq!(score, solver.score(&position(&board)), "{board}");
    }
}

#[test]
fn damaged_bytes_are_refused() {
    let bytes = Book::built_in().to_bytes();
    assert_eq!(Book::from_bytes(&bytes).as_ref(), Ok(Book::built_in()));
    assert_eq!(Book::from_bytes(&bytes[..bytes.len() / 2]), Err(BadBook));
    assert_eq!(Book::from_bytes(&bytes[1..]), Err(BadBook));
}

#[test]
fn a_plan_takes_its_stages_in_order_and_then_ends() {
    let mut oracle = Solver::new(Some(Book::built_in()));
    let mut plan = Plan::new(2);
    let mut stages = Vec::new();
    while let Some((stage, batch)) = plan.wanted() {
        if stages.is_empty() {
            assert_eq!(batch.len(), 25, "49 positions, less mirror images");
        }
        stages.push(stage);
        for opening in batch {
            let score = oracle.score(&opening.position);
            let nodes = if opening.position.ply() < 4 { 1_000_000 } else { 50_000 };
            plan.record(opening, score, nodes);
        }
    }
    stages.dedup();
    assert_eq!(stages, [Stage::EveryPosition, Stage::PerfectLines, Stage::Costliest]);
    let (book, mut rng) = (plan.book(), Rng::new(3));
    let mut found = |tokens| {
        let positions = std::iter::repeat_with(|| position(&random_game(&mut rng, tokens)));
        positions.take(200).filter(|it| book.score(it).is_some()).count()
    };
    // Every move from a costly position, and past that only the replies to Perfect.
    assert_eq!(found(4), 200);
    assert!((1..100).contains(&found(5)));
    assert_eq!(found(6), 0);
    assert_eq!(book.score(&Opening::default().position), Some(Score::from_points(1)));
}
