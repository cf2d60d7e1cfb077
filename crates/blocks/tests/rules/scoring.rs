use plummet_blocks::{Settings, Spin};

use crate::player::{Player, rows};

/// Plays one piece, and checks the rows, spin and points that it earns.
#[track_caller]
fn check(field: &str, piece: &str, script: &str, wanted: (u8, Spin, u64)) {
    let clears = Player::marathon(field, piece).play(script).play("drop").clears();
    let earned = clears.first().map(|clear| (clear.rows, clear.spin, clear.points));
    assert_eq!(earned.unwrap_or((0, Spin::None, 0)), wanted);
}

const WELL: &str = "XXXXX.XXXX";
/// A row that stays, so that a clear is not a perfect one.
const FLOOR: &str = ".XXXXXXXXX\n";

#[test]
fn plain_clears() {
    for (count, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        check(&(rows(WELL, count) + FLOOR), "I", "cw", (count as u8, Spin::None, points));
    }
}

#[test]
fn full_spins() {
    let none = "...X......\n.XX...XXXX\n.XXX.XXXXX";
    check(none, "T", "cw land cw", (0, Spin::Full, 400));
    let single = "...X......\n.XX...XXXX\nXXXX.XXXXX";
    check(single, "T", "cw land cw", (1, Spin::Full, 800));
    let double = "...X......\nXXX...XXXX\nXXXX.XXXXX";
    check(double, "T", "cw land cw", (2, Spin::Full, 1200));
    let triple = "XX........
                  X.........
                  X.XXXXXXXX
                  X..XXXXXXX
                  X.XXXXXXXX";
    check(triple, "T", "land left*2 cw", (3, Spin::Full, 1600));
}

#[test]
fn mini_spins() {
    check(".XXXXXXXX.", "T", "land left*3 cw", (0, Spin::Mini, 100));
    check(".XXXXXXXXX", "T", "land left*3 cw", (1, Spin::Mini, 200));
    let double = "XX........
                  ..........
                  X.........
                  X..XXXXXXX
                  X.XXXXXXXX";
    check(double, "T", "half land left*3 ccw", (2, Spin::Mini, 400));
}

#[test]
fn the_fifth_kick_makes_a_mini_full() {
    let one_front_corner = "XX........
                            X.........
                            X.XXXXXXXX
                            X..XXXXXXX
                            X..XXXXXXX";
    check(one_front_corner, "T", "land left*2 cw", (2, Spin::Full, 1200));
}

#[test]
fn a_spin_needs_three_corners_and_a_turn_last() {
    check("XXX...XXXX\nXXXX.XXXXX\n.XXXXXXXXX", "T", "cw land cw", (2, Spin::None, 300));
    // The same three corners as a mini, reached by falling.
    check(".XXXXXXXXX", "T", "cw left*4", (1, Spin::None, 100));
}

#[test]
fn a_failed_move_keeps_the_spin() {
    let double = "...X......\nXXX...XXXX\nXXXX.XXXXX";
    check(double, "T", "cw land cw left right step", (2, Spin::Full, 1200));
}

#[test]
fn only_the_t_piece_spins() {
    check("XXXXX..XXX\nXXXX..XXXX\n.XXXXXXXXX", "S", "cw land cw", (2, Spin::None, 300));
}

#[test]
fn perfect_clears_add_a_bonus() {
    check("XXX....XXX", "I", "", (1, Spin::None, 100 + 800));
    check(&rows("XXXX..XXXX", 2), "O", "", (2, Spin::None, 300 + 1200));
    check("XXXX..XXXX\nXXXX.XXXXX\nXXXX.XXXXX", "J", "cw", (3, Spin::None, 500 + 1800));
    check(&rows(WELL, 4), "I", "cw", (4, Spin::None, 800 + 2000));
    let mut player = Player::marathon(&rows(WELL, 8), "II");
    assert_eq!(player.play("cw drop 300 cw drop").points(), [800, 1200 + 50 + 3200]);
}

#[test]
fn a_combo_grows_until_a_piece_clears_nothing() {
    let mut player = Player::marathon(&(rows("XXXX..XXXX", 8) + FLOOR), "OOOOO");
    player.play("drop 300 drop 300 drop 300 left*4 drop drop");
    assert_eq!(player.points(), [300, 350, 400, 300]);
}

#[test]
fn only_an_easy_clear_breaks_back_to_back() {
    let field = rows(WELL, 8) + FLOOR;
    let mut player = Player::marathon(&field, "IOTI");
    player.play("cw drop 300 left*4 drop hold cw drop");
    assert_eq!(player.points(), [800, 1200]);

    let field = rows("XXXX..XXXX", 2) + &rows(WELL, 8) + FLOOR;
    let mut player = Player::marathon(&field, "IOI");
    player.play("cw drop 300 drop 300 cw drop");
    assert_eq!(player.points(), [800, 300 + 50, 800 + 100]);
}

#[test]
fn the_level_before_a_clear_multiplies_all_of_it() {
    let field = "...X......\nXXX...XXXX\nXXXX.XXXXX\n".to_owned() + FLOOR;
    let settings = Settings { start_level: 3, ..Settings::default() };
    let mut player = Player::new(settings, &field, "T");
    assert_eq!(player.play("cw land cw drop").points(), [3 * 1200]);

    let mut player = Player::new(settings, &(rows(WELL, 16) + FLOOR), "IIII");
    player.play("cw drop 300 cw drop 300 cw drop 300 cw drop");
    assert_eq!(player.points(), [3 * 800, 3 * 1250, 3 * 1300, 4 * 1350]);
}
