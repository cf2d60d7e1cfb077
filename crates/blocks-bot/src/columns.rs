//! A field as the evaluation reads it: 32 bits for each column.

use std::array::from_fn;

use plummet_blocks::Field;

/// Rows above these are left out: a stack that reaches them has lost.
pub(crate) type Columns = [u32; Field::WIDTH as usize];
pub(crate) type Heights = [i32; Field::WIDTH as usize];

#[inline(always)]
pub(crate) fn heights(columns: &Columns) -> Heights {
    from_fn(|x| (u32::BITS - columns[x].leading_zeros()) as i32)
}

/// A bit for each column that has an empty cell under a block.
#[inline(always)]
pub(crate) fn holed_columns(columns: &Columns) -> u32 {
    let is_holed = |x: usize| columns[x] & columns[x].wrapping_add(1) != 0;
    (0..columns.len()).fold(0, |holed, x| holed | u32::from(is_holed(x)) << x)
}
