use std::collections::BTreeSet;

use plummet_blocks::{
    Cell, Direction, Ending, Field, Game, Mode, Phase, Piece, Pose, RotationSystem, Settings, Turn,
};
use plummet_blocks_bot::{Autopilot, perft, placements};
use plummet_replay::{Simulation, Time};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every resting place, found by making the player's own moves one at a time.
fn walked(field: &Field, piece: Piece) -> Vec<[Cell; 4]> {
    let spawn = Some(Pose::spawn(RotationSystem::Srs, piece, 20)).filter(|pose| pose.fits(field));
    let mut waiting = Vec::from_iter(spawn.map(|pose| pose.lowered(field).unwrap_or(pose)));
    let (mut seen, mut resting) = (BTreeSet::new(), BTreeSet::new());
    while let Some(pose) = waiting.pop() {
        if !seen.insert(pose) {
            continue;
        }
        match pose.lowered(field) {
            Some(lower) => waiting.push(lower),
            None => _ = resting.insert(pose.footprint()),
        }
        for (direction, turn) in
            [(Direction::Left, Turn::Clockwise), (Direction::Right, Turn::Anticlockwise)]
        {
            waiting.extend(pose.shifted(direction, field));
            waiting.extend(pose.turned(turn, field).map(|(pose, _)| pose));
        }
    }
    resting.into_iter().collect()
}

fn field() -> impl Strategy<Value = Field> {
    (1..=Field::HEIGHT, 0..150usize).prop_flat_map(|(height, count)| {
        vec((0..Field::WIDTH, 0..height), count.min(height as usize * 5)).prop_map(|cells| {
            let mut field = Field::default();
            cells.into_iter().for_each(|cell| field.fill(cell));
            field
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 500, failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_search_finds_just_what_the_players_moves_reach(field in field()) {
        for piece in Piece::ALL {
            let mut found: Vec<_> = placements(&field, piece).into_iter().map(Pose::footprint).collect();
            found.sort();
            prop_assert_eq!(found, walked(&field, piece), "{:?}", piece);
        }
    }
}

#[test]
fn perft_gives_the_published_counts() {
    let queue = [Piece::I, Piece::O, Piece::L, Piece::J, Piece::S];
    let counts = [1, 2, 3, 4, 5].map(|depth| perft(&Field::default(), &queue[..depth]));
    assert_eq!(counts, [17, 153, 5_266, 188_374, 3_497_187]);
}

#[test]
fn the_autopilot_finishes_a_sprint_and_a_dig() {
    for (mode, seed) in [Mode::Sprint, Mode::Dig].into_iter().zip(1..) {
        let mut game = Game::new(seed, Settings { mode, ..Settings::default() });
        let mut autopilot = Autopilot::default();
        for beat in 0..10_000 {
            game.advance_to(Time::from_millis(beat * 50));
            autopilot.next_tap(&game).into_iter().flatten().for_each(|input| game.apply(input));
        }
        assert_eq!(game.view().phase, Phase::Over { ending: Ending::Finished }, "{mode:?}");
    }
}
