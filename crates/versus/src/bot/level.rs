use plummet_blocks_bot::Effort;
use serde::{Deserialize, Serialize};

/// From 1, a slow beginner, to 6, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "u8")]
pub struct Level(u8);

/// How a level plays.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub name: &'static str,
    /// The time that it takes over a piece of each game.
    pub blocks_ms: u32,
    pub sand_ms: u32,
    pub effort: Effort,
    /// How many pieces in a hundred it puts in a worse place than it could.
    pub slips: usize,
}

const fn skill(
    name: &'static str,
    ms: [u32; 2],
    [width, depth]: [usize; 2],
    slips: usize,
) -> Skill {
    Skill { name, blocks_ms: ms[0], sand_ms: ms[1], effort: Effort { width, depth }, slips }
}

const SKILLS: [Skill; 6] = [
    skill("Beginner", [2_400, 3_200], [8, 1], 30),
    skill("Casual", [1_500, 2_500], [6, 2], 16),
    skill("Steady", [1_000, 1_800], [6, 3], 4),
    skill("Sharp", [700, 1_400], [8, 4], 0),
    skill("Expert", [480, 1_050], [24, 6], 0),
    skill("Ruthless", [333, 750], [300, 6], 0),
];
/// The widest search on a processor that many matches share.
const SHARED_CPU_WIDTH: usize = 60;
/// The largest search in fast-forward, when a bot places many times more pieces a second.
const FAST_FORWARD_EFFORT: Effort = Effort { width: 6, depth: 3 };

impl Skill {
    /// The same pace and mistakes, which are most of what sets levels apart, with a small search.
    pub(super) fn for_fast_forward(mut self) -> Skill {
        self.effort.width = self.effort.width.min(FAST_FORWARD_EFFORT.width);
        self.effort.depth = self.effort.depth.min(FAST_FORWARD_EFFORT.depth);
        self
    }
}

impl Level {
    pub const BEST: Level = Level(SKILLS.len() as u8);

    pub fn all() -> impl Iterator<Item = Level> {
        (1..=Level::BEST.0).map(Level)
    }

    pub fn skill(self) -> Skill {
        SKILLS[usize::from(self.0) - 1]
    }

    /// Its skill with a narrower search, for a processor that many bots share.
    pub fn on_a_budget(self) -> Skill {
        let mut skill = self.skill();
        skill.effort.width = skill.effort.width.min(SHARED_CPU_WIDTH);
        skill
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is from 1 to {}", Level::BEST.0)]
pub struct NoSuchLevel;

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Level, NoSuchLevel> {
        Level::all().find(|level| level.0 == number).ok_or(NoSuchLevel)
    }
}
