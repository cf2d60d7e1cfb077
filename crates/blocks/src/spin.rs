use serde::{Deserialize, Serialize};

use crate::{Field, Piece, Pose, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Spin {
    None,
    Mini,
    Full,
}

impl Spin {
    /// Judges a piece that has just turned into `pose` by kick number `test`.
    pub fn of(pose: Pose, turn: Turn, test: u8, field: &Field) -> Spin {
        if pose.piece != Piece::T {
            return Spin::None;
        }
        // Clockwise from the top left, so that the two in front start at the orientation's index.
        let filled = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| field.is_filled((pose.corner.0 + x, pose.corner.1 + y)));
        let front = pose.orientation as usize;
        if filled.iter().filter(|&&filled| filled).count() < 3 {
            Spin::None
        } else if filled[front] && filled[(front + 1) % 4] || test == 5 && turn != Turn::Half {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

/// Which turns count as spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum SpinRule {
    None,
    TOnly,
    /// Besides T-spins, any piece that cannot move after a turn makes a mini.
    All,
}

impl SpinRule {
    /// As [`Spin::of`], under this rule.
    pub fn judge(self, pose: Pose, turn: Turn, test: u8, field: &Field) -> Spin {
        let (x, y) = pose.corner;
        let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        let can_move = || neighbours.into_iter().any(|corner| Pose { corner, ..pose }.fits(field));
        match (self, Spin::of(pose, turn, test, field)) {
            (SpinRule::None, _) => Spin::None,
            (SpinRule::All, Spin::None) if !can_move() => Spin::Mini,
            (_, spin) => spin,
        }
    }
}
