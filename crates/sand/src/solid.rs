use plummet_blocks::{Orientation, Piece, Turn};
use plummet_replay::Rng;

use crate::mask::Mask;
use crate::{Colour, Field, Grain};

/// The bottom-left grain of one of a piece's four blocks.
pub type Block = (i16, i16);

/// A piece that has not crumbled yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solid {
    piece: Piece,
    orientation: Orientation,
    colour: Colour,
    /// The middle of the piece's outline, about which it turns.
    centre: (i16, i16),
}

impl Solid {
    /// The side of a block.
    pub const BLOCK: i16 = 8;
    const WIDTH: i16 = Field::WIDTH as i16;

    /// A piece in the middle of the field, standing on row `y`.
    pub(crate) fn new(piece: Piece, colour: Colour, y: i16) -> Solid {
        let centre = (Solid::WIDTH / 2, 0);
        let solid = Solid { piece, orientation: Orientation::North, colour, centre };
        solid.moved(0, y + solid.half_size().1)
    }

    pub fn piece(self) -> Piece {
        self.piece
    }

    pub fn orientation(self) -> Orientation {
        self.orientation
    }

    pub fn colour(self) -> Colour {
        self.colour
    }

    pub fn centre(self) -> (i16, i16) {
        self.centre
    }

    pub fn blocks(self) -> [Block; 4] {
        let cells = self.piece.cells(self.orientation);
        let ((left, _), (bottom, _)) = self.outline();
        let (half_width, half_height) = self.half_size();
        cells.map(|(x, y)| {
            (
                self.centre.0 - half_width + i16::from(x - left) * Solid::BLOCK,
                self.centre.1 - half_height + i16::from(y - bottom) * Solid::BLOCK,
            )
        })
    }

    pub(crate) fn fits(self, field: &Field) -> bool {
        self.blocks().into_iter().all(|(x, y)| {
            let inside = (0..=Solid::WIDTH - Solid::BLOCK).contains(&x) && y >= 0;
            let rows = (y..y + Solid::BLOCK).map(|y| field.filled(y as usize));
            inside && rows.fold(Mask::EMPTY, |sand, row| sand | row).in_order() >> x & 0xff == 0
        })
    }

    pub(crate) fn lowered(self, field: &Field) -> Option<Solid> {
        Some(self.moved(0, -1)).filter(|solid| solid.fits(field))
    }

    /// Where the piece would touch down if the sand stood still.
    pub fn dropped(self, field: &Field) -> Solid {
        let open_air = self.centre.1 - self.half_size().1 - field.height() as i16;
        let start = self.moved(0, -open_air.max(0));
        std::iter::successors(Some(start), |solid| solid.lowered(field)).last().unwrap_or(start)
    }

    /// The piece as near to having its middle at `x` as walls and sand let it come.
    pub fn slid_towards(mut self, x: i16, field: &Field) -> Solid {
        let step = x.cmp(&self.centre.0) as i16;
        while self.centre.0 != x && self.moved(step, 0).fits(field) {
            self = self.moved(step, 0);
        }
        self
    }

    /// The piece turned, and nudged clear of a wall or by up to half a block clear of sand.
    pub fn turned(self, turn: Turn, field: &Field) -> Option<Solid> {
        let mut turned = self.facing(self.orientation.turned(turn));
        let half_width = turned.half_size().0;
        turned.centre.0 = turned.centre.0.clamp(half_width, Solid::WIDTH - half_width);
        let nudges = (0..=Solid::BLOCK / 2).flat_map(|nudge| [-nudge, nudge]);
        nudges.map(|dx| turned.moved(dx, 0)).find(|solid| solid.fits(field))
    }

    /// The lowest place at or above this one that is free, for a piece that sand has run into.
    pub(crate) fn lifted_clear(mut self, field: &Field) -> Solid {
        while !self.fits(field) {
            self = self.moved(0, 1);
        }
        self
    }

    pub(crate) fn crumble(self, field: &mut Field, rng: &mut Rng) {
        let shades = if field.has_grey { Grain::GREY.into() } else { 4 };
        for (left, bottom) in self.blocks() {
            for y in bottom..bottom + Solid::BLOCK {
                for x in left..left + Solid::BLOCK {
                    let grain = Grain { colour: self.colour, shade: rng.below(shades) as u8 };
                    field.put(x as usize, y as usize, grain);
                }
            }
        }
    }

    pub(crate) fn facing(self, orientation: Orientation) -> Solid {
        Solid { orientation, ..self }
    }

    pub(crate) fn moved(self, dx: i16, dy: i16) -> Solid {
        Solid { centre: (self.centre.0 + dx, self.centre.1 + dy), ..self }
    }

    /// The least and greatest x, then y, of the piece's cells.
    fn outline(self) -> ((i8, i8), (i8, i8)) {
        let widen = |(least, most): (i8, i8), value: i8| (least.min(value), most.max(value));
        let nothing = (i8::MAX, i8::MIN);
        let cells = self.piece.cells(self.orientation).into_iter();
        cells.fold((nothing, nothing), |(xs, ys), (x, y)| (widen(xs, x), widen(ys, y)))
    }

    pub(crate) fn half_size(self) -> (i16, i16) {
        let half = |(least, most): (i8, i8)| i16::from(most - least + 1) * Solid::BLOCK / 2;
        let (xs, ys) = self.outline();
        (half(xs), half(ys))
    }
}
