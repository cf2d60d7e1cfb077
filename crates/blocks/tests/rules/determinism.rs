use plummet_blocks::{Game, Handling, Input, Key, Mode, Settings};
use plummet_replay::{Simulation, Time, Timed};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const MODES: &[Mode] =
    &[Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Practice, Mode::Retro];

prop_compose! {
    fn settings()(
        mode in select(MODES),
        start_level in 0..25u8,
        (das_ms, arr_ms, das_cut_ms) in (0..200u16, select(&[0, 1, 33][..]), 0..40u16),
        soft_drop_factor in proptest::option::of(0..40u16),
        (srs_plus, das_cancel, initial_actions) in any::<(bool, bool, bool)>(),
    ) -> Settings {
        let handling = Handling { das_ms, arr_ms, soft_drop_factor, das_cancel, das_cut_ms, initial_actions, ..Handling::default() };
        Settings { mode, start_level, srs_plus, handling }
    }
}

fn log() -> impl Strategy<Value = Vec<Timed<Input>>> {
    let input = prop_oneof![
        8 => select(&Key::ALL[..]).prop_map(Input::Press),
        8 => select(&Key::ALL[..]).prop_map(Input::Release),
        1 => select(&[Input::ReleaseAll, Input::StepDown, Input::Undo][..]),
    ];
    vec((0..150u32, input), 1..400).prop_map(|gaps| {
        let stamp = |at: &mut u32, (gap, input)| {
            *at += gap;
            Some(Timed { at: *at, input })
        };
        gaps.into_iter().scan(0, stamp).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn how_time_is_sliced_never_changes_a_game(
        seed: u64, settings in settings(), log in log(), frames in vec(500..40_000u64, 1..8),
    ) {
        let mut whole = Game::new(seed, settings);
        whole.play(&log);

        let mut sliced = Game::new(seed, settings);
        let (mut events, mut clock, mut frames) = (Vec::new(), 0, frames.iter().cycle());
        for entry in &log {
            while clock < Time::from_millis(entry.at).micros() {
                sliced.advance_to(Time::from_micros(clock));
                events.extend(sliced.take_events());
                clock += frames.next().unwrap();
            }
            sliced.play(&[*entry]);
        }
        events.extend(sliced.take_events());

        prop_assert_eq!(sliced.checksum(), whole.checksum());
        prop_assert_eq!(sliced.view(), whole.view());
        prop_assert_eq!(events, whole.take_events());
    }

    #[test]
    fn rewinding_and_playing_again_gives_the_same_game(seed: u64, settings in settings(), log in log()) {
        let mut game = Game::new(seed, settings);
        for stretch in log.chunks(20) {
            let mut rewound = game.clone();
            game.play(stretch);
            rewound.play(stretch);
            prop_assert_eq!(rewound.checksum(), game.checksum());
        }
    }
}
