use std::collections::{BTreeMap, BTreeSet};

use plummet_blocks::{
    Cell, Direction, Ending, Event, Field, Game, Mode, Orientation, Phase, Piece, Pose,
    RotationSystem, Settings, Spin, Stack, Turn,
};
use plummet_blocks_bot::tbp::{Location, Move};
use plummet_blocks_bot::{Autopilot, Effort, Stroke, perft, placements, route, spun_placements};
use plummet_replay::{Rng, Simulation, Time};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every resting place with its best spin, found by making the player's own moves one at a time.
fn walked(field: &Field, piece: Piece) -> Vec<([Cell; 4], u8)> {
    let spawn = Some(Pose::spawn(RotationSystem::Srs, piece, 20)).filter(|pose| pose.fits(field));
    let mut waiting = Vec::from_iter(spawn.map(|pose| (pose.lowered(field).unwrap_or(pose), 0)));
    let (mut seen, mut resting) = (BTreeSet::new(), BTreeMap::new());
    while let Some((pose, spin)) = waiting.pop() {
        if !seen.insert((pose, spin)) {
            continue;
        }
        match pose.lowered(field) {
            Some(lower) => waiting.push((lower, 0)),
            None => {
                _ = resting
                    .entry(pose.footprint())
                    .and_modify(|it| *it = spin.max(*it))
                    .or_insert(spin)
            }
        }
        for (direction, turn) in
            [(Direction::Left, Turn::Clockwise), (Direction::Right, Turn::Anticlockwise)]
        {
            waiting.extend(pose.shifted(direction, field).map(|pose| (pose, 0)));
            let spun = |(pose, test)| (pose, Spin::of(pose, turn, test, field) as u8);
            waiting.extend(pose.turned(turn, field).map(spun));
        }
    }
    resting.into_iter().collect()
}

fn stack_of(field: &Field) -> Stack {
    let cell = |x, y| if field.is_filled((x, y)) { '#' } else { '.' };
    let row = |y| (0..Field::WIDTH).map(|x| cell(x, y)).chain(['\n']).collect::<String>();
    (0..field.height()).rev().map(row).collect::<String>().parse().expect("a drawing")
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
            let mut found: Vec<_> = spun_placements(&field, piece).into_iter().map(|it| (it.pose.footprint(), it.spin as u8)).collect();
            found.sort();
            prop_assert_eq!(found, walked(&field, piece), "{:?}", piece);
        }
    }

    #[test]
    fn real_keys_make_each_placement_with_its_spin(field in field(), piece in 0..10usize) {
        let piece = *Piece::ALL.get(piece).unwrap_or(&Piece::T);
        let settings = Settings { mode: Mode::Duel, ..Settings::default() };
        let start = Game::from_position(1, settings, stack_of(&field), &[piece]);
        for placement in spun_placements(start.stack().field(), piece) {
            let (mut game, strokes) = (start.clone(), route(&start, placement).expect("a route"));
            let (last, way) = strokes.split_last().expect("a hard drop");
            way.iter().copied().flat_map(Stroke::inputs).for_each(|input| game.apply(input));
            prop_assert!(placement.spin == Spin::None || game.spin() == placement.spin);
            last.inputs().into_iter().for_each(|input| game.apply(input));
            let locked = game.take_events().into_iter().find_map(|event| match event {
                Event::Locked { cells, .. } => Some(BTreeSet::from(cells)),
                _ => None,
            });
            prop_assert_eq!(locked, Some(BTreeSet::from(placement.pose.cells())));
        }
    }
}

#[test]
fn a_move_names_the_cells_that_the_protocol_says() {
    let north = [
        [(-1, 0), (0, 0), (1, 0), (2, 0)],
        [(0, 0), (1, 0), (0, 1), (1, 1)],
        [(-1, 0), (0, 0), (1, 0), (0, 1)],
        [(-1, 0), (0, 0), (1, 0), (-1, 1)],
        [(-1, 0), (0, 0), (1, 0), (1, 1)],
        [(-1, 0), (0, 0), (0, 1), (1, 1)],
        [(-1, 1), (0, 1), (0, 0), (1, 0)],
    ];
    for (piece, mut cells) in Piece::ALL.into_iter().zip(north) {
        for orientation in Orientation::ALL {
            let made =
                Move { location: Location { piece, orientation, x: 4, y: 5 }, spin: Spin::None };
            let placement = made.placement(&Field::default()).unwrap();
            let wanted = BTreeSet::from(cells.map(|(x, y)| (4 + x, 5 + y)));
            assert_eq!(
                (BTreeSet::from(placement.pose.cells()), Move::from(placement)),
                (wanted, made)
            );
            cells = cells.map(|(x, y)| (y, -x));
        }
    }
}

#[test]
fn with_the_previews_the_bot_spins_and_keeps_up_an_attack() {
    let mut game = Game::new(1, Settings { mode: Mode::Duel, ..Settings::default() });
    let mut autopilot = Autopilot::new(Effort { width: 30, depth: 6 });
    for _ in 0..200 {
        let (_, strokes) = autopilot.plan(&game).expect("a move");
        strokes.into_iter().flat_map(Stroke::inputs).for_each(|input| game.apply(input));
    }
    assert!(game.tally().spins > 10 && game.meter().unwrap().attack > 120, "{:?}", game.tally());
}

#[test]
fn perft_gives_the_published_counts() {
    let queue = [Piece::I, Piece::O, Piece::L, Piece::J, Piece::S];
    let counts = [1, 2, 3, 4, 5].map(|depth| perft(&Field::default(), &queue[..depth]));
    assert_eq!(counts, [17, 153, 5_266, 188_374, 3_497_187]);
}

/// The last piece of a count is searched in another way than a single placement is.
#[test]
fn perft_agrees_with_placing_one_piece_at_a_time() {
    let after = |field: &Field, pose: Pose| {
        let mut field = *field;
        pose.footprint().into_iter().for_each(|cell| field.fill(cell));
        field.clear_full_rows();
        field
    };
    let mut rng = Rng::new(5);
    for round in 0..140 {
        let mut field = Field::default();
        for _ in 0..round % 10 {
            let poses = placements(&field, rng.pick(&Piece::ALL));
            field = after(&field, rng.pick(&poses));
        }
        let queue = [rng.pick(&Piece::ALL), Piece::ALL[round % 7]];
        let replies = |pose| placements(&after(&field, pose), queue[1]).len() as u64;
        let expected: u64 = placements(&field, queue[0]).into_iter().map(replies).sum();
        assert_eq!(perft(&field, &queue), expected, "{queue:?} on {field:?}");
    }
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
