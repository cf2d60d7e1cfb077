//! How many rows a clear sends.

use serde::{Deserialize, Serialize};

use crate::{Chains, Clear, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum AttackTable {
    /// A combo adds rows.
    Standard,
    /// A combo multiplies them, and a long back-to-back chain is stored until it breaks.
    Multiplier,
}

/// The combos at which ln(1 + 1.25 × combo) reaches 1, 2, 3 and so on.
const COMBO_FLOOR_STEPS: [u32; 6] = [2, 6, 16, 43, 118, 322];
const SHORTEST_STORED_CHAIN: u32 = 4;

impl AttackTable {
    /// The attacks that a clear makes, in order: the three parts of a stored chain that it breaks,
    /// and its own. Any may be 0. `before` is the chains as the piece found them.
    pub fn attacks(self, clear: Clear, before: Chains, clears_garbage: bool) -> [u32; 4] {
        if self == AttackTable::Standard || clear.rows == 0 {
            return [0, 0, 0, clear.attack().into()];
        }
        let base = match (u32::from(clear.rows), clear.spin) {
            (rows, Spin::Full) => 2 * rows,
            (4, _) => 4,
            (rows, _) => rows - 1,
        };
        let multiplied = (base + u32::from(clear.back_to_back > 0)) * (4 + clear.combo) / 4;
        let floor = COMBO_FLOOR_STEPS.partition_point(|&combo| combo <= clear.combo) as u32;
        let bonus = 5 * u32::from(clear.perfect) + u32::from(clear.difficult && clears_garbage);
        let freed = if clear.difficult { 0 } else { self.stored(before) };
        [freed.div_ceil(3), (freed + 1) / 3, freed / 3, multiplied.max(floor) + bonus]
    }

    /// The rows that breaking the back-to-back chain would send.
    pub fn stored(self, chains: Chains) -> u32 {
        let chain = chains.difficult_clears.saturating_sub(1);
        if self == AttackTable::Multiplier && chain >= SHORTEST_STORED_CHAIN { chain } else { 0 }
    }
}
