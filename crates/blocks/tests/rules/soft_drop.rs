use plummet_blocks::{Game, Handling, Input, Key, Mode, Settings, Setup, SoftDrop, SoftDropGuard};
use plummet_replay::{Simulation, Tape};

const GUARD: SoftDropGuard = SoftDropGuard { is_on: true };
const SPAWN_ROW: i8 = 19;

/// A game whose instant soft drop has just been pressed.
fn soft_dropping(guard: SoftDropGuard, mode: Mode) -> Tape<Game> {
    let handling = Handling { soft_drop_factor: None, ..Handling::default() };
    let settings = Settings { mode, handling, ..Settings::default() };
    let mut tape = Tape::blank(55, Setup { settings, field: String::new() });
    guard.apply(&mut tape, Input::Press(Key::SoftDrop));
    tape
}

fn row(tape: &Tape<Game>) -> i8 {
    tape.game().pose().expect("a piece in play").bottom()
}

#[test]
fn the_next_piece_stays_up_however_time_is_sliced_and_the_replay_agrees() {
    let mut unguarded = soft_dropping(SoftDropGuard::default(), Mode::Marathon);
    SoftDropGuard::default().advance_to(&mut unguarded, 1_000);
    assert_eq!(unguarded.game().tally().pieces, 2);

    for frame in [1, 20, 499, 500, 1_000] {
        let mut tape = soft_dropping(GUARD, Mode::Marathon);
        for now in (frame..1_000).step_by(frame as usize).chain([1_000]) {
            GUARD.advance_to(&mut tape, now);
        }
        assert_eq!((tape.game().tally().pieces, row(&tape)), (1, SPAWN_ROW), "{frame}");
        assert_eq!(tape.replay().inputs.last().map(|release| release.at), Some(499));
        assert_eq!(tape.replay().play_through().unwrap().checksum(), tape.game().checksum());
    }
}

#[test]
fn a_hard_drop_or_a_hold_ends_it_too_until_the_key_is_pressed_again() {
    for key in [Key::HardDrop, Key::Hold] {
        let mut tape = soft_dropping(GUARD, Mode::Practice);
        GUARD.apply(&mut tape, Input::Press(key));
        assert_eq!(row(&tape), SPAWN_ROW);
        GUARD.apply(&mut tape, Input::Press(Key::SoftDrop));
        assert!(row(&tape) <= 1);
    }
}

#[test]
fn moves_and_turns_leave_it_held() {
    let mut tape = soft_dropping(GUARD, Mode::Marathon);
    GUARD.apply(&mut tape, Input::Press(Key::Left));
    GUARD.apply(&mut tape, Input::Press(Key::Clockwise));
    GUARD.advance_to(&mut tape, 100);
    assert!(tape.game().is_soft_dropping());
}

#[test]
fn a_replay_that_is_being_watched_is_left_whole() {
    let mut played = soft_dropping(SoftDropGuard::default(), Mode::Marathon);
    played.advance_to(1_200);
    let mut watched = Tape::at_start(played.replay().clone());
    for now in [100, 1_200] {
        GUARD.advance_to(&mut watched, now);
    }
    assert_eq!(watched.game().checksum(), played.game().checksum());
}
