use plummet_blocks::{Handling, Mode, Orientation, Piece};

use crate::player::{Player, rows};

fn quick() -> Handling {
    Handling { das_ms: 100, arr_ms: 20, ..Handling::default() }
}

/// The columns of an O piece, which starts in column 4, after each script in turn.
fn columns<const N: usize>(handling: Handling, scripts: [&str; N]) -> [i8; N] {
    let mut player = Player::with_handling(handling, "", "OOO");
    scripts.map(|script| player.play(script).x())
}

#[test]
fn a_held_key_shifts_at_once_then_after_das_then_every_arr() {
    assert_eq!(columns(Handling::default(), ["+left", "166", "1", "32", "1"]), [3, 3, 2, 2, 1]);
}

#[test]
fn release_clears_the_charge() {
    assert_eq!(columns(quick(), ["+left 99 -left 50", "+left 99", "1"]), [3, 2, 1]);
}

#[test]
fn the_systems_own_key_repeat_is_ignored() {
    assert_eq!(columns(quick(), ["+left 50 +left +left", "50"]), [3, 2]);
}

#[test]
fn with_no_arr_the_piece_goes_to_the_wall_and_so_does_the_next() {
    let instant = Handling { arr_ms: 0, ..quick() };
    assert_eq!(columns(instant, ["+right 99", "1", "drop"]), [5, 8, 8]);
}

#[test]
fn with_no_arr_a_turn_or_fall_that_opens_the_way_is_followed() {
    let instant = Handling { arr_ms: 0, soft_drop_factor: None, ..quick() };
    assert_eq!(Player::with_handling(instant, "", "I").play("+left 100 cw").x(), 0);

    // Shifts come before gravity, so the piece takes the tunnel that it passes on the way down.
    let tunnel = "XX........\n..........\n..........\nXXX......X";
    let mut player = Player::with_handling(instant, &(rows("XX........", 17) + tunnel), "O");
    assert_eq!(player.play("+left 100 +soft").cells()[0], (0, 1));
}

#[test]
fn blocked_repeats_keep_the_charge_and_are_not_saved_up() {
    assert_eq!(columns(quick(), ["+left 500", "drop", "19", "1"]), [0, 4, 4, 3]);
}

#[test]
fn of_two_directions_the_later_wins_and_charges_afresh() {
    assert_eq!(columns(quick(), ["+left 100", "+right", "99", "1"]), [2, 3, 3, 4]);
}

#[test]
fn when_one_of_two_is_released_the_other_resumes_with_its_charge() {
    assert_eq!(columns(quick(), ["+left 70 +right 50", "-right", "29", "1"]), [4, 4, 4, 3]);
    assert_eq!(columns(quick(), ["+left 105 +right 50", "-right", "14", "1"]), [3, 3, 3, 2]);
}

#[test]
fn das_cancel_restarts_the_other_from_nothing() {
    let cancelling = Handling { das_cancel: true, ..quick() };
    assert_eq!(columns(cancelling, ["+left 70 +right 50 -right", "99", "1"]), [4, 4, 3]);
}

#[test]
fn releasing_the_overridden_key_leaves_the_leader_alone() {
    assert_eq!(columns(quick(), ["+left +right 60 -left", "40", "-right 500"]), [4, 5, 5]);
}

#[test]
fn charge_survives_hold_and_builds_during_delays() {
    let instant = Handling { arr_ms: 0, ..quick() };
    assert_eq!(columns(instant, ["+left 100 hold"]), [0]);
    let mut clearing = Player::with_handling(instant, "XXXX..XXXX", "OO");
    assert_eq!(clearing.play("drop +left 300").x(), 0);
    let mut counting_down = Player::in_mode(Mode::Sprint, "", "O");
    assert_eq!(counting_down.play("+left 1500 33").x(), 3);
}

#[test]
fn das_cut_holds_repeats_back_after_a_spawn_or_turn() {
    let cutting = Handling { arr_ms: 0, das_cut_ms: 50, ..quick() };
    assert_eq!(columns(cutting, ["+left 100", "drop 49", "1"]), [0, 4, 0]);
    assert_eq!(columns(cutting, ["+left 90 cw 49", "1"]), [3, 0]);
}

#[test]
fn soft_drop_multiplies_gravity_and_carries_over() {
    let mut player = Player::marathon("", "OO");
    assert_eq!(player.play("+soft 149").y(), 17);
    assert_eq!(player.play("drop 50").y(), 18);
    assert_eq!(player.play("-soft 900").y(), 18);
}

#[test]
fn instant_soft_drop_lands_without_locking_and_follows_the_ground() {
    let instant = Handling { soft_drop_factor: None, ..quick() };
    let mut player = Player::with_handling(instant, &rows("XXXXX.....", 3), "O");
    assert_eq!(player.play("+soft").y(), 3);
    assert_eq!((player.play("right").y(), player.locked()), (0, 0));
}

#[test]
fn drops_turns_and_holds_act_once_for_each_press() {
    let mut player = Player::marathon("", "TTT");
    assert_eq!(player.play("+drop 900 +drop").locked(), 1);
    assert_eq!(player.play("+cw 900 +cw").pose().orientation, Orientation::East);
    assert_eq!(player.play("-drop drop").pose().orientation, Orientation::North);
}

#[test]
fn initial_actions_hold_first_and_then_turn() {
    let eager = Handling { initial_actions: true, ..quick() };
    let mut player = Player::with_handling(eager, "XXXX..XXXX", "OTJ");
    let pose = player.play("drop +cw +hold 300").pose();
    assert_eq!((pose.piece, pose.orientation), (Piece::J, Orientation::East));
}

#[test]
fn the_guard_ignores_a_hard_drop_just_after_a_piece_locks_by_itself() {
    let mut player = Player::marathon("", "OOO");
    assert_eq!(player.play("land 500 116 drop").locked(), 1);
    assert_eq!(player.play("1 drop drop").locked(), 3);
    let unguarded = Handling { hard_drop_guard_ms: 0, ..quick() };
    assert_eq!(Player::with_handling(unguarded, "", "OO").play("land 500 drop").locked(), 2);
}

#[test]
fn inputs_within_one_frame_keep_their_order() {
    Player::marathon("", "II").play("drop left").assert_stack("...IIII...");
    Player::marathon("", "II").play("left drop").assert_stack("..IIII....");
}

#[test]
fn losing_focus_lets_go_of_everything() {
    let mut player = Player::with_handling(quick(), "", "O");
    assert_eq!(player.play("+left +right +soft blur 900").cells()[0], (4, 19));
    assert_eq!(player.play("+left").x(), 3);
}
