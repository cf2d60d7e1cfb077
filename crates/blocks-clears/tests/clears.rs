use std::collections::HashSet;

use plummet_blocks::diagram::Diagram;
use plummet_blocks::{Field, Game, Mode, Piece, Settings, Spin, Stack};
use plummet_blocks_bot::{Placement, Stroke, placements, strokes_for};
use plummet_blocks_clears::{Hold, Pattern, PatternError, RowsError, Solution, Solver, picture};
use plummet_replay::{Rng, Simulation};

fn stack(rows: &str) -> Stack {
    rows.replace(' ', "\n").parse().expect("a well-drawn field")
}

fn pattern(text: &str) -> Pattern {
    text.parse().expect("a pattern")
}

/// Presses real keys for each placement, and checks that nothing is left.
fn assert_plays_out(stack: &Stack, queue: &[Piece], solution: &Solution) {
    let settings = Settings { mode: Mode::Practice, ..Settings::default() };
    let mut game = Game::from_position(0, settings, stack.clone(), queue);
    for &pose in &solution.poses {
        let spins = [Spin::None, Spin::Mini, Spin::Full].into_iter();
        let strokes = spins.filter_map(|spin| strokes_for(&game, Placement { pose, spin })).next();
        let strokes = strokes.unwrap_or_else(|| panic!("no keys to {pose:?} in\n{}", game.stack()));
        strokes.into_iter().flat_map(Stroke::inputs).for_each(|input| game.apply(input));
    }
    assert_eq!(game.stack().field().height(), 0);
}

/// Tries everything, with no shortcut.
fn is_solvable(field: Field, rows: i8, queue: &[Piece], has_hold: bool) -> bool {
    rows == 0
        || (0..queue.len().min(1 + usize::from(has_hold))).any(|index| {
            let mut rest = queue.to_vec();
            let poses = placements(&field, rest.remove(index)).into_iter();
            poses.filter(|pose| pose.top() < rows).any(|pose| {
                let mut field = field;
                pose.cells().into_iter().for_each(|cell| field.fill(cell));
                let cleared = field.clear_full_rows() as i8;
                is_solvable(field, rows - cleared, &rest, has_hold)
            })
        })
}

#[test]
fn well_known_setups_have_their_published_odds() {
    for (rows, queues, solved) in [
        ("XXXXXX____ XXXXXXX___ XXXXXXXX__ XXXXXXX___", "*p4", 514),
        ("XXXXX_____ XXXXXX____ XXXXXXX___ XXXXXX____", "I,*p4", 711),
        ("XXXXXX____ XXXXXX____ XXXXXX____ XXXXXX____", "T,*p4", 744),
        ("XXXX______ XXXX______ XXXX______ XXXX______", "*p7", 5_040),
    ] {
        let (stack, mut count) = (stack(rows), 0);
        let mut solver = Solver::new(stack.field(), 4).unwrap();
        for queue in pattern(queues).queues() {
            count += solver
                .solve(&queue)
                .inspect(|it| assert_plays_out(&stack, &queue, it))
                .iter()
                .count();
        }
        assert_eq!(count, solved, "{rows}");
    }
}

#[test]
fn it_agrees_with_trying_everything_on_fields_of_every_height() {
    let (mut rng, mut outcomes) = (Rng::new(3), [0, 0]);
    for case in 0..1_500 {
        let (rows, mut field) = (1 + (case % 12) as i8, Field::default());
        (0..rows).for_each(|y| (0..10).for_each(|x| field.fill((x, y))));
        // A wandering gap from the top down, widened until it takes whole pieces.
        let (mut x, mut gap) = (rng.below(10) as i8, HashSet::new());
        for y in (0..rows).rev() {
            gap.insert((x, y));
            x = (x + rng.pick(&[-1, 0, 0, 0, 0, 1])).clamp(0, 9);
            gap.insert((x, y));
        }
        while gap.len() % 4 != 0 || gap.len() < 8.min(4 * rows as usize) {
            let (x, y) = (rng.below(10) as i8, rng.below(rows as usize) as i8);
            if gap.contains(&(x - 1, y)) || gap.contains(&(x + 1, y)) {
                gap.insert((x, y));
            }
        }
        gap.iter().for_each(|&cell| field.erase(cell));
        let has_hold = case % 5 != 0;
        let solver = Solver::new(&field, rows as usize).unwrap();
        let mut solver = solver.with_hold(if has_hold { Hold::Free } else { Hold::Off });
        for _ in 0..6 {
            let length = gap.len() / 4 + rng.below(2);
            let queue: Vec<_> = (0..length).map(|_| rng.pick(&Piece::ALL)).collect();
            let is_solved = solver.solve(&queue).is_some();
            assert_eq!(
                is_solved,
                is_solvable(field, rows, &queue, has_hold),
                "{field:?} {queue:?}"
            );
            outcomes[usize::from(is_solved)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
}

#[test]
fn an_empty_field_is_cleared_by_any_first_eleven_pieces() {
    let mut rng = Rng::new(5);
    for _ in 0..50 {
        let queue = pattern("*p7,*p4").random_queue(&mut rng);
        let solution = Solver::new(&Field::default(), 4).unwrap().solve(&queue).unwrap();
        assert_plays_out(&Stack::default(), &queue, &solution);
    }
}

#[test]
fn a_search_that_runs_out_of_work_goes_on_when_asked_again() {
    let (stack, queue) =
        (stack("XXX_______ XXX_______ XXX_______ XXX_______"), pattern("SZSZLJTS").queue(0));
    let answer = Solver::new(stack.field(), 4).unwrap().solve(&queue).is_some();
    let mut solver = Solver::new(stack.field(), 4).unwrap();
    let mut slices = (1..10_000).map(|count| (count, solver.solve_within(&queue, 21)));
    let (count, result) = slices.find(|(_, result)| result.is_ok()).unwrap();
    assert_eq!((count > 1, result.unwrap().is_some()), (true, answer));
}

#[test]
fn a_piece_that_came_out_of_hold_must_be_placed_first() {
    let field = *stack("XXXXXX____").field();
    let solve = |hold, queue| {
        Solver::new(&field, 1).unwrap().with_hold(hold).solve(&pattern(queue).queue(0))
    };
    assert!(solve(Hold::Spent, "IO").is_none() && solve(Hold::Spent, "OI").is_some());
    assert!(solve(Hold::Off, "OI").is_none() && solve(Hold::Free, "OI").is_some());
}

#[test]
fn the_ways_differ_and_each_is_a_link_that_ends_empty() {
    let (stack, queue) = (stack("XXXXXX____ XXXXXX____"), pattern("JJJ").queue(0));
    assert_eq!(Solver::new(stack.field(), 2).unwrap().solutions(&queue, 9).len(), 1);
    let (stack, queue) =
        (self::stack("XXXX______ XXXX______ XXXX______ XXXX______"), pattern("TIOLJSZ").queue(0));
    let ways = Solver::new(stack.field(), 4).unwrap().solutions(&queue, 10);
    let pictures = ways.iter().map(|way| {
        assert_plays_out(&stack, &queue, way);
        assert_eq!(Diagram::read(&way.fumen(&stack).unwrap()).unwrap().end.stack, Stack::default());
        let mut picture = picture(stack.field(), &way.poses);
        assert_eq!(picture.iter().flat_map(|it| it.cells).collect::<HashSet<_>>().len(), 24);
        picture.sort_by_key(|shape| shape.cells);
        picture
    });
    assert_eq!(pictures.collect::<HashSet<_>>().len(), 10);
}

#[test]
fn patterns_are_read_as_players_write_them() {
    for (text, count, pieces) in [
        ("tio", 1, 3),
        (" I, *P4 ,", 840, 5),
        ("[TIL]p2,*", 42, 3),
        ("[^T]!", 720, 6),
        ("*![S,Z]", 10_080, 8),
    ] {
        let queues: HashSet<_> = pattern(text).queues().collect();
        assert_eq!((queues.len(), pattern(text).pieces()), (count, pieces), "{text}");
    }
    for (text, error) in [
        (" , ", PatternError::Empty),
        ("T,é", PatternError::Symbol('é')),
        ("[TI", PatternError::Unclosed),
        ("[^IOTJLSZ]", PatternError::EmptySet),
        ("[TI]p3", PatternError::Drawn(2)),
        ("*p", PatternError::Drawn(7)),
        ("*p99999999999999999999999", PatternError::Drawn(7)),
        (&"T".repeat(1_000_000), PatternError::TooLong),
    ] {
        assert_eq!(text.parse::<Pattern>(), Err(error));
    }
    assert_eq!(pattern(&"*!".repeat(28)).searchable_count(), Err(PatternError::TooMany));
}

#[test]
fn impossible_rows_are_refused_and_full_ones_count_as_cleared() {
    let refusal = |rows, count| Solver::new(stack(rows).field(), count).err();
    assert_eq!(refusal("", 0), Some(RowsError::OutOfRange));
    assert_eq!(refusal("", 3), Some(RowsError::OffByARow { cells: 30 }));
    assert_eq!(refusal("", 10), Some(RowsError::TooManyPieces(25)));
    assert_eq!(refusal("X_________", 2), Some(RowsError::OddBlocks));
    assert_eq!(refusal("XXXXXXXXXX", 1), Some(RowsError::Full));
    let mut solver = Solver::new(stack("XXXXXX____ XXXXXXXXXX").field(), 2).unwrap();
    assert!(solver.solve(&[Piece::I]).is_some());
}
