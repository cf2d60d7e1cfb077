use plummet_replay::Measure;
use serde::{Deserialize, Serialize};

use crate::finesse::Step;
use crate::{Cell, Ending, Meter, Orientation, Piece, Pose, RotationSystem, Tally};

/// All that a screen needs to draw one moment of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
pub struct View {
    pub phase: Phase,
    pub visible_rows: i8,
    /// The settled rows from the floor up, ten letters each: `.` empty, `X` grey, else a piece.
    pub rows: Vec<String>,
    pub hold: Option<Shape>,
    pub can_hold: bool,
    /// Whether the rules have a hold at all.
    pub has_hold: bool,
    pub next: Vec<Shape>,
    pub tally: Tally,
    pub level: u32,
    /// Time played, which leaves out the countdown and stops at the end.
    pub elapsed_ms: u32,
    pub time_left_ms: Option<u32>,
    /// Lines or rows of garbage still to clear.
    pub rows_left: Option<u32>,
    /// The stack is near the top.
    pub danger: bool,
    /// What this game offers as a personal best: its points so far, or its time once finished.
    pub result: Option<Measure>,
    /// In a mode with opponents.
    pub meter: Option<Meter>,
    /// The rows that breaking the back-to-back chain would send, where the rules store them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub stored_attack: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Phase {
    Countdown,
    Falling {
        piece: Piece,
        cells: [Cell; 4],
        ghost: Option<[Cell; 4]>,
        /// How much of the lock delay is spent, while the piece is on the ground.
        lock_percent: Option<u8>,
        /// In Practice, the shortest way from the spawn to the ghost.
        hint: Option<Vec<Step>>,
    },
    /// Full rows are about to go.
    Clearing {
        rows: Vec<u8>,
        percent: u8,
    },
    Over {
        ending: Ending,
    },
}

/// A piece's cells: in its own box for a preview, or else in the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
pub struct Shape {
    pub piece: Piece,
    pub cells: [Cell; 4],
}

impl From<Piece> for Shape {
    fn from(piece: Piece) -> Shape {
        Shape { piece, cells: piece.cells(Orientation::North) }
    }
}

impl From<Pose> for Shape {
    /// Poses that cover the same cells give equal shapes.
    fn from(pose: Pose) -> Shape {
        Shape { piece: pose.piece, cells: pose.footprint() }
    }
}

impl Shape {
    /// A pose under SRS that covers the cells, if they form the piece.
    pub fn pose(self) -> Option<Pose> {
        let least = |cells: [Cell; 4]| cells.into_iter().min().unwrap_or_default();
        let mut poses = Orientation::ALL.into_iter().map(|orientation| {
            let ((x, y), (left, bottom)) =
                (least(self.cells), least(self.piece.cells(orientation)));
            let corner = (x - left, y - bottom);
            Pose { system: RotationSystem::Srs, piece: self.piece, orientation, corner }
        });
        poses.find(|pose| pose.cells().iter().all(|cell| self.cells.contains(cell)))
    }
}
