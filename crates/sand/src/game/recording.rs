//! How a game is written in a replay. Every number here is part of the file format.

use plummet_blocks::MatchRules;
use plummet_blocks::recording::{RECEIVE, RELEASE_ALL, RETUNE};
use plummet_replay::{Measure, Recordable, Ruleset, SoloGame};

use super::Game;
use crate::{Ending, Field, Handling, Input, Key, Mode, Settings};

const AIM: u32 = 18;
const STOP_AIMING: u32 = 19;

impl Recordable for Game {
    const GAME: SoloGame = SoloGame::Sand;
    const RULES: u32 = 1;
    const OPTIONS: u32 = MatchRules::OPTIONS;
    type Setup = Settings;

    fn start(seed: u64, settings: &Settings) -> Game {
        Game::new(seed, *settings)
    }

    fn start_under(rules: &Ruleset, seed: u64, settings: &Settings) -> Game {
        Game::under(rules, seed, *settings, Field::default())
    }

    fn allows(_: &Settings) -> bool {
        true
    }

    fn allows_under(rules: &Ruleset, settings: &Settings) -> bool {
        let plain = Ruleset::new(rules.version());
        let is_chosen = |chosen: MatchRules| chosen.add_to(plain.clone(), Game::GAME) == *rules;
        *rules == plain
            || settings.mode == Mode::Versus
                && MatchRules::of(rules, Game::GAME).is_some_and(is_chosen)
    }

    fn encode(input: Input, operands: &mut Vec<u32>) -> u32 {
        match input {
            Input::Press(key) => key.code(true),
            Input::Release(key) => key.code(false),
            Input::ReleaseAll => RELEASE_ALL,
            Input::StopAiming => STOP_AIMING,
            Input::Aim(x) => {
                operands.push(x.cast_unsigned().into());
                AIM
            }
            Input::Receive(rows) => {
                operands.push(rows.into());
                RECEIVE
            }
            Input::Retune(handling) => {
                operands.extend(handling.to_numbers());
                RETUNE
            }
        }
    }

    fn decode(code: u32, operands: &mut dyn Iterator<Item = u32>) -> Option<Input> {
        Some(match code {
            RELEASE_ALL => Input::ReleaseAll,
            STOP_AIMING => Input::StopAiming,
            AIM => Input::Aim(u16::try_from(operands.next()?).ok()?.cast_signed()),
            RECEIVE => Input::Receive(operands.next()?.try_into().ok()?),
            RETUNE => Input::Retune(Handling::from_numbers(operands)?),
            _ => match Key::from_code(code)? {
                (key, true) => Input::Press(key),
                (key, false) => Input::Release(key),
            },
        })
    }

    /// A mouse reports every pixel, and most are in the same grain as the last.
    fn ignores(&self, input: Input) -> bool {
        matches!(input, Input::Aim(x) if self.aim == Some(x))
    }

    fn is_finished(&self) -> bool {
        self.ending().is_some()
    }

    fn pieces(&self) -> u32 {
        self.tally.pieces
    }

    fn result(&self) -> Option<Measure> {
        match self.rules.goal {
            None => Some(Measure::Points(self.tally.score)),
            Some(_) => (self.ending() == Some(Ending::Finished))
                .then(|| Measure::Millis(self.now.millis())),
        }
    }
}
