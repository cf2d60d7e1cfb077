use plummet_blocks::{Chains, Ending, Event, Input, Mode, Spin};
use plummet_replay::Simulation;

use crate::player::{Player, rows};

/// After the countdown, with batches of garbage just received.
fn threatened(drawing: &str, queue: &str, batches: &[u8]) -> Player {
    let mut player = Player::in_mode(Mode::Versus, drawing, queue);
    player.play("3000");
    batches.iter().for_each(|&rows| player.game.apply(Input::Receive(rows)));
    player
}

fn incoming(player: &Player) -> u32 {
    player.game.meter().expect("a meter").incoming
}

fn garbage(player: &Player) -> Vec<String> {
    player.game.view().rows.into_iter().filter(|row| row.contains('X')).collect()
}

#[test]
fn each_clear_sends_what_the_table_says() {
    let attack = |rows, spin, perfect| Chains::default().score(rows, spin, perfect, 1).attack();
    assert_eq!([0, 1, 2, 3, 4].map(|rows| attack(rows, Spin::None, false)), [0, 0, 1, 2, 4]);
    assert_eq!([0, 1, 2].map(|rows| attack(rows, Spin::Mini, false)), [0, 0, 1]);
    assert_eq!([0, 1, 2, 3].map(|rows| attack(rows, Spin::Full, false)), [0, 2, 4, 6]);
    assert_eq!(attack(4, Spin::None, true), 14);

    let mut chains = Chains::default();
    let combo = [(); 14].map(|()| chains.score(1, Spin::None, false, 1).attack());
    assert_eq!(combo, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    let mut chains = Chains::default();
    let back_to_back =
        [4, 0, 4, 0, 4].map(|rows| chains.score(rows, Spin::None, false, 1).attack());
    assert_eq!(back_to_back, [4, 0, 5, 0, 5]);
}

#[test]
fn an_attack_cancels_first_and_sends_what_is_left() {
    let well = rows("#########.", 5);
    for (batches, left, sent) in [(&[3, 2][..], 1, 0), (&[1], 0, 3), (&[], 0, 4)] {
        let mut player = threatened(&well, "I", batches);
        player.play("400 cw right*5 drop");
        assert!(player.events.contains(&Event::Attacked { sent, cancelled: 4 - sent }));
        assert_eq!((incoming(&player), player.game.stack().field().height()), (left, 1));
    }
}

#[test]
fn garbage_is_ready_after_twenty_frames_and_rises_eight_rows_at_most() {
    let mut player = threatened("", "OOO", &[6, 5]);
    assert_eq!(garbage(player.play("333 left*4 drop")).len(), 0);
    assert_eq!(garbage(player.play("1 right*4 drop")).len(), 8);
    assert_eq!(incoming(&player), 3);
    let rows = garbage(player.play("drop"));
    assert!(rows.iter().all(|row| row.matches('.').count() == 1));
    let batches: Vec<_> = rows.chunk_by(String::eq).map(<[_]>::len).collect();
    assert_eq!(batches, [5, 6], "the older batch is on top, and each has one hole column");
}

#[test]
fn garbage_that_leaves_no_room_ends_the_game() {
    let mut player = threatened(&rows("#########.", 14), "OO", &[8]);
    assert_eq!(player.play("400 left*4 drop").ending(), Some(Ending::BlockOut));
}

#[test]
fn a_solo_game_takes_no_garbage() {
    let mut player = Player::marathon("", "O");
    player.game.apply(Input::Receive(4));
    assert_eq!((garbage(player.play("400 drop")).len(), player.game.meter()), (0, None));
}
