//! How a game is written in a replay. Every number here is part of the file format.

use plummet_replay::{Measure, Recordable, Ruleset, SoloGame};
use serde::{Deserialize, Serialize};

use crate::diagram::Quiz;
use crate::{Edit, Game, Handling, Input, Key, MatchRules, Mode, Piece, Settings, Stack};

const RELEASE: u32 = Key::ALL.len() as u32;
/// Sandtris shares the public codes, and gives 18 and 19 meanings of its own.
pub const RELEASE_ALL: u32 = 16;
pub const RETUNE: u32 = 17;
pub const RECEIVE: u32 = 20;
const STEP_DOWN: u32 = 18;
const UNDO: u32 = 19;
const REDO: u32 = 21;
const EDIT: u32 = 22;

/// The options of the rules: the first pieces of Practice, and the piece that starts in hold.
/// Those of [`MatchRules`] follow.
const QUEUE_OPTION: u32 = 0;
const HOLD_OPTION: u32 = 1;

/// Files store these fields, and those inside them, by position. A new setting must therefore be
/// an option of the [`Ruleset`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub settings: Settings,
    /// The field that Practice starts from, in the text form of a `Stack`.
    pub field: String,
}

impl Key {
    pub fn code(self, is_press: bool) -> u32 {
        self as u32 + if is_press { 0 } else { RELEASE }
    }

    /// The key, and whether it is pressed, if that is what a code stands for.
    pub fn from_code(code: u32) -> Option<(Key, bool)> {
        (code < RELEASE_ALL).then(|| (Key::ALL[(code % RELEASE) as usize], code < RELEASE))
    }
}

impl Handling {
    pub fn to_numbers(self) -> [u32; 7] {
        [
            self.das_ms.into(),
            self.arr_ms.into(),
            self.soft_drop_factor.map_or(0, |factor| factor.max(1).into()),
            self.das_cancel.into(),
            self.das_cut_ms.into(),
            self.initial_actions.into(),
            self.hard_drop_guard_ms.into(),
        ]
    }

    pub fn from_numbers(numbers: &mut dyn Iterator<Item = u32>) -> Option<Handling> {
        let mut next = || u16::try_from(numbers.next()?).ok();
        Some(Handling {
            das_ms: next()?,
            arr_ms: next()?,
            soft_drop_factor: Some(next()?).filter(|&factor| factor > 0),
            das_cancel: next()? != 0,
            das_cut_ms: next()?,
            initial_actions: next()? != 0,
            hard_drop_guard_ms: next()?,
        })
    }
}

fn piece_numbered(number: u32) -> Option<Piece> {
    Piece::ALL.get(number as usize).copied()
}

impl Quiz {
    /// The rules under which Practice starts with these pieces.
    pub fn ruleset(&self) -> Ruleset {
        let options = [(QUEUE_OPTION, &self.queue[..]), (HOLD_OPTION, self.hold.as_slice())];
        let chosen = options.into_iter().filter(|(_, pieces)| !pieces.is_empty());
        chosen.fold(Ruleset::latest::<Game>(), |rules, (option, pieces)| {
            rules.with_option(option, &pieces.iter().map(|&it| it as u32).collect::<Vec<_>>())
        })
    }

    /// Returns `None` if an option holds something other than pieces.
    pub fn of(rules: &Ruleset) -> Option<Quiz> {
        let pieces = |option| -> Option<Vec<Piece>> {
            rules.option(option).unwrap_or_default().iter().map(|&it| piece_numbered(it)).collect()
        };
        Some(Quiz { hold: pieces(HOLD_OPTION)?.pop(), queue: pieces(QUEUE_OPTION)? })
    }
}

impl Edit {
    /// Its kind, and then what it is applied to.
    fn to_numbers(self) -> Vec<u32> {
        match self {
            Edit::Begin => vec![0],
            Edit::Paint((x, y)) => vec![1, (x as u8).into(), (y as u8).into()],
            Edit::Erase((x, y)) => vec![2, (x as u8).into(), (y as u8).into()],
            Edit::EraseAll => vec![3],
            Edit::Mirror => vec![4],
            Edit::AddGarbage => vec![5],
            Edit::NewBag => vec![6],
            Edit::DealFirst(piece) => vec![7, piece as u32],
            Edit::Hold(Some(piece)) => vec![8, piece as u32],
            Edit::Hold(None) => vec![9],
        }
    }

    fn from_numbers(numbers: &mut dyn Iterator<Item = u32>) -> Option<Edit> {
        let mut next = || u8::try_from(numbers.next()?).ok();
        Some(match next()? {
            0 => Edit::Begin,
            1 => Edit::Paint((next()? as i8, next()? as i8)),
            2 => Edit::Erase((next()? as i8, next()? as i8)),
            3 => Edit::EraseAll,
            4 => Edit::Mirror,
            5 => Edit::AddGarbage,
            6 => Edit::NewBag,
            7 => Edit::DealFirst(piece_numbered(next()?.into())?),
            8 => Edit::Hold(Some(piece_numbered(next()?.into())?)),
            9 => Edit::Hold(None),
            _ => return None,
        })
    }
}

impl Recordable for Game {
    const GAME: SoloGame = SoloGame::Blocks;
    const RULES: u32 = 1;
    const OPTIONS: u32 = MatchRules::OPTIONS;
    type Setup = Setup;

    fn start(seed: u64, setup: &Setup) -> Game {
        Game::start_under(&Ruleset::FIRST, seed, setup)
    }

    fn start_under(rules: &Ruleset, seed: u64, Setup { settings, field }: &Setup) -> Game {
        let opening = Quiz::of(rules).unwrap_or_default();
        Game::under(rules, seed, *settings, field.parse().unwrap_or_default(), &opening)
    }

    fn allows(Setup { settings, field }: &Setup) -> bool {
        let may_have_field = settings.mode == Mode::Practice && field.parse::<Stack>().is_ok();
        (1..=Settings::TOP_START_LEVEL).contains(&settings.start_level)
            && (field.is_empty() || may_have_field)
    }

    fn allows_under(rules: &Ruleset, setup: &Setup) -> bool {
        let may_choose = |quiz: Quiz| setup.settings.mode == Mode::Practice || quiz.is_empty();
        let may_differ = |chosen| {
            setup.settings.mode == Mode::Versus || chosen == MatchRules::standard(Game::GAME)
        };
        Game::allows(setup)
            && Quiz::of(rules).is_some_and(may_choose)
            && MatchRules::of(rules, Game::GAME).is_some_and(may_differ)
    }

    fn encode(input: Input, operands: &mut Vec<u32>) -> u32 {
        match input {
            Input::Press(key) => key.code(true),
            Input::Release(key) => key.code(false),
            Input::ReleaseAll => RELEASE_ALL,
            Input::StepDown => STEP_DOWN,
            Input::Undo => UNDO,
            Input::Redo => REDO,
            Input::Edit(edit) => {
                operands.extend(edit.to_numbers());
                EDIT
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
            STEP_DOWN => Input::StepDown,
            UNDO => Input::Undo,
            REDO => Input::Redo,
            EDIT => Input::Edit(Edit::from_numbers(operands)?),
            RECEIVE => Input::Receive(operands.next()?.try_into().ok()?),
            RETUNE => Input::Retune(Handling::from_numbers(operands)?),
            _ => match Key::from_code(code)? {
                (key, true) => Input::Press(key),
                (key, false) => Input::Release(key),
            },
        })
    }

    fn is_finished(&self) -> bool {
        self.is_over() && !self.can_undo()
    }

    fn pieces(&self) -> u32 {
        self.tally().pieces
    }

    fn result(&self) -> Option<Measure> {
        self.measure()
    }
}
