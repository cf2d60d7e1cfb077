//! Who plays whom, in each format.

pub mod arena;
pub mod knockout;
pub mod round_robin;
mod sides;
pub mod swiss;

/// Each has the number of the entrant who moves first, and then their opponent's, or none for a bye.
pub type Pairs = Vec<(usize, Option<usize>)>;
