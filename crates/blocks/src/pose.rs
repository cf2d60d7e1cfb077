use crate::{Cell, Direction, Field, Orientation, Piece, RotationSystem, Turn};

/// A piece at a place. Every way that a piece can move is a method here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose {
    pub system: RotationSystem,
    pub piece: Piece,
    pub orientation: Orientation,
    /// The bottom-left corner of the piece's box.
    pub corner: Cell,
}

impl Pose {
    /// A new piece, facing north, with its lowest cells in `row`.
    pub fn spawn(system: RotationSystem, piece: Piece, row: i8) -> Pose {
        let x = if piece == Piece::O && system != RotationSystem::Retro { 4 } else { 3 };
        let pose = Pose { system, piece, orientation: Orientation::North, corner: (x, 0) };
        pose.moved((0, row - pose.bottom()))
    }

    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        let (left, bottom) = self.corner;
        self.system.cells(self.piece, self.orientation).map(|(x, y)| (left + x, bottom + y))
    }

    /// The cells in a fixed order, so that poses which cover the same ones compare equal.
    pub fn footprint(self) -> [Cell; 4] {
        let mut cells = self.cells();
        // A sorting network, because the general sort would add 8 KB to the page.
        for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            if cells[a] > cells[b] {
                cells.swap(a, b);
            }
        }
        cells
    }

    pub fn bottom(self) -> i8 {
        self.cells().iter().fold(i8::MAX, |bottom, cell| bottom.min(cell.1))
    }

    pub fn top(self) -> i8 {
        self.cells().iter().fold(i8::MIN, |top, cell| top.max(cell.1))
    }

    pub fn fits(self, field: &Field) -> bool {
        !self.cells().into_iter().any(|cell| field.is_filled(cell))
    }

    pub fn shifted(self, direction: Direction, field: &Field) -> Option<Pose> {
        self.moved((direction.step(), 0)).fitting(field)
    }

    pub fn lowered(self, field: &Field) -> Option<Pose> {
        self.moved((0, -1)).fitting(field)
    }

    /// Where the piece comes to rest if it falls straight down.
    pub fn dropped(self, field: &Field) -> Pose {
        std::iter::successors(Some(self), |pose| pose.lowered(field)).last().unwrap_or(self)
    }

    /// The pose after a turn, and the number, from 1, of the kick that made it fit.
    pub fn turned(self, turn: Turn, field: &Field) -> Option<(Pose, u8)> {
        let mut turned = Pose { orientation: self.orientation.turned(turn), ..self };
        if self.system == RotationSystem::Retro {
            turned = turned.stepped_inside();
        }
        let kicks = self.system.kicks(self.piece, self.orientation, turn);
        (1..).zip(kicks).find_map(|(test, &kick)| Some((turned.moved(kick).fitting(field)?, test)))
    }

    fn stepped_inside(self) -> Pose {
        let sideways = self.cells().map(|(x, _)| x.clamp(0, Field::WIDTH - 1) - x);
        let dx = sideways.into_iter().max_by_key(|dx| dx.abs()).unwrap_or(0);
        self.moved((dx, (-self.bottom()).max(0)))
    }

    fn moved(self, (dx, dy): Cell) -> Pose {
        Pose { corner: (self.corner.0 + dx, self.corner.1 + dy), ..self }
    }

    fn fitting(self, field: &Field) -> Option<Pose> {
        self.fits(field).then_some(self)
    }
}
