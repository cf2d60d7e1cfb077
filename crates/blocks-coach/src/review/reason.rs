//! Why a placement is worse than the best, as a player would put it.

use plummet_blocks::{Clear, Field, Piece, Spin};
use plummet_blocks_bot::{Placement, Position};
use serde::Serialize;

use super::Aim;

/// A stack is worth a warning from this height.
const HIGH: i8 = 13;
/// A gap one column wide is a well from this depth.
const WELL_DEPTH: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    MissedPerfectClear,
    MissedSpin,
    MissedQuad,
    CoveredWell,
    MadeHole,
    /// It piled more on top of a hole that has to be dug out.
    BuriedHole,
    /// A T-spin was there to be set up or kept, with the pieces in sight.
    MissedSetup,
    MissedClear,
    BrokeBackToBack,
    /// It went under an overhang, where a straight drop would do.
    SlowPlacement,
    TooHigh,
    /// It left a second deep gap that only an I can fill.
    MadeShaft,
    RoughSurface,
    /// It spent an I or T that was worth keeping.
    WastedPiece,
    /// The field looks no worse, but suits the coming pieces less well.
    PoorFit,
    /// More presses than were needed. This is only ever a habit, and not a placement's reason.
    Finesse,
}

/// What one placement leaves, and what its line goes on to clear.
struct Outcome {
    placement: Placement,
    clear: Clear,
    field: Field,
    later_spins: usize,
    is_perfect: bool,
}

impl Outcome {
    fn of(position: &Position, line: &[Placement]) -> Outcome {
        let (mut position, placement) = (position.clone(), line[0]);
        let (clear, field) = (position.play(placement), position.field);
        let later: Vec<_> = line[1..].iter().map(|&it| position.play(it)).collect();
        let later_spins = later.iter().filter(|it| is_spin(it)).count();
        let is_perfect = clear.perfect || later.iter().any(|it| it.perfect);
        Outcome { placement, clear, field, later_spins, is_perfect }
    }
}

fn is_spin(clear: &Clear) -> bool {
    clear.spin == Spin::Full && clear.rows > 0
}

/// The first that applies, from the most particular to the most general. `own` and `best` are each
/// a placement and what was found to follow it.
pub(super) fn find(position: &Position, own: &[Placement], best: &[Placement], aim: Aim) -> Reason {
    let (own, best) = (Outcome::of(position, own), Outcome::of(position, best));
    let (before, attacks) = (&position.field, aim == Aim::Attack);
    let worsens = |measure: fn(&Field) -> u32| {
        measure(&own.field) > measure(before) && measure(&own.field) > measure(&best.field)
    };
    let is_slow = |it: &Outcome| it.placement.is_tucked(before);
    let is_precious = matches!(own.placement.pose.piece, Piece::I | Piece::T)
        && best.placement.pose.piece != own.placement.pose.piece;
    let had_chain = position.chains.difficult_clears > 0;
    let breaks_chain = |it: &Outcome| had_chain && it.clear.rows > 0 && !it.clear.difficult;
    // The better line may well have a hole too: the overhang of a T-spin.
    let makes_hole = holes(&own.field) > holes(before) && own.later_spins <= best.later_spins;
    let reasons = [
        (attacks && is_spin(&best.clear) && !own.clear.difficult, Reason::MissedSpin),
        (attacks && best.clear.rows == 4 && !own.clear.difficult, Reason::MissedQuad),
        (covers_well(before, &own) && !covers_well(before, &best), Reason::CoveredWell),
        (worsens(holes) || makes_hole && holes(&best.field) <= holes(before), Reason::MadeHole),
        (attacks && best.is_perfect && !own.is_perfect, Reason::MissedPerfectClear),
        (attacks && best.later_spins > own.later_spins && !makes_hole, Reason::MissedSetup),
        (attacks && breaks_chain(&own) && !breaks_chain(&best), Reason::BrokeBackToBack),
        (
            !attacks && best.clear.rows > own.clear.rows && holes(before) > holes(&best.field),
            Reason::MissedClear,
        ),
        (worsens(cover), Reason::BuriedHole),
        (!attacks && is_slow(&own) && !is_slow(&best), Reason::SlowPlacement),
        (own.field.height() >= HIGH && own.field.height() > best.field.height(), Reason::TooHigh),
        (worsens(wells) && wells(&own.field) > 1, Reason::MadeShaft),
        (makes_hole, Reason::MadeHole),
        (best.clear.rows > own.clear.rows, Reason::MissedClear),
        (bumpiness(&own.field) > bumpiness(&best.field) + 1, Reason::RoughSurface),
        (attacks && is_precious && !own.clear.difficult, Reason::WastedPiece),
    ];
    reasons.into_iter().find(|&(applies, _)| applies).map_or(Reason::PoorFit, |(_, it)| it)
}

fn heights(field: &Field) -> [i32; Field::WIDTH as usize] {
    field.columns().map(|column| (u64::BITS - column.leading_zeros()) as i32)
}

/// Empty cells with a block somewhere above.
fn holes(field: &Field) -> u32 {
    let holes = |column: &u64| u64::BITS - column.leading_zeros() - column.count_ones();
    field.columns().iter().map(holes).sum()
}

/// The blocks above the holes in the highest row that has any.
fn cover(field: &Field) -> u32 {
    let holes_in = |column: u64| !column & ((column + 1).next_power_of_two() - 1);
    let Some(row) = field.columns().iter().filter_map(|&it| holes_in(it).checked_ilog2()).max()
    else {
        return 0;
    };
    let holed = field.columns().iter().filter(|&&column| holes_in(column) >> row & 1 == 1);
    holed.map(|column| (column >> row).count_ones()).sum()
}

/// By column, how far it is below the lower of its neighbours.
fn depths(field: &Field) -> [i32; Field::WIDTH as usize] {
    let heights = heights(field);
    let side = |x: usize| heights.get(x).copied().unwrap_or(i32::MAX);
    std::array::from_fn(|x| side(x.wrapping_sub(1)).min(side(x + 1)) - heights[x])
}

fn wells(field: &Field) -> u32 {
    depths(field).iter().filter(|&&depth| depth >= WELL_DEPTH).count() as u32
}

/// Whether the piece is left lying across the lowest column, when that is a well.
fn covers_well(before: &Field, outcome: &Outcome) -> bool {
    let (heights, depths) = (heights(before), depths(before));
    let well = (0..heights.len()).min_by_key(|&x| heights[x]).unwrap_or_default();
    let in_well = outcome.placement.pose.cells().into_iter().filter(|it| it.0 as usize == well);
    let is_above = in_well.map(|(_, y)| i32::from(y)).min().is_some_and(|y| y > heights[well]);
    depths[well] >= WELL_DEPTH && is_above && holes(&outcome.field) > holes(before)
}

/// The steps between neighbouring columns, leaving out the lowest.
fn bumpiness(field: &Field) -> u32 {
    let mut heights = heights(field).to_vec();
    heights.remove((0..heights.len()).min_by_key(|&x| heights[x]).unwrap_or_default());
    heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
}
