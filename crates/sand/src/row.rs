use wide::u64x4;

use crate::mask::Mask;
use crate::{Colour, Grain};

const PLANES: usize = 4;

/// A row of grains, as bit planes: plane n holds bit n of each [`Grain::bits`].
///
/// The planes' halves lie side by side, so that one vector instruction moves several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    /// A plane has bits only where this has.
    pub filled: Mask,
    even: [u64; PLANES],
    odd: [u64; PLANES],
}

/// Which grains of a row go where in the row below.
#[derive(Clone, Copy)]
pub(crate) struct Moves {
    pub down: Mask,
    pub left: Mask,
    pub right: Mask,
}

impl Moves {
    #[inline]
    pub fn all(self) -> Mask {
        self.down | self.left | self.right
    }
}

impl Row {
    #[inline]
    pub fn plane(&self, index: usize) -> Mask {
        Mask { even: self.even[index], odd: self.odd[index] }
    }

    pub fn of_colour(&self, colour: Colour) -> Mask {
        let matching = |index: usize| match colour as usize >> index & 1 {
            1 => self.plane(index),
            _ => !self.plane(index),
        };
        self.filled & matching(0) & matching(1)
    }

    pub fn get(&self, x: usize) -> Option<Grain> {
        let bits = (0..PLANES).map(|index| u8::from(self.plane(index).has(x)) << index);
        self.filled.has(x).then(|| Grain::from_bits(bits.sum()))
    }

    pub fn put(&mut self, x: usize, grain: Grain) {
        let cell = Mask::column(x);
        self.remove(cell);
        self.filled = self.filled | cell;
        for index in (0..PLANES).filter(|index| grain.bits() >> index & 1 == 1) {
            self.even[index] |= cell.even;
            self.odd[index] |= cell.odd;
        }
    }

    #[inline]
    pub fn remove(&mut self, grains: Mask) {
        self.filled = self.filled & !grains;
        self.even.iter_mut().for_each(|half| *half &= !grains.even);
        self.odd.iter_mut().for_each(|half| *half &= !grains.odd);
    }

    #[inline]
    pub fn pour_into(&mut self, below: &mut Row, moves: Moves) {
        let (even, odd) = (u64x4::from(self.even), u64x4::from(self.odd));
        let chosen = |mask: Mask| (even & u64x4::splat(mask.even), odd & u64x4::splat(mask.odd));
        let (mut even_gone, mut odd_gone) = chosen(moves.down);
        let (mut even_landed, mut odd_landed) = (even_gone, odd_gone);
        if !(moves.left | moves.right).is_empty() {
            let (even_left, odd_left) = chosen(moves.left);
            let (even_right, odd_right) = chosen(moves.right);
            even_gone |= even_left | even_right;
            odd_gone |= odd_left | odd_right;
            // As `Mask::leftward` and `Mask::rightward` do.
            even_landed |= odd_left | odd_right << 1;
            odd_landed |= even_left >> 1 | even_right;
        }
        below.filled = below.filled | moves.down | moves.left.leftward() | moves.right.rightward();
        below.even = (u64x4::from(below.even) | even_landed).into();
        below.odd = (u64x4::from(below.odd) | odd_landed).into();
        self.filled = self.filled & !moves.all();
        self.even = (even ^ even_gone).into();
        self.odd = (odd ^ odd_gone).into();
    }
}
