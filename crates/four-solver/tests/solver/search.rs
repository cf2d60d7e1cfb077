use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use plummet_four::Column;
use plummet_four_solver::{After, GameOver, Position, Solver, Verdict};
use plummet_replay::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{board, minimax, position, random_game};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_plain_minimax_on_late_positions(seed: u64, tokens in 28..42_usize) {
        let board = random_game(&mut Rng::new(seed), tokens);
        let score = Solver::new(None).score(&position(&board));
        prop_assert_eq!(score.points(), minimax(&board, -99, 99), "{}", board);
    }

    #[test]
    fn moves_as_the_rules_do(seed: u64, tokens in 0..42_usize) {
        let board = random_game(&mut Rng::new(seed), tokens);
        for column in Column::ALL {
            let mut next = board.clone();
            let by_rules = next.play(column).ok().map(|()| next.outcome().is_some());
            let after = position(&board).play(column);
            prop_assert_eq!(after.map(|after| matches!(after, After::End(_))), by_rules);
        }
    }
}

/// Too deep for minimax, but a wrong shortcut or a false match in the table would break this.
#[test]
fn a_middle_game_is_worth_its_best_move_whatever_was_searched_before() {
    let (mut rng, mut warm, mut cold) = (Rng::new(1), Solver::new(None), Solver::new(None));
    for game in 0..600 {
        let board = random_game(&mut rng, 14 + game % 14);
        let position = position(&board);
        let best = Column::ALL.into_iter().filter_map(|it| warm.score_move(&position, it)).max();
        cold.forget();
        let score = cold.score(&position);
        assert_eq!(Some(score), best, "{board}");
        let best_move = cold.best_move(&position);
        assert_eq!(warm.score_move(&position, best_move), best, "{board}");
    }
}

/// John Tromp's Fhourstones benchmark.
#[test]
fn gives_the_published_results_without_the_book() {
    for (moves, result) in [("45461667", 1), ("35333571", -1), ("13333111", 0)] {
        let score = Solver::new(None).score(&position(&board(moves)));
        assert_eq!(score.points().signum(), result, "{moves}");
    }
}

#[test]
fn several_threads_give_the_same_scores_as_one() {
    let asked = Arc::new(AtomicUsize::new(0));
    let (mut rng, counter) = (Rng::new(3), asked.clone());
    let mut alone = Solver::new(None);
    let mut shared = Solver::with_threads(None, move || 2 + counter.fetch_add(1, Relaxed) % 3);
    for game in 0..60 {
        let board = random_game(&mut rng, 9 + game % 4);
        let position = position(&board);
        shared.forget();
        let score = match game % 2 {
            0 => Some(shared.score(&position)),
            _ => std::iter::repeat_with(|| shared.within(30_000, |it| it.score(&position)))
                .flatten()
                .next(),
        };
        assert_eq!(score, Some(alone.score(&position)), "{board}");
        assert_eq!(shared.best_move(&position), alone.best_move(&position), "{board}");
    }
    assert!(asked.load(Relaxed) > 60, "too few searches were hard enough for threads: {asked:?}");
}

#[test]
fn work_that_is_cut_short_carries_on_to_the_same_answer() {
    let mut rng = Rng::new(2);
    let mut interruptions = 0;
    for _ in 0..30 {
        let position = position(&random_game(&mut rng, 13));
        let mut solver = Solver::new(None);
        let answer = |solver: &mut Solver| (solver.score(&position), solver.best_move(&position));
        let mut slices = std::iter::repeat_with(|| solver.within(300, answer));
        let in_slices = slices.find_map(|slice| {
            interruptions += usize::from(slice.is_none());
            slice
        });
        assert_eq!(in_slices, Some(answer(&mut Solver::new(None))));
    }
    assert!(interruptions > 100, "{interruptions}");
}

#[test]
fn forgetting_makes_a_search_cost_the_same_again() {
    let position = position(&board("444443322556"));
    let mut solver = Solver::new(None);
    let mut cost = |forget: bool| {
        if forget {
            solver.forget();
        }
        let before = solver.nodes();
        solver.score(&position);
        solver.nodes() - before
    };
    let (first, remembered, forgotten) = (cost(false), cost(false), cost(true));
    assert!(remembered < first, "{remembered} of {first}");
    assert_eq!(forgotten, first);
}

#[test]
fn verdicts_count_the_winners_tokens() {
    let verdict =
        |moves: &str| Solver::new(None).score(&position(&board(moves))).verdict(moves.len());
    assert_eq!(verdict("121212"), Verdict::Win { moves: 1 });
    assert_eq!(verdict("1212123"), Verdict::Win { moves: 1 });
    assert_eq!(verdict("4455"), Verdict::Win { moves: 2 });
    assert_eq!(verdict("44553"), Verdict::Loss { moves: 1 });
    assert_eq!(verdict("144553"), Verdict::Loss { moves: 1 });
}

#[test]
fn a_finished_game_is_no_position() {
    assert_eq!(Position::try_from(&board("1212121")), Err(GameOver));
}
