use plummet_blocks::diagram::Diagram;
use plummet_blocks::finesse::Step;
use plummet_blocks::{Ending, Game, Mode, Piece, Shape, Spin};
use plummet_blocks_coach::{History, Statistics};
use plummet_replay::Tape;

use crate::games::{by_level, practice, setup};

#[test]
fn there_is_a_turn_for_every_piece_in_every_mode_even_if_no_key_is_pressed() {
    for mode in [Mode::Marathon, Mode::Sprint, Mode::Dig100, Mode::Retro, Mode::Versus] {
        let mut tape = Tape::<Game>::new(2, setup(mode, ""));
        tape.advance_to(600_000);
        for history in [History::of(tape.recording()), by_level(3, mode, 2, 30)] {
            assert!(history.turns.len() > 3);
            assert_eq!(history.turns.len() as u32, history.end.tally().pieces, "{mode:?}");
        }
    }
}

#[test]
fn undone_pieces_are_left_out_and_redone_ones_kept() {
    let history = practice("", "OITL", "drop drop drop undo undo redo hold drop drop undo");
    let pieces: Vec<_> = history.turns.iter().map(|turn| turn.placed.piece).collect();
    assert_eq!(pieces, [Piece::O, Piece::I, Piece::L]);
}

#[test]
fn a_fault_has_the_keys_pressed_and_the_shorter_way() {
    let script = "left left left left drop +right left right drop ~left ~left ~left ~left drop";
    let history = practice("", "OOO", script);
    let faults =
        history.turns.iter().map(|it| it.fault.clone().map(|it| (it.pressed, it.shortest)));
    assert_eq!(
        faults.collect::<Vec<_>>(),
        [
            Some((vec![Step::TapLeft; 4], vec![Step::HoldLeft])),
            Some((vec![Step::HoldRight, Step::TapLeft, Step::TapRight], vec![Step::HoldRight])),
            None
        ]
    );
    assert_eq!(history.turns.iter().map(|turn| turn.keys).collect::<Vec<_>>(), [5, 4, 2]);
}

#[test]
fn statistics_are_those_worked_out_by_hand() {
    // A T-spin double through two rows of garbage, and then an O with two needless presses.
    let field = "XXXX...... XXX...XXXX XXXX.XXXXX";
    let figures = Statistics::of(&practice(field, "TO", "cw land cw drop left right drop"));
    assert_eq!((figures.pieces, figures.elapsed_ms, figures.attack), (2, 700, 4));
    let near = |figure: f64, wanted: f64| (figure - wanted).abs() < 1e-9;
    assert!(
        near(figures.pieces_per_second, 2.0 / 0.7) && near(figures.attack_per_minute, 240.0 / 0.7)
    );
    assert!(near(figures.versus_score, 600.0 / 0.7));
    assert_eq!(
        (figures.attack_per_piece, figures.keys_per_piece, figures.finesse),
        (2.0, 3.0, 0.5)
    );
    let clears: Vec<_> = figures.clears.iter().map(|it| (it.rows, it.spin, it.count)).collect();
    assert_eq!(clears, [(2, Spin::Full, 1)]);
}

#[test]
fn each_race_finishes_at_its_rows_and_is_split_in_quarters() {
    for (mode, rows) in [(Mode::Sprint20, 20), (Mode::Sprint100, 100), (Mode::Dig100, 100)] {
        let history = by_level(4, mode, 1, 2_000);
        assert_eq!(history.end.ending(), Some(Ending::Finished), "{mode:?}");
        assert!(history.turns.iter().all(|turn| turn.before.stack().grey_rows() <= 10));
        let splits = Statistics::of(&history).splits;
        let progress: Vec<_> = splits.iter().map(|split| split.progress).collect();
        assert_eq!(progress, [1, 2, 3, 4].map(|quarter| quarter * rows / 4), "{mode:?}");
        assert_eq!(splits[3].elapsed_ms, history.end.elapsed_ms());
    }
}

#[test]
fn a_whole_game_is_a_fumen_that_two_readers_read_back_the_same() {
    for mode in [Mode::Sprint, Mode::Dig100, Mode::Retro] {
        let history = by_level(3, mode, 4, 80);
        let data = history.fumen().unwrap();
        let (ours, theirs) = (Diagram::read(&data).unwrap(), fumen::Fumen::decode(&data).unwrap());
        assert_eq!(ours.pages.len(), history.turns.len() + 1);
        assert_eq!(&ours.end.stack, history.end.stack());
        for ((turn, page), other) in history.turns.iter().zip(&ours.pages).zip(&theirs.pages) {
            let piece = page.piece.and_then(Shape::pose).map(Shape::from);
            assert_eq!((&page.stack, piece), (turn.before.stack(), Some(turn.placed)));
            let blocks =
                other.field.as_flattened().iter().filter(|it| **it != fumen::CellColor::Empty);
            let wanted: u32 = page.stack.field().columns().iter().map(|it| it.count_ones()).sum();
            assert_eq!(blocks.count() as u32, wanted);
        }
    }
}
