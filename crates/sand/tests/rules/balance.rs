//! Better play must do better. Run with `--nocapture` to see the figures.

use plummet_blocks::Orientation;
use plummet_replay::{Measure, Recordable, Rng, Simulation, Time};
use plummet_sand::{Ending, Field, Game, Input, Key, Mode, Settings, Tally, lowest_spot};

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

fn play(mode: Mode, seed: u64, strategy: Strategy) -> Tally {
    play_until(mode, seed, strategy, 1_500, |_| false).status().tally
}

/// Plays a game, aiming each piece as it appears and dropping it `piece_ms` later.
fn play_until(
    mode: Mode,
    seed: u64,
    strategy: Strategy,
    piece_ms: u32,
    stops: fn(&Game) -> bool,
) -> Game {
    let mut game = Game::new(seed, Settings { mode, ..Settings::default() });
    let (mut rng, mut now) = (Rng::new(seed), 0);
    while game.ending().is_none() && !stops(&game) {
        if let Some(x) = game.solid().and_then(|_| strategy(&game, &mut rng)) {
            let landed = game.status().tally.pieces;
            game.apply(Input::Aim(x));
            for _ in 0..piece_ms / 100 {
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
    game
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

const BOT: Strategy = |game, _| {
    Some(game.colour_outlook()?.plans().iter().find(|it| it.orientation == Orientation::North)?.x)
};

/// Never turns a piece, is up to a block out, and one time in five drops it anywhere.
const NEWCOMER: Strategy = |game, rng| {
    if rng.below(5) == 0 {
        RANDOM(game, rng)
    } else {
        Some(BOT(game, rng)? + rng.below(17) as i16 - 8)
    }
};

const ENDLESS: [Mode; 3] = [Mode::Endless, Mode::EndlessMedium, Mode::EndlessHard];

#[test]
fn aiming_in_endless_colour_scores_five_times_blind_play() {
    let mut aimed_pieces = Vec::new();
    for mode in ENDLESS {
        let [mashed, random] = [MIDDLE, RANDOM].map(|it| median(mode, it, |t| t.score));
        // Its games are long, and so it plays fewer.
        let mut games = [0, 1, 2, 3, 4].map(|seed| play(mode, seed, BOT));
        games.sort_by_key(|tally| tally.score);
        let Tally { score: aimed, pieces, .. } = games[2];
        println!(
            "{mode:?}, median score: middle {mashed}, random {random}, aimed {aimed} in {pieces} pieces"
        );
        assert!(mashed.max(random) * 5 <= aimed, "{mode:?}");
        aimed_pieces.push(pieces);
    }
    assert!(aimed_pieces.is_sorted_by(|easier, harder| easier > harder), "{aimed_pieces:?}");
}

#[test]
fn dropping_as_fast_as_possible_is_no_match_for_aiming() {
    let [mashed, aimed] = [MIDDLE, BOT].map(|strategy| {
        let score = |seed| play_until(Mode::EndlessHard, seed, strategy, 100, |_| false).status();
        let mut scores = [0, 1, 2, 3, 4].map(|seed| score(seed).tally.score);
        scores.sort_unstable();
        scores[2]
    });
    assert!(mashed * 5 <= aimed, "{mashed} and {aimed}");
}

#[test]
fn a_newcomers_first_colour_clear_comes_within_twenty_seconds() {
    let first_clear = |seed| {
        let has_cleared = |game: &Game| game.status().clears > 0;
        play_until(Mode::Endless, seed, NEWCOMER, 3_000, has_cleared).status().seconds_played
    };
    let mut seconds: Vec<_> = (0..40).map(first_clear).collect();
    seconds.sort_unstable();
    println!(
        "A newcomer's first clear: median {} s, three in four by {} s",
        seconds[20], seconds[29]
    );
    assert!(seconds[29] <= 20, "{seconds:?}");
}

#[test]
fn a_race_has_a_time_only_once_its_clears_are_made() {
    let result = |strategy| {
        let game = play_until(Mode::Race, 1, strategy, 1_500, |_| false);
        (game.ending(), game.status().clears_left, game.result())
    };
    let (ending, left, time) = result(BOT);
    println!("Race: {time:?}");
    assert_eq!((ending, left), (Some(Ending::Finished), Some(0)));
    assert!(matches!(time, Some(Measure::Millis(30_000..=180_000))), "{time:?}");
    assert!(matches!(result(|_, _| Some(0)), (Some(Ending::Buried), Some(1..), None)));
}
