//! How much faster than real time a replay is read and played, which is what the server does.

use std::time::{Duration, Instant};

use plummet_bench::players::{block_fall, sandtris};
use plummet_replay::{Recordable, Replay};
use {plummet_blocks as blocks, plummet_sand as sand};

const GAMES: u64 = 10;
const TEN_MINUTES: u32 = 600_000;

fn report<Game: Recordable>(name: String, play: impl Fn(u64) -> Replay<Game>) {
    let replays: Vec<_> = (0..GAMES).map(play).collect();
    let files: Vec<_> = replays.iter().flat_map(Replay::to_bytes).collect();
    let verify_all = || {
        let start = Instant::now();
        for file in &files {
            let game = Replay::<Game>::from_bytes(file).and_then(|replay| replay.play_through());
            assert!(std::hint::black_box(game).is_ok());
        }
        start.elapsed()
    };
    let mut times: Vec<_> = std::iter::repeat_with(verify_all).take(5).collect();
    times.sort();
    let played: Duration =
        replays.iter().map(|it| Duration::from_millis(it.duration_ms.into())).sum();
    println!(
        "Verifying {name}: {:.0}x real time; a game has {} s and {} bytes",
        played.div_duration_f64(times[2]),
        played.as_secs() / GAMES,
        files.concat().len() as u64 / GAMES,
    );
}

fn main() {
    use blocks::Mode::{Dig, Marathon, Retro, Sprint, Ultra};
    use sand::Mode::{Classic, Colour, Speed, Zen};
    for mode in [Marathon, Sprint, Ultra, Dig, Retro] {
        report(format!("Block Fall, {mode:?}"), |seed| block_fall(seed, mode, TEN_MINUTES));
    }
    for mode in [Classic, Speed, Zen, Colour] {
        report(format!("Sandtris, {mode:?}"), |seed| sandtris(seed, mode, TEN_MINUTES));
    }
}
