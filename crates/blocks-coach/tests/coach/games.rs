//! Recorded games for the tests to read.

use plummet_blocks::diagram::Quiz;
use plummet_blocks::{Game, Input, Key, Mode, Piece, Settings, Setup};
use plummet_blocks_coach::History;
use plummet_replay::{Recording, Replay, Tape};
use plummet_versus::{Level, exhibition};

pub fn setup(mode: Mode, field: &str) -> Setup {
    Setup { settings: Settings { mode, ..Settings::default() }, field: field.replace(' ', "\n") }
}

/// About so many pieces by one of the computer's levels.
pub fn by_level(level: u8, mode: Mode, seed: u64, pieces: u32) -> History {
    let skill = Level::try_from(level).expect("a level").skill();
    History::of(&exhibition::<Game>(seed, setup(mode, ""), skill, pieces * skill.blocks_ms).into())
}

/// Practice, played by words such as `left` (a tap), `+left` (held for half a second) and `undo`.
/// Each takes a tenth of a second.
pub fn practice(field: &str, queue: &str, script: &str) -> History {
    let queue = queue.chars().filter_map(Piece::from_letter).collect();
    let setup = setup(Mode::Practice, field);
    let replay = Replay { seed: 1, setup, inputs: Vec::new(), duration_ms: 0 };
    let mut tape =
        Tape::<Game>::open(Recording { rules: Quiz { hold: None, queue }.ruleset(), replay });
    let names = ["left", "right", "soft", "drop", "cw", "ccw", "half", "hold"];
    for word in script.split(' ') {
        let index = names.iter().position(|&name| name == word.trim_start_matches(['+', '~']));
        match (index.map(|index| Key::ALL[index]), word) {
            (Some(key), _) if word.starts_with('~') => {
                Input::gesture(key).into_iter().for_each(|input| tape.apply(input));
            }
            (Some(key), _) => {
                tape.apply(Input::Press(key));
                tape.advance_to(tape.now_ms() + if word.starts_with('+') { 500 } else { 0 });
                tape.apply(Input::Release(key));
            }
            (None, "land") => (0..40).for_each(|_| tape.apply(Input::StepDown)),
            (None, "undo") => tape.apply(Input::Undo),
            (None, "redo") => tape.apply(Input::Redo),
            (None, _) => panic!("{word} is no key"),
        }
        tape.advance_to(tape.now_ms() + 100);
    }
    History::of(tape.recording())
}
