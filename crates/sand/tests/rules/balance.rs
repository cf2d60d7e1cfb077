//! Better play must do better. Run with `--nocapture` to see the figures.

use plummet_replay::{Rng, Simulation, Time};
use plummet_sand::{Field, Game, Input, Key, Mode, Settings, Tally, lowest_spot};

/// Chooses where to drop the piece in play, or leaves it alone.
type Strategy = fn(&Game, &mut Rng) -> Option<i16>;

const IDLE: Strategy = |_, _| None;
const MIDDLE: Strategy = |_, _| Some(40);
const RANDOM: Strategy = |_, rng| Some(rng.below(81) as i16);
const LOWEST: Strategy = |game, _| Some(lowest_spot(game.field()));

/// Tries five places, and takes the one that clears most or else leaves the longest runs of colour.
const MATCHING: Strategy = |game, _| {
    let worth = |&x: &i16| {
        let mut trial = game.clone();
        drop_at(&mut trial, x);
        trial.advance_to(Time::from_millis((game.status().seconds_played + 2) * 1_000));
        let field = trial.field();
        let top = |x| (0..field.height()).rev().find_map(|y| field.get(x, y)).map(|g| g.colour);
        let surface: Vec<_> = (0..Field::WIDTH).map(top).collect();
        let runs = surface.chunk_by(|a, b| a == b).filter(|run| run[0].is_some());
        let evenness: usize = runs.map(|run| run.len().pow(2)).sum();
        (trial.status().tally.grains_cleared, evenness as i32 - 30 * field.height() as i32)
    };
    [0, 27, 40, 53, 80].into_iter().max_by_key(worth)
};

fn drop_at(game: &mut Game, x: i16) {
    for input in [Input::Aim(x), Input::Press(Key::HardDrop), Input::ReleaseAll] {
        game.apply(input);
    }
}

/// Plays a game, aiming each piece as it appears and dropping it a second and a half later.
fn play(mode: Mode, seed: u64, strategy: Strategy) -> Tally {
    let mut game = Game::new(seed, Settings { mode, ..Settings::default() });
    let (mut rng, mut now) = (Rng::new(seed), 0);
    while game.ending().is_none() {
        if let Some(x) = game.solid().and_then(|_| strategy(&game, &mut rng)) {
            let landed = game.status().tally.pieces;
            game.apply(Input::Aim(x));
            for _ in 0..15 {
                if game.status().tally.pieces == landed {
                    now += 100;
                    game.advance_to(Time::from_millis(now));
                }
            }
            drop_at(&mut game, x);
        }
        now += 50;
        game.advance_to(Time::from_millis(now));
        game.take_events();
    }
    game.status().tally
}

fn median(mode: Mode, strategy: Strategy, figure: fn(Tally) -> u64) -> u64 {
    let mut figures: Vec<_> = (0..15).map(|seed| figure(play(mode, seed, strategy))).collect();
    figures.sort_unstable();
    figures[7]
}

#[test]
fn better_play_survives_longer() {
    for mode in [Mode::Classic, Mode::Speed] {
        let [idle, random, lowest] =
            [IDLE, RANDOM, LOWEST].map(|strategy| median(mode, strategy, |t| t.pieces.into()));
        println!("{mode:?}, median pieces: no input {idle}, random {random}, lowest spot {lowest}");
        assert!(idle < random && random * 3 < lowest * 2);
    }
}

#[test]
fn idling_in_colour_scores_far_below_aimed_play() {
    let [idle, mashed, random, aimed] = [IDLE, MIDDLE, RANDOM, MATCHING]
        .map(|strategy| median(Mode::Colour, strategy, |t| t.score));
    println!(
        "Colour, median score: no input {idle}, middle {mashed}, random {random}, aimed {aimed}"
    );
    assert!(idle * 5 < aimed);
}

#[test]
fn nobody_loses_in_zen() {
    let mut game = Game::new(1, Settings { mode: Mode::Zen, ..Settings::default() });
    game.advance_to(Time::from_millis(1_800_000));
    assert_eq!(game.ending(), None);
}
