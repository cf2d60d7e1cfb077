//! The better player must win, in a round of a good length. Run with `--nocapture` for the figures.

use plummet_replay::SoloGame;

use crate::bot_match;

/// How many of `rounds` the second level wins, and their lengths in seconds, shortest first.
fn series(game: SoloGame, levels: [u8; 2], rounds: u64) -> (usize, Vec<i64>) {
    let played: Vec<_> = (0..rounds).map(|seed| bot_match(game, &levels, 1, seed)).collect();
    let wins = played.iter().filter(|(arena, _)| arena.leader() == Some(1)).count();
    let mut seconds: Vec<_> = played.iter().map(|(_, millis)| millis / 1000).collect();
    seconds.sort_unstable();
    println!("{game:?}, levels {levels:?}: the second wins {wins} of {rounds}, in {seconds:?} s");
    (wins, seconds)
}

#[test]
fn each_level_of_block_fall_beats_the_one_below() {
    for level in 1..6 {
        assert!(series(SoloGame::Blocks, [level, level + 1], 6).0 >= 5);
    }
}

#[test]
fn each_level_of_sandtris_beats_the_one_below() {
    for level in 1..6 {
        assert!(series(SoloGame::Sand, [level, level + 1], 10).0 >= 8);
    }
}

#[test]
fn a_round_of_sandtris_between_equals_lasts_two_to_four_minutes() {
    for (_, seconds) in [1, 3, 5].map(|level| series(SoloGame::Sand, [level, level], 10)) {
        assert!(seconds[1] >= 120 && seconds[8] <= 240);
    }
}
