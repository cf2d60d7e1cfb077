use plummet_replay::{Rng, Simulation, Time, Timed};
use plummet_sand::{Colour, Ending, Event, Field, Game, Input, Key, Mode, Settings, Solid};

use crate::drawing::{fill, heap};

const MODES: [Mode; 4] = [Mode::Classic, Mode::Speed, Mode::Zen, Mode::Colour];

fn game_on(mode: Mode, field: Field) -> Game {
    Game::from_field(1, Settings { mode, ..Settings::default() }, field)
}

fn tap(game: &mut Game, key: Key) {
    game.apply(Input::Press(key));
    game.apply(Input::Release(key));
}

fn solid(game: &Game) -> Solid {
    game.solid().expect("a piece in play")
}

/// The leftmost and the rightmost grain of the piece.
fn sides(game: &Game) -> (i16, i16) {
    let xs = solid(game).blocks().map(|(x, _)| x);
    (xs.into_iter().fold(80, i16::min), xs.into_iter().fold(0, i16::max) + 7)
}

#[test]
fn a_piece_falls_slowly_and_crumbles_into_its_colour() {
    let mut game = game_on(Mode::Classic, Field::default());
    let colour = solid(&game).colour();
    game.advance_to(Time::from_millis(7_000));
    assert_eq!(game.field().grains(), 0);
    game.advance_to(Time::from_millis(9_000));
    assert_eq!((game.field().grains(), game.status().tally.pieces), (256, 1));
    let floor: Vec<_> = (0..80).filter_map(|x| game.field().get(x, 0)).collect();
    assert!(floor.iter().all(|grain| grain.colour == colour));
    assert!(floor.iter().any(|grain| grain.shade != floor[0].shade));
}

#[test]
fn the_piece_follows_the_aim_up_to_the_walls_and_turns_there() {
    let mut game = game_on(Mode::Zen, Field::default());
    game.apply(Input::Aim(27));
    assert_eq!(solid(&game).centre().0, 27);
    for _ in 0..4 {
        game.apply(Input::Aim(i16::MIN));
        tap(&mut game, Key::Clockwise);
        assert_eq!(sides(&game).0, 0);
        game.apply(Input::Aim(i16::MAX));
        assert_eq!(sides(&game).1, 79);
    }
}

#[test]
fn the_piece_never_passes_through_sand() {
    let mut game = game_on(Mode::Zen, heap(0..8, 0..140));
    game.apply(Input::Press(Key::SoftDrop));
    game.advance_to(Time::from_millis(200));
    game.apply(Input::Aim(0));
    assert!(sides(&game).0 >= 8);
    let blocks = solid(&game).blocks();
    let grains = blocks.iter().flat_map(|&(x, y)| (0..64).map(move |i| (x + i % 8, y + i / 8)));
    assert!(grains.into_iter().all(|(x, y)| game.field().get(x as usize, y as usize).is_none()));
}

#[test]
fn keys_step_half_a_block_repeat_and_take_over_from_the_aim() {
    let mut game = game_on(Mode::Zen, Field::default());
    game.apply(Input::Aim(50));
    game.apply(Input::Press(Key::Left));
    game.advance_to(Time::from_millis(166));
    assert_eq!(solid(&game).centre().0, 46);
    game.advance_to(Time::from_millis(200));
    assert_eq!(solid(&game).centre().0, 38);
}

#[test]
fn sand_in_the_air_above_the_line_does_not_end_the_game() {
    let mut game = game_on(Mode::Classic, heap(30..40, 150..170));
    assert_eq!(game.solid(), None);
    game.advance_to(Time::from_millis(1_000));
    assert!(game.solid().is_some());
}

#[test]
fn resting_sand_at_the_line_ends_the_game() {
    for (height, ending) in [(143, None), (144, Some(Ending::Buried))] {
        let mut field = heap(0..40, 0..height);
        fill(&mut field, 40..80, 0..height, Colour::Cyan);
        assert_eq!(game_on(Mode::Colour, field).ending(), ending);
    }
}

#[test]
fn quick_clears_build_a_combo_that_runs_out() {
    let mut game = game_on(Mode::Zen, Field::default());
    let mut now = 0;
    for x in [0, 80, 40].repeat(4) {
        game.apply(Input::Aim(x));
        tap(&mut game, Key::HardDrop);
        now += 1_000;
        game.advance_to(Time::from_millis(now));
    }
    let mut clears = Vec::new();
    for event in game.take_events() {
        if let Event::Cleared { spans, points, combo } = event {
            assert_eq!(
                points,
                spans.iter().map(|span| u32::from(span.length)).sum::<u32>() * combo
            );
            clears.push(combo);
        }
    }
    clears.dedup();
    assert_eq!(clears[..4], [1, 2, 3, 4]);
    game.advance_to(Time::from_millis(now + 5_000));
    assert_eq!(game.status().combo, 0);
}

#[test]
fn levels_bring_damper_sand_and_a_lower_line_except_in_zen() {
    for (mode, wanted) in [(Mode::Speed, (3, 139)), (Mode::Zen, (1, 144))] {
        let mut game = game_on(mode, Field::default());
        for (second, x) in (1..=20).zip([0, 40, 80].into_iter().cycle()) {
            game.apply(Input::Aim(x));
            tap(&mut game, Key::HardDrop);
            game.advance_to(Time::from_millis(second * 1_000));
        }
        assert_eq!((game.status().damp, game.status().line), wanted);
    }
}

#[test]
fn colour_ends_after_three_minutes() {
    let mut game = game_on(Mode::Colour, Field::default());
    for second in 1..180 {
        game.apply(Input::Aim([0, 40, 80][game.status().tally.pieces as usize % 3]));
        game.advance_to(Time::from_millis(second * 1_000));
    }
    game.advance_to(Time::from_millis(179_999));
    assert_eq!((game.ending(), game.status().seconds_left), (None, Some(1)));
    game.advance_to(Time::from_millis(180_000));
    assert_eq!(game.ending(), Some(Ending::TimeUp));
}

fn random_log(rng: &mut Rng) -> Vec<Timed<Input>> {
    let mut at = 0;
    let entry = |_| {
        at += rng.below(200) as u32;
        let input = match rng.below(8) {
            0..3 => Input::Press(rng.pick(&Key::ALL)),
            3..6 => Input::Release(rng.pick(&Key::ALL)),
            6 => Input::Aim(rng.below(100) as i16 - 10),
            _ => rng.pick(&[Input::StopAiming, Input::ReleaseAll]),
        };
        Timed { at, input }
    };
    (0..1500).map(entry).collect()
}

#[test]
fn neither_slicing_time_nor_rewinding_changes_a_game_and_no_grain_is_lost() {
    for (seed, mode) in (0..16).zip(MODES.into_iter().cycle()) {
        let mut rng = Rng::new(seed);
        let mut settings = Settings { mode, ..Settings::default() };
        settings.handling.arr_ms = rng.pick(&[0, 33]);
        let mut game = Game::new(seed, settings);
        for stretch in random_log(&mut rng).chunks(50) {
            let mut sliced = game.clone();
            game.play(stretch);
            for entry in stretch {
                sliced.advance_to(Time::from_millis(entry.at.saturating_sub(rng.below(50) as u32)));
                sliced.play(&[*entry]);
            }
            assert_eq!(sliced.checksum(), game.checksum());
            assert_eq!(sliced.take_events(), game.take_events());
            let tally = game.status().tally;
            assert_eq!(game.field().grains() + tally.grains_cleared, tally.pieces * 256);
        }
    }
}
