use crate::player::Player;

#[test]
fn a_grounded_piece_locks_after_half_a_second() {
    let mut player = Player::marathon("", "O");
    assert_eq!(player.play("5000 land 499").locked(), 0);
    assert_eq!(player.play("1").locked(), 1);
}

#[test]
fn a_shift_or_turn_restarts_the_timer() {
    for action in ["left", "cw", "half"] {
        let mut player = Player::marathon("", "O");
        assert_eq!(player.play("land 400").play(action).play("499").locked(), 0, "{action}");
        assert_eq!(player.play("1").locked(), 1, "{action}");
    }
}

#[test]
fn a_failed_move_changes_nothing() {
    let mut player = Player::marathon("", "O");
    assert_eq!(player.play("left*4 land 400 left*20 99").locked(), 0);
    assert_eq!(player.play("1").locked(), 1);
}

#[test]
fn the_fifteenth_move_on_the_ground_locks_at_once() {
    let mut player = Player::marathon("", "O");
    assert_eq!(player.play("cw*30 land cw*14").locked(), 0);
    assert_eq!(player.play("cw").locked(), 1);
}

#[test]
fn a_new_lowest_row_restores_the_moves() {
    let mut player = Player::marathon("XXXXX.....", "O");
    // The fifteenth move leaves the ledge, and the fall is seen before the count is.
    assert_eq!(player.play("land cw*14 right 1000").y(), 0);
    assert_eq!(player.play("cw*14").locked(), 0);
    assert_eq!(player.play("cw").locked(), 1);
}

#[test]
fn moves_in_the_air_count_once_the_piece_has_touched() {
    let mut player = Player::marathon("XXXXX.....", "O");
    assert_eq!(player.play("land right cw*20").locked(), 0);
    player.play("left").assert_stack("....OO....\n....OO....\nXXXXX.....");
}

#[test]
fn being_kicked_up_and_falling_back_restores_nothing() {
    let mut player = Player::marathon("", "T");
    player.play("land");
    for _ in 0..7 {
        assert_eq!(player.play("half half").y(), 1);
        assert_eq!(player.play("land").locked(), 0);
    }
    assert_eq!(player.play("left").locked(), 1);
}

#[test]
fn sliding_over_a_gap_cannot_stall_for_ever() {
    let mut player = Player::marathon("XXXXX..XXX", "O");
    player.play("land");
    let mut crossings = 0;
    while player.locked() == 0 {
        player.play("right 100 left 100");
        crossings += 1;
        assert!(crossings <= 8, "still sliding");
    }
    assert_eq!(crossings, 8);
}
