//! What a bot is told at its start, under a room's rules.

use plummet_blocks::{Game, Input, Key, MatchRules, Mode, Piece, Settings, Setup};
use plummet_blocks_bot::tbp::{Randomizer, Start};
use plummet_replay::{Recordable, Ruleset, Simulation, SoloGame, Time};

/// The starts for a round's first nine pieces, which reach into its third bag.
fn starts(previews: u16, hold: bool) -> Vec<Start> {
    let mut rules = MatchRules::standard(SoloGame::Blocks);
    (rules.previews, rules.hold) = (previews, hold);
    let settings = Settings { mode: Mode::Versus, ..Settings::default() };
    let setup = Setup { settings, field: String::new() };
    let mut game = Game::start_under(&rules.add_to(Ruleset::FIRST, SoloGame::Blocks), 55, &setup);
    let next = |piece: u32| {
        game.advance_to(Time::from_millis(3_000 + 500 * piece));
        let start = Start::of(&game).expect("a piece in play");
        game.apply(Input::Press(Key::HardDrop));
        game.apply(Input::Release(Key::HardDrop));
        start
    };
    (0..9).map(next).collect()
}

#[test]
fn the_bag_is_what_counting_gives_however_few_the_previews() {
    for previews in 0..=5 {
        let mut dealt = Vec::new();
        for Start { queue, randomizer, .. } in starts(previews, true) {
            assert_eq!(queue.len(), usize::from(previews) + 1);
            let seen = [&dealt[..], &queue].concat();
            let of_this_bag = &seen[seen.len() / 7 * 7..];
            let bag_state = Piece::ALL.into_iter().filter(|it| !of_this_bag.contains(it)).collect();
            assert_eq!(randomizer, Some(Randomizer::SevenBag { bag_state }));
            dealt.push(queue[0]);
        }
    }
}

#[test]
fn with_hold_off_a_bot_has_no_other_piece_to_choose() {
    assert!(starts(5, true).iter().all(|start| start.hold.is_none()));
    assert!(starts(5, false).iter().all(|start| start.hold == Some(start.queue[0])));
}
