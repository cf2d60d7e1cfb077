use plummet_blocks::{
    Dealer, Dealing, Ending, FieldError, Orientation, Phase, Piece, RotationSystem, Settings,
    Stack, Turn,
};
use plummet_replay::Rng;

use crate::player::{Player, rows, stack};

#[test]
fn pieces_spawn_in_row_20_and_step_down_at_once() {
    for (queue, cells) in [
        ("I", [(3, 19), (4, 19), (5, 19), (6, 19)]),
        ("O", [(4, 19), (4, 20), (5, 19), (5, 20)]),
        ("T", [(3, 19), (4, 19), (4, 20), (5, 19)]),
        ("J", [(3, 19), (3, 20), (4, 19), (5, 19)]),
        ("L", [(3, 19), (4, 19), (5, 19), (5, 20)]),
        ("S", [(3, 19), (4, 19), (4, 20), (5, 20)]),
        ("Z", [(3, 20), (4, 19), (4, 20), (5, 19)]),
    ] {
        let player = Player::marathon("", queue);
        assert_eq!((player.cells(), player.game.view().tally.score), (cells, 0), "{queue}");
    }
    assert_eq!(Player::marathon(&rows("....X.....", 20), "T").y(), 20);
}

#[test]
fn a_quarter_turn_and_its_reverse_have_opposite_kicks() {
    for (piece, from) in
        [Piece::T, Piece::I].into_iter().flat_map(|p| Orientation::ALL.map(|o| (p, o)))
    {
        let there = RotationSystem::Srs.kicks(piece, from, Turn::Clockwise);
        let back =
            RotationSystem::Srs.kicks(piece, from.turned(Turn::Clockwise), Turn::Anticlockwise);
        assert_eq!(there.iter().map(|&(x, y)| (-x, -y)).collect::<Vec<_>>(), back);
    }
}

#[test]
fn turns_kick_off_walls_and_the_floor() {
    assert_eq!(Player::marathon("", "T").play("cw left*5 ccw").x(), 0);
    let mut player = Player::marathon("", "I");
    assert_eq!(player.play("land cw").cells(), [(6, 0), (6, 1), (6, 2), (6, 3)]);
    let mut player = Player::marathon("", "T");
    assert_eq!(player.play("land half").cells(), [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

#[test]
fn srs_plus_kicks_the_long_piece_to_the_near_side_first() {
    let towers = rows(".....X....", 19);
    let kicked = |srs_plus| {
        let settings = Settings { srs_plus, ..Settings::default() };
        Player::new(settings, &towers, "I").play("cw").x()
    };
    assert_eq!((kicked(false), kicked(true)), (3, 6));
}

#[test]
fn a_turn_with_no_room_changes_nothing() {
    let mut player = Player::marathon(&rows("XXXXX.XXXX", 10), "I");
    let before = player.play("cw land").pose();
    assert_eq!(player.play("cw ccw").pose(), before);
}

#[test]
fn each_bag_holds_every_piece_once() {
    let mut dealer = Dealer::new(Dealing::Bag, Rng::new(5));
    for _ in 0..100 {
        let mut bag: [Piece; 7] = std::array::from_fn(|_| dealer.deal());
        bag.sort();
        assert_eq!(bag, Piece::ALL);
    }
}

#[test]
fn five_previews_and_a_ghost_are_shown() {
    let view = Player::marathon("...X......", "OTJLSZ").game.view();
    assert_eq!(view.next.iter().map(|shape| shape.piece.letter()).collect::<String>(), "TJLSZ");
    let Phase::Falling { ghost: Some(mut ghost), .. } = view.phase else { panic!("no ghost") };
    ghost.sort();
    assert_eq!(ghost, [(4, 0), (4, 1), (5, 0), (5, 1)]);
}

#[test]
fn hold_swaps_once_for_each_piece() {
    let mut player = Player::marathon("", "TIO");
    assert_eq!(player.play("cw left step hold").pose().piece, Piece::I);
    assert_eq!(player.play("hold").pose().piece, Piece::I);
    assert!(!player.game.view().can_hold);
    assert_eq!(player.play("drop hold").cells(), [(3, 19), (4, 19), (4, 20), (5, 19)]);
    assert_eq!(player.game.view().hold.map(|shape| shape.piece), Some(Piece::O));
}

#[test]
fn gravity_follows_the_level_and_carries_fractions() {
    let at_level =
        |start_level| Player::new(Settings { start_level, ..Settings::default() }, "", "O");
    assert_eq!(at_level(1).play("999").y(), 19);
    assert_eq!(at_level(1).play("1000").y(), 18);
    // Ten rows at 64.152 ms each end between these two moments.
    assert_eq!(at_level(10).play("641").y(), 10);
    assert_eq!(at_level(10).play("642").y(), 9);
    assert_eq!(at_level(30).play("10").y(), 7);
}

#[test]
fn drops_score_by_the_row_at_any_level() {
    let mut player = Player::new(Settings { start_level: 2, ..Settings::default() }, "", "O");
    assert_eq!(player.play("+soft 120 -soft").y(), 16);
    assert_eq!(player.play("drop").game.view().tally.score, 3 + 2 * 16);
}

#[test]
fn cells_keep_their_places_when_rows_between_them_go() {
    let mut player = Player::marathon("XXXXX.XXXX\nX.XXX.XXXX\nXXXXX.XXXX\n.XXXX.XXXX", "I");
    player.play("cw drop 300").assert_stack("X.XXXIXXXX\n.XXXXIXXXX");
}

#[test]
fn the_game_ends_by_block_out_or_lock_out() {
    let mut player = Player::marathon(&rows("....X.....", 19), "OT");
    assert_eq!(player.play("drop").ending(), Some(Ending::BlockOut));
    let mut player = Player::marathon(&rows("XXXXXX....", 20), "OT");
    assert_eq!(player.play("left*4 drop").ending(), Some(Ending::LockOut));
    let mut partly_in_view = Player::marathon(&rows("XXXXXX....", 19), "OT");
    assert_eq!(partly_in_view.play("left*4 drop").ending(), None);
}

#[test]
fn a_held_piece_with_no_room_blocks_out() {
    let mut player = Player::marathon(&rows("......X...", 21), "OI");
    assert_eq!(player.play("hold").ending(), Some(Ending::BlockOut));
}

#[test]
fn fields_are_read_as_people_save_them() {
    assert_eq!(stack("\u{feff}\r\n  #....x...t \r\n\r\n").to_string(), "X....X...T\n");
    let error = |text: &str| text.parse::<Stack>().err();
    assert_eq!(error("..........\n..."), Some(FieldError::Width { line: 2, found: 3 }));
    assert_eq!(error("....?....."), Some(FieldError::Symbol { line: 1, found: '?' }));
    assert_eq!(error(&rows("..........", 41)), Some(FieldError::Height));
}
