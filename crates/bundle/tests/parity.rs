//! The WebAssembly that players get must play exactly as the native rules do.

use std::process::Command;

use plummet_blocks::{self as blocks, Key};
use plummet_blocks_bot::Autopilot;
use plummet_replay::{Recordable, Rng, Simulation, Time, Timed};
use plummet_sand as sand;
use serde::Serialize;
use serde_json::{Value, json};

/// Plays `beats` moments of input chosen by `choose`, and returns the log.
fn record<Game: Recordable>(
    game: &mut Game,
    beats: u32,
    mut choose: impl FnMut(&Game, &mut Rng) -> Vec<Game::Input>,
) -> Vec<Timed<Game::Input>> {
    let (mut log, mut rng, mut at) = (Vec::new(), Rng::new(1), 0);
    for _ in 0..beats {
        at += rng.below(120) as u32;
        game.advance_to(Time::from_millis(at));
        for input in choose(game, &mut rng) {
            // The browser's game is on a tape, which takes neither of these.
            if !game.is_finished() && !game.ignores(input) {
                game.apply(input);
            }
            log.push(Timed { at, input });
        }
    }
    log
}

fn in_webassembly(game: &str, seed: u64, settings: impl Serialize, log: impl Serialize) -> Value {
    let job = tempfile::NamedTempFile::new().expect("a temporary file");
    let content =
        json!({ "game": game, "seed": seed.to_string(), "settings": settings, "log": log });
    serde_json::to_writer(std::io::BufWriter::new(&job), &content).expect("a written job");
    let output = Command::new("node")
        .args([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play.mjs"), env!("PLUMMET_GENERATED")])
        .arg(job.path())
        .output()
        .expect("Node.js, which the build needs too");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("JSON")
}

#[test]
fn block_fall_ends_in_the_same_state() {
    use blocks::Mode::*;
    for (seed, mode) in (u64::MAX - 9..).zip([Marathon, Sprint, Ultra, Dig, Practice, Retro]) {
        let settings = blocks::Settings { mode, ..Default::default() };
        let (mut game, mut autopilot) = (blocks::Game::new(seed, settings), Autopilot::default());
        let log = record(&mut game, 2_000, |game, rng| match rng.below(12) {
            0 => vec![blocks::Input::Press(rng.pick(&[Key::Left, Key::SoftDrop, Key::Hold]))],
            _ => {
                let tap = autopilot.next_tap(game).into_iter().flatten();
                [blocks::Input::ReleaseAll].into_iter().chain(tap).collect()
            }
        });
        assert!(game.view().tally.lines > 0, "{mode:?} cleared nothing");
        let native = json!({ "checksum": game.checksum().to_string(), "state": game.view() });
        assert_eq!(in_webassembly("blocks", seed, settings, log), native, "{mode:?}");
    }
}

#[test]
fn sandtris_ends_in_the_same_state() {
    use sand::Mode::*;
    for (seed, mode) in (u64::MAX - 9..).zip([Classic, Speed, Zen, Colour]) {
        let settings = sand::Settings { mode, ..Default::default() };
        let mut game = sand::Game::new(seed, settings);
        let log = record(&mut game, 2_000, |game, rng| {
            let key = rng.pick(&Key::ALL);
            vec![match rng.below(3) {
                0 => sand::Input::Press(key),
                1 => sand::Input::Release(key),
                _ => sand::Input::Aim(sand::lowest_spot(game.field())),
            }]
        });
        assert!(game.status().tally.pieces > 10, "{mode:?} hardly began");
        let native = json!({ "checksum": game.checksum().to_string(), "state": game.status() });
        assert_eq!(in_webassembly("sand", seed, settings, log), native, "{mode:?}");
    }
}
