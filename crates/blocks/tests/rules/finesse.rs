use plummet_blocks::finesse::Step;
use plummet_blocks::{Event, Mode, Phase};

use crate::player::Player;

fn faults(field: &str, piece: &str, script: &str) -> u32 {
    Player::marathon(field, piece).play(script).play("drop").game.view().tally.faults
}

#[test]
fn extra_presses_are_a_fault() {
    assert_eq!(faults("", "O", "+left 400 -left"), 0);
    assert_eq!(faults("", "O", "+left 400 -left right"), 0);
    assert_eq!(faults("", "O", "left*3"), 1);
    assert_eq!(faults("", "T", "cw*3"), 1);
    // Upside down, an S covers the same cells as it did at first.
    assert_eq!(faults("", "S", "half"), 1);
}

#[test]
fn a_drag_or_a_run_of_taps_on_the_board_is_one_press() {
    assert_eq!(faults("", "O", "~left 40 ~left 40 ~left 40 ~left"), 0);
    assert_eq!(faults("", "O", "~right*9"), 0);
    assert_eq!(faults("", "T", "~cw*3 ~left*4"), 0);
    assert_eq!(faults("", "O", "~left*4 ~right*8"), 1);
    assert_eq!(faults("", "T", "~cw*4"), 1);
    // A key that comes up after a pause has let go of it makes no gesture of later presses.
    assert_eq!(faults("", "O", "-left 1 left -left 1 left -left 1 left"), 1);
}

#[test]
fn a_tuck_is_allowed_its_presses() {
    assert_eq!(faults("...X......\n..........\n..........", "O", "land left"), 0);
    assert_eq!(faults("...X......\n..........\n..........", "O", "land right left left"), 1);
}

#[test]
fn a_fault_names_the_better_route() {
    let mut player = Player::marathon("", "O");
    let fault = Event::Faulted { presses: 4, route: vec![Step::HoldRight] };
    assert!(player.play("right*4 drop").events.contains(&fault));
}

#[test]
fn practice_hints_at_the_route_to_the_ghost() {
    let mut player = Player::in_mode(Mode::Practice, "", "T");
    let Phase::Falling { hint, .. } = player.play("left*3 ccw").game.view().phase else {
        panic!("no piece in play");
    };
    assert_eq!(hint, Some(vec![Step::HoldLeft, Step::Anticlockwise]));
}
