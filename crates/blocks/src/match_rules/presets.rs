use plummet_replay::SoloGame;
use serde::{Deserialize, Serialize};

use super::MatchRules;
use crate::{AttackTable, SpinRule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Preset {
    /// What quick play and every rated match use.
    #[default]
    Standard,
    /// Combos multiply attack, every piece can spin, and a long round speeds up. Block Fall only.
    Multiplier,
    /// Half the garbage, with more warning, and a little at a time.
    Gentle,
    /// Sand clears by colour. Sandtris only.
    Colour,
}

impl Preset {
    pub const ALL: [Preset; 4] =
        [Preset::Standard, Preset::Multiplier, Preset::Colour, Preset::Gentle];

    /// Returns `None` if the game lacks this preset.
    pub fn rules(self, game: SoloGame) -> Option<MatchRules> {
        let standard = MatchRules::standard(game);
        let gentle = |garbage_delay_ms| MatchRules {
            garbage_percent: 50,
            garbage_delay_ms,
            garbage_cap: 3,
            ..standard
        };
        Some(match (self, game) {
            (Preset::Standard, _) => standard,
            (Preset::Multiplier, SoloGame::Blocks) => MatchRules {
                attack: AttackTable::Multiplier,
                gravity_rise_s: 15,
                attack_rise_percent: 50,
                spins: SpinRule::All,
                srs_plus: true,
                ..standard
            },
            (Preset::Multiplier, SoloGame::Sand) | (Preset::Colour, SoloGame::Blocks) => {
                return None;
            }
            (Preset::Colour, SoloGame::Sand) => MatchRules { colour: true, ..standard },
            (Preset::Gentle, SoloGame::Blocks) => gentle(3_000),
            (Preset::Gentle, SoloGame::Sand) => gentle(6_000),
        })
    }
}

impl MatchRules {
    /// Replays leave out whatever is as it is here, so these values can never change.
    pub const fn standard(game: SoloGame) -> MatchRules {
        MatchRules {
            attack: AttackTable::Standard,
            gravity: 1,
            rise_from_s: 120,
            gravity_rise_s: 0,
            attack_rise_percent: 0,
            garbage_percent: 100,
            garbage_delay_ms: match game {
                SoloGame::Blocks => 333,
                // Time enough to land a piece and see it clear.
                SoloGame::Sand => 3_000,
            },
            garbage_cap: 8,
            messiness_percent: 0,
            spins: SpinRule::TOnly,
            srs_plus: false,
            hold: true,
            previews: 5,
            colour: false,
        }
    }
}
