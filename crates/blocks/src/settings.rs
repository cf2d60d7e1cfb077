use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Endless, and faster every ten lines.
    #[default]
    Marathon,
    /// Forty lines against the clock.
    Sprint,
    /// Two minutes for points.
    Ultra,
    /// Ten rows of messy garbage against the clock.
    Dig,
    /// No gravity, and undo.
    Practice,
    /// A smaller field and the plainest rules.
    Retro,
    /// One board of a match.
    Versus,
    /// One board of a match between programs, which name places and not keys: there is no gravity.
    Duel,
    /// Twenty lines against the clock.
    Sprint20,
    /// A hundred lines against the clock.
    Sprint100,
    /// A hundred rows of messy garbage against the clock, ten at a time.
    Dig100,
}

/// How the player likes keys to behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(default)]
pub struct Handling {
    /// The wait before a held direction repeats.
    pub das_ms: u16,
    /// The time between repeats; 0 goes as far as it can at once.
    pub arr_ms: u16,
    /// How many times faster soft drop is than gravity; none means instant.
    pub soft_drop_factor: Option<u16>,
    /// When one of two held directions is let go, the other starts its wait afresh.
    pub das_cancel: bool,
    /// How long repeats are held back after a spawn or turn.
    pub das_cut_ms: u16,
    /// Turn and hold keys that are down when a piece appears act at once.
    pub initial_actions: bool,
    /// How long hard drop is ignored after a piece locks by itself.
    pub hard_drop_guard_ms: u16,
}

impl Default for Handling {
    fn default() -> Handling {
        Handling {
            das_ms: 167,
            arr_ms: 33,
            soft_drop_factor: Some(20),
            das_cancel: false,
            das_cut_ms: 0,
            initial_actions: false,
            hard_drop_guard_ms: 117,
        }
    }
}

/// All that decides a game, besides its seed and inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(default)]
pub struct Settings {
    pub mode: Mode,
    /// The level at which Marathon begins.
    pub start_level: u8,
    /// The I piece kicks alike to both sides.
    pub srs_plus: bool,
    pub handling: Handling,
}

impl Settings {
    pub const TOP_START_LEVEL: u8 = 20;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            mode: Mode::default(),
            start_level: 1,
            srs_plus: false,
            handling: Handling::default(),
        }
    }
}
