use plummet_replay::Tape;
use plummet_sand::{Game, Input, Key, Settings, SoftDropGuard};

/// The moments at which pieces land in the first four seconds, with soft drop held throughout.
fn landings(guard: SoftDropGuard) -> Vec<u32> {
    let mut tape = Tape::<Game>::blank(55, Settings::default());
    guard.apply(&mut tape, Input::Press(Key::SoftDrop));
    (16..=4_000).step_by(16).for_each(|now| guard.advance_to(&mut tape, now));
    tape.index()
}

#[test]
fn a_guarded_soft_drop_lands_one_piece_as_soon_as_ever_and_no_more() {
    let unguarded = landings(SoftDropGuard { is_on: false });
    assert!(unguarded.len() >= 3);
    let guarded = landings(SoftDropGuard { is_on: true });
    assert_eq!(guarded.len(), 1);
    assert!(guarded[0] <= unguarded[0]);
}
