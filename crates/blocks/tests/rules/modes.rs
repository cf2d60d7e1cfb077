use plummet_blocks::{Ending, Event, Game, Measure, Mode, Phase, Piece, Settings, Tile};

use crate::player::{Player, rows};

#[test]
fn marathon_shows_full_rows_for_300_ms() {
    let mut player = Player::marathon("XXXX..XXXX", "OT");
    assert_eq!(
        player.play("drop 150").game.view().phase,
        Phase::Clearing { rows: vec![0], percent: 50 }
    );
    player.play("149").assert_stack("....OO....\nXXXXOOXXXX");
    player.play("1").assert_stack("....OO....");
    assert_eq!(player.pose().piece, Piece::T);
}

#[test]
fn marathon_gains_a_level_every_ten_lines() {
    let settings = Settings { start_level: 5, ..Settings::default() };
    let mut player = Player::new(settings, &rows("XXXX..XXXX", 10), "OOOOO");
    assert_eq!(player.play("drop 300 drop 300 drop 300 drop 300").game.view().level, 5);
    assert!(player.play("drop").events.contains(&Event::LevelledUp { level: 6 }));
}

#[test]
fn sprint_stops_the_clock_on_the_fortieth_line() {
    let mut player = Player::in_mode(Mode::Sprint, "", &"O".repeat(100));
    assert_eq!(player.play("1499").game.view().phase, Phase::Countdown);
    player.play("1");
    for _ in 0..20 {
        assert_eq!(player.ending(), None);
        player.play("left*4 drop left*2 drop drop right*2 drop right*4 617 drop");
    }
    let view = player.play("5000").game.view();
    assert_eq!(player.ending(), Some(Ending::Finished));
    assert_eq!((view.tally.lines, view.result), (40, Some(Measure::Millis(12_340))));
}

#[test]
fn a_lost_race_has_no_result() {
    let mut player = Player::in_mode(Mode::Sprint, "", "");
    assert_eq!(player.play("1500 drop*30").game.view().result, None);
    assert!(player.game.is_over());
}

#[test]
fn ultra_ends_after_two_minutes() {
    let mut player = Player::in_mode(Mode::Ultra, "", &"O".repeat(20));
    assert_eq!(
        player.play("1500 left*4 drop left*4 19500 left*4 17500 82999").game.view().time_left_ms,
        Some(1)
    );
    assert_eq!(player.play("1").ending(), Some(Ending::TimeUp));
    assert_eq!(player.game.view().result, Some(Measure::Points(38)));
}

#[test]
fn dig_starts_on_ten_rows_whose_holes_never_line_up() {
    for seed in 0..50 {
        let game = Game::new(seed, Settings { mode: Mode::Dig, ..Settings::default() });
        let holes = |row: &[Tile; 10]| (0..10).filter(|&x| row[x] == Tile::Empty).collect();
        let holes: Vec<Vec<usize>> = game.stack().rows().iter().map(holes).collect();
        assert_eq!((holes.len(), game.view().rows_left), (10, Some(10)));
        assert!(holes.iter().all(|row| row.len() == 1));
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn practice_waits_for_the_player() {
    let mut player = Player::in_mode(Mode::Practice, "", "O");
    assert_eq!(player.play("60000").y(), 19);
    assert_eq!(player.play("+soft 60000 cw*30").y(), 0);
    assert_eq!(player.locked(), 0);
}

#[test]
fn undo_restores_the_field_the_queue_the_hold_and_the_score() {
    let mut player = Player::in_mode(Mode::Practice, "XXXX..XXXX", "TOJ");
    let at_first = player.game.view();
    let after_one = player.play("hold drop").game.view();
    assert_eq!(player.play("drop hold undo").game.view(), after_one);
    assert_eq!(player.play("undo").game.view(), at_first);
    assert_eq!(player.play("undo").game.view(), at_first);
}

#[test]
fn undo_takes_back_a_losing_piece() {
    for field in [rows("....X.....", 19), rows("....X.....", 20)] {
        let mut player = Player::in_mode(Mode::Practice, &field, "OT");
        assert!(player.play("drop").game.is_over());
        assert_eq!(player.play("undo").pose().piece, Piece::O);
        player.assert_stack(&field);
    }
}

#[test]
fn other_modes_have_no_undo() {
    assert_eq!(Player::marathon("", "").play("drop undo").locked(), 1);
}

#[test]
fn full_rows_in_a_starting_field_are_not_a_free_clear() {
    let player = Player::in_mode(Mode::Practice, "X.........\nXXXXXXXXXX", "");
    player.assert_stack("X.........");
}
