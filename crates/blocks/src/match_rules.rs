//! The rules that a room can choose. Sandtris has those about gravity and garbage too.

mod presets;

use std::ops::RangeInclusive;

use plummet_replay::{Ruleset, SoloGame, Time};
use serde::{Deserialize, Serialize};

pub use self::presets::Preset;
use crate::{AttackTable, SpinRule};

/// In a replay each rule is an option, numbered from here in the order of the list below.
const FIRST_OPTION: u32 = 2;

/// Lists each rule once: its type, the type in which it is asked for, and its range in Block Fall
/// and in Sandtris. The order is part of the replay format.
macro_rules! match_rules {
    ($($(#[$doc:meta])* $name:ident: $kind:ident from $asked:ident, $blocks:expr, $sand:expr;)+) => {
        /// What every board of a match is played by.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[non_exhaustive]
        pub struct MatchRules {
            $($(#[$doc])* pub $name: $kind,)+
        }

        /// Rules as they are asked for: a preset, and whatever is to differ from it.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts", optional_fields))]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct RuleChoice {
            /// Standard by default.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub preset: Option<Preset>,
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $name: Option<$asked>,)+
        }

        const RULES: &[Rule] = &[$(Rule {
            name: stringify!($name),
            ranges: [$blocks, $sand],
            get: |rules| rules.$name.into(),
            set: |rules, number| rules.$name = FromNumber::from_number(number),
            asked: |choice| choice.$name.map(i64::from),
        },)+];
    };
}

match_rules! {
    attack: AttackTable from AttackTable, 0..=1, 0..=0;
    /// In Block Fall a level of Marathon, or 0 for none. In Sandtris, times the usual speed.
    gravity: u16 from i64, 0..=20, 1..=10;
    /// When gravity and attack begin to rise, in seconds of play.
    rise_from_s: u16 from i64, 0..=600, 0..=600;
    /// The seconds between steps up in gravity, or 0 if it never rises.
    gravity_rise_s: u16 from i64, 0..=120, 0..=120;
    /// What each minute of the rise adds to `garbage_percent`.
    attack_rise_percent: u16 from i64, 0..=200, 0..=200;
    /// What every attack is multiplied by. Fractions of a row are carried to the next attack.
    garbage_percent: u16 from i64, 0..=400, 0..=400;
    /// How long garbage waits on the meter before it can arrive.
    garbage_delay_ms: u16 from i64, 0..=10_000, 0..=10_000;
    /// The most rows that arrive after one piece.
    garbage_cap: u16 from i64, 1..=20, 1..=8;
    /// The chance that the gap moves from one row of an attack to the next.
    messiness_percent: u16 from i64, 0..=100, 0..=0;
    spins: SpinRule from SpinRule, 0..=2, 1..=1;
    /// The I piece kicks alike to both sides.
    srs_plus: bool from bool, 0..=1, 0..=0;
    hold: bool from bool, 0..=1, 1..=1;
    previews: u16 from i64, 0..=5, 5..=5;
    /// Sand clears when one colour joins the walls, and not by rows.
    #[serde(default)]
    colour: bool from bool, 0..=0, 0..=1;
}

struct Rule {
    name: &'static str,
    ranges: [RangeInclusive<u16>; 2],
    get: fn(&MatchRules) -> i64,
    set: fn(&mut MatchRules, u16),
    asked: fn(&RuleChoice) -> Option<i64>,
}

impl Rule {
    fn range(&self, game: SoloGame) -> RangeInclusive<u16> {
        self.ranges[usize::from(game == SoloGame::Sand)].clone()
    }

    fn change(&self, rules: &mut MatchRules, game: SoloGame, to: i64) -> Result<(), RuleError> {
        let (name, range) = (self.name, self.range(game));
        match u16::try_from(to).ok().filter(|number| range.contains(number)) {
            Some(number) => (self.set)(rules, number),
            None if range.len() == 1 => return Err(RuleError::Fixed { name, game }),
            None => {
                let (least, most) = range.into_inner();
                return Err(RuleError::OutOfRange { name, least, most });
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    #[error("`{name}` can be from {least} to {most}")]
    OutOfRange { name: &'static str, least: u16, most: u16 },
    #[error("`{name}` cannot be changed in {}", game.title())]
    Fixed { name: &'static str, game: SoloGame },
    #[error("that `preset` is for the other game")]
    NoSuchPreset,
}

impl RuleChoice {
    pub fn settle(&self, game: SoloGame) -> Result<MatchRules, RuleError> {
        let preset = self.preset.unwrap_or_default();
        let mut rules = preset.rules(game).ok_or(RuleError::NoSuchPreset)?;
        for rule in RULES {
            if let Some(number) = (rule.asked)(self) {
                rule.change(&mut rules, game, number)?;
            }
        }
        Ok(rules)
    }
}

impl MatchRules {
    /// One more than the number of the last replay option that is a rule.
    pub const OPTIONS: u32 = FIRST_OPTION + RULES.len() as u32;

    /// The rules that can be changed in this game, by name, each with its range as numbers.
    pub fn ranges(game: SoloGame) -> impl Iterator<Item = (&'static str, RangeInclusive<u16>)> {
        RULES.iter().map(move |rule| (rule.name, rule.range(game))).filter(|it| it.1.len() > 1)
    }

    /// Adds an option for each rule that differs from Standard.
    pub fn add_to(&self, ruleset: Ruleset, game: SoloGame) -> Ruleset {
        let standard = MatchRules::standard(game);
        (FIRST_OPTION..)
            .zip(RULES)
            .filter(|(_, rule)| (rule.get)(self) != (rule.get)(&standard))
            .fold(ruleset, |all, (option, rule)| {
                all.with_option(option, &[(rule.get)(self) as u32])
            })
    }

    /// Returns `None` if an option holds something that no room could choose.
    pub fn of(ruleset: &Ruleset, game: SoloGame) -> Option<MatchRules> {
        let mut rules = MatchRules::standard(game);
        for (option, rule) in (FIRST_OPTION..).zip(RULES) {
            match ruleset.option(option) {
                None => {}
                Some(&[number]) => rule.change(&mut rules, game, number.into()).ok()?,
                Some(_) => return None,
            }
        }
        Some(rules)
    }

    /// The gravity after so much play.
    pub fn gravity_after(&self, played: Time) -> u32 {
        let gap_ms = u32::from(self.gravity_rise_s) * 1_000;
        let steps = self.risen_ms(played).and_then(|ms| ms.checked_div(gap_ms));
        u32::from(self.gravity) + steps.map_or(0, |steps| steps + 1)
    }

    /// What an attack is multiplied by after so much play, in percent.
    pub fn percent_after(&self, played: Time) -> u32 {
        let seconds = self.risen_ms(played).unwrap_or(0) / 1_000;
        u32::from(self.garbage_percent) + u32::from(self.attack_rise_percent) * seconds / 60
    }

    fn risen_ms(&self, played: Time) -> Option<u32> {
        played.millis().checked_sub(u32::from(self.rise_from_s) * 1_000)
    }
}

/// Makes a rule's value from a number that is in its range.
trait FromNumber {
    fn from_number(number: u16) -> Self;
}

impl FromNumber for u16 {
    fn from_number(number: u16) -> u16 {
        number
    }
}

impl FromNumber for bool {
    fn from_number(number: u16) -> bool {
        number != 0
    }
}

macro_rules! numbered {
    ($kind:ident: $($variant:ident),+) => {
        impl FromNumber for $kind {
            fn from_number(number: u16) -> $kind {
                [$($kind::$variant),+][usize::from(number)]
            }
        }

        impl From<$kind> for i64 {
            fn from(value: $kind) -> i64 {
                value as i64
            }
        }
    };
}

numbered!(AttackTable: Standard, Multiplier);
numbered!(SpinRule: None, TOnly, All);
