//! Games played by the computer at a person's pace, as replays.

use plummet_blocks::{self as blocks, Input, Key};
use plummet_blocks_bot::Autopilot;
use plummet_replay::{Recordable, Replay, Rng, Tape};
use plummet_sand as sand;

/// About four keys a second, each held for a moment, until the game ends or `millis` have passed.
pub fn block_fall(seed: u64, mode: blocks::Mode, millis: u32) -> Replay<blocks::Game> {
    let settings = blocks::Settings { mode, ..Default::default() };
    let mut tape =
        Tape::<blocks::Game>::blank(seed, blocks::Setup { settings, field: String::new() });
    let (mut rng, mut autopilot) = (Rng::new(seed), Autopilot::default());
    while !tape.game().is_finished() && tape.now_ms() < millis {
        wait(&mut tape, 60 + rng.below(200));
        let undo = mode == blocks::Mode::Practice && rng.below(40) == 0;
        let tap = autopilot.next_tap(tape.game()).filter(|_| !undo);
        for input in tap.unwrap_or([Input::Undo, Input::Release(Key::Hold)]) {
            tape.apply(input);
            wait(&mut tape, 20 + rng.below(30));
        }
    }
    tape.replay().clone()
}

/// A mouse that glides to the lowest spot, and drops a piece about every second and a half.
pub fn sandtris(seed: u64, mode: sand::Mode, millis: u32) -> Replay<sand::Game> {
    let mut tape = Tape::<sand::Game>::blank(seed, sand::Settings { mode, ..Default::default() });
    let (mut rng, mut x) = (Rng::new(seed), 40);
    while !tape.game().is_finished() && tape.now_ms() < millis {
        // Colour is played slowly, and in the middle so that each piece spreads to both walls.
        let is_colour = mode == sand::Mode::Colour;
        wait(&mut tape, if is_colour { 2_500 } else { 700 } + rng.below(600));
        let target = if is_colour { 40 } else { sand::lowest_spot(tape.game().field()) };
        while x != target {
            x += (target - x).clamp(-3, 3);
            tape.apply(sand::Input::Aim(x));
            wait(&mut tape, 16);
        }
        for key in [rng.pick(&[Key::Clockwise, Key::Left]), Key::HardDrop] {
            tape.apply(sand::Input::Press(key));
            wait(&mut tape, 80);
            tape.apply(sand::Input::Release(key));
        }
    }
    tape.replay().clone()
}

fn wait<Game: Recordable>(tape: &mut Tape<Game>, millis: usize) {
    tape.advance_to(tape.now_ms() + millis as u32);
    tape.take_events();
}
