use plummet_blocks::{
    Dealer, Dealing, Ending, Mode, Orientation, Phase, Piece, RotationSystem, Turn,
};
use plummet_replay::Rng;

use crate::player::{Player, rows};

fn retro(field: &str, queue: &str) -> Player {
    Player::in_mode(Mode::Retro, field, queue)
}

#[test]
fn a_turn_sends_row_col_to_col_3_minus_row() {
    for piece in Piece::ALL {
        let in_box = |facing| RotationSystem::Retro.cells(piece, facing).map(|(x, y)| (3 - y, x));
        for facing in Orientation::ALL {
            let turned = in_box(facing).map(|(row, col)| (col, 3 - row));
            assert_eq!(in_box(facing.turned(Turn::Clockwise)), turned);
            assert!(
                turned.iter().all(|&(row, col)| (0..4).contains(&row) && (0..4).contains(&col))
            );
        }
    }
}

#[test]
fn a_turn_across_a_wall_or_the_floor_steps_back_inside() {
    assert_eq!(retro("", "I").play("step*3 cw left*9 cw").x(), 0);
    assert_eq!(retro("", "I").play("step*3 cw right*9 cw").x(), 6);
    assert_eq!(retro("", "I").play("land cw").cells(), [(5, 0), (5, 1), (5, 2), (5, 3)]);
}

#[test]
fn a_move_or_turn_into_settled_blocks_is_refused() {
    let mut player = retro("..X.......\nXXXXXXXXX.", "I");
    let before = player.play("land").pose();
    assert_eq!(player.play("cw left").pose(), before);
}

#[test]
fn shapes_appear_in_view_and_fall_every_600_ms() {
    let mut player = retro("", "T");
    assert_eq!((player.pose().top(), player.game.view().visible_rows), (17, 18));
    assert_eq!(player.play("599").y(), 16);
    assert_eq!(player.play("1").y(), 15);
}

#[test]
fn shapes_are_uniform_and_not_from_a_bag() {
    let mut dealer = Dealer::new(Dealing::Uniform, Rng::new(3));
    let dealt: Vec<_> = (0..7000).map(|_| dealer.deal()).collect();
    for piece in Piece::ALL {
        assert!((900..1100).contains(&dealt.iter().filter(|&&it| it == piece).count()));
    }
    assert!(dealt.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]));
}

#[test]
fn there_is_no_ghost_and_no_hold() {
    let mut player = retro("", "TI");
    let phase = player.play("hold").game.view().phase;
    assert!(matches!(phase, Phase::Falling { piece: Piece::T, ghost: None, .. }));
}

#[test]
fn no_move_puts_off_the_lock_and_the_piece_turns_grey() {
    let mut player = retro("", "O");
    assert_eq!(player.play("land 599 left").locked(), 0);
    player.play("1").assert_stack("...XX.....\n...XX.....");
}

#[test]
fn full_rows_vanish_at_once_for_plain_points() {
    let mut player = retro(&rows("XXXX..XXXX", 3), "OO");
    player.play("drop drop").assert_stack("....XX....");
    assert_eq!(player.points(), [300, 100]);
}

#[test]
fn soft_drop_ends_with_its_piece() {
    let mut player = retro("", "OO");
    assert_eq!(player.play("+soft 1000").locked(), 1);
    assert_eq!(player.y(), 16);
}

#[test]
fn the_game_ends_when_settled_blocks_reach_the_top() {
    assert_eq!(retro(&rows("....X.....", 15), "OO").play("drop").ending(), None);
    assert_eq!(retro(&rows("....X.....", 16), "OO").play("drop").ending(), Some(Ending::TopOut));
}
