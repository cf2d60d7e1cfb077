//! How good a field is, and what a placement earns. Higher is better.

use std::array::from_fn;

use plummet_blocks::{Clear, Field, Piece, Spin};

use crate::Feature::{self, *};
use crate::Weights;
use crate::columns::{Columns, Heights, heights, holed_columns};
use crate::slots::Slot;

const WELLS: [Feature; 5] = [WellAtWall, WellSecond, WellThird, WellFourth, WellFifth];
const SLOTS: [Feature; 4] = [EmptySlot, SingleSlot, DoubleSlot, TripleSlot];

impl Weights {
    #[inline(always)]
    pub(crate) fn of_clear(&self, piece: Piece, clear: Clear, moves_left: i32) -> i32 {
        let kind = match (clear.rows, clear.spin) {
            (0, _) => return if piece == Piece::T { self[WastedT] } else { 0 },
            (_, Spin::Mini) => Mini,
            (rows, Spin::Full) => [SpinSingle, SpinDouble, SpinTriple][usize::from(rows - 1)],
            (rows, Spin::None) => [Single, Double, Triple, Quad][usize::from(rows - 1).min(3)],
        };
        self[kind]
            + (self[Attack] + self[Haste] * moves_left) * i32::from(clear.attack())
            + self[Combo] * i32::from(clear.combo > 0)
            + self[WastedT] * i32::from(piece == Piece::T && clear.spin == Spin::None)
    }

    /// `risen` rows of garbage are under the field, and `t_pieces` T pieces are held or in sight.
    #[inline(always)]
    pub(crate) fn of_field(&self, field: &Field, risen: i32, t_pieces: u32) -> i32 {
        let mut columns: Columns = from_fn(|x| field.columns()[x] as u32);
        let mut heights = heights(&columns);
        let mut value = self.of_height(&heights, risen);
        // A slot is a hole on purpose, so the rest is judged as the spin would leave it.
        for used in 0..t_pieces.clamp(1, 2) {
            let Some(slot) = Slot::best(&columns, &heights) else { break };
            value += self[SLOTS[slot.rows()]] + self[SlotWithT] * i32::from(used < t_pieces);
            if slot.rows() < 2 {
                break;
            }
            slot.play(&mut columns);
            heights = self::heights(&columns);
        }
        value + self.of_holes(&columns, &heights) + self.of_surface(&columns, &heights)
    }

    #[inline(always)]
    fn of_height(&self, heights: &Heights, risen: i32) -> i32 {
        let highest = |heights: &[i32]| heights.iter().fold(0, |most, &it| most.max(it)) + risen;
        let (top, middle) = (highest(heights), highest(&heights[3..7]));
        self[Height] * top
            + self[HeightPastHalf] * (top - 10).max(0)
            + self[HeightNearTop] * (top - 15).max(0)
            + self[HeightAtSpawn] * (middle - 12).max(0)
    }

    #[inline(always)]
    fn of_holes(&self, columns: &Columns, heights: &Heights) -> i32 {
        let under =
            |x: usize| heights.get(x).map_or(u32::MAX, |height| ((1u64 << height) - 1) as u32);
        let (mut value, mut holed_rows, mut holed) = (0, 0, holed_columns(columns));
        while holed != 0 {
            let x = holed.trailing_zeros() as usize;
            holed &= holed - 1;
            let holes = under(x) & !columns[x];
            let open = !(under(x.wrapping_sub(1)) & under(x + 1));
            holed_rows |= holes;
            value += self[Hole] * holes.count_ones() as i32
                + self[Overhang] * (holes & open).count_ones() as i32
                + self[Cover] * (heights[x] - 1 - holes.ilog2() as i32).min(6)
                + self[DeepCover] * (columns[x] >> holes.trailing_zeros()).count_ones() as i32;
        }
        value + self[HoledRow] * holed_rows.count_ones() as i32
    }

    #[inline(always)]
    fn of_surface(&self, columns: &Columns, heights: &Heights) -> i32 {
        let last = columns.len() - 1;
        let lowest =
            (0..columns.len()).fold(i32::MAX, |least, x| least.min(heights[x] << 4 | x as i32));
        let (well, floor) = ((lowest & 15) as usize, lowest >> 4);
        // An empty row has two transitions, at the walls. Those are not counted.
        let mut transitions = -((columns[0].count_ones() + columns[last].count_ones()) as i32);
        let (mut steps, mut squares, mut shafts, mut others) = (0, 0, 0, u32::MAX);
        let mut previous = heights[usize::from(well == 0)];
        for x in 0..columns.len() {
            let height = if x == well { previous } else { heights[x] };
            let step = (height - previous).abs();
            (steps, squares, previous) = (steps + step, squares + step * step, height);
            let side = |x: usize| heights.get(x).copied().unwrap_or(i32::MAX);
            let depth = side(x.wrapping_sub(1)).min(side(x + 1)) - heights[x];
            shafts += if x == well { 0 } else { (depth - 2).max(0) };
            others &= if x == well { u32::MAX } else { columns[x] };
            transitions += (columns[x] ^ columns[(x + 1).min(last)]).count_ones() as i32;
        }
        let well_rows = (u64::from(others) >> floor).trailing_ones().min(4) as i32;
        self[Transition] * transitions
            + self[Step] * steps
            + self[SquaredStep] * squares
            + self[Shaft] * shafts
            + self[WellRow] * well_rows
            + self[WELLS[well.min(last - well)]]
    }
}
