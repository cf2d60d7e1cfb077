//! What the bot cares about, and how much. `examples/tune.rs` fits the numbers by self-play.

use plummet_blocks::{MatchRules, SpinRule};

/// Lists each feature once, for both the enum and the table.
macro_rules! features {
    ($($(#[$doc:meta])* $name:ident = $weight:literal,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Feature {
            $($(#[$doc])* $name,)+
        }

        impl Feature {
            pub const ALL: [Feature; [$(Feature::$name),+].len()] = [$(Feature::$name),+];
        }

        impl Weights {
            pub const TUNED: Weights = Weights([$($weight),+]);
        }
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [i32; Feature::ALL.len()]);

impl Weights {
    /// For a bot that sees one piece, and so cannot plan a spin: it keeps the stack low and clean.
    pub fn tidy() -> Weights {
        use Feature::*;
        Weights(Feature::ALL.map(|feature| match feature {
            Height | Cover | Transition | Step => -30,
            HeightPastHalf | Shaft => -100,
            Hole | HoledRow => -250,
            SquaredStep => -6,
            Attack => 60,
            _ => 0,
        }))
    }

    /// A spin is not worth planning where it does not count, or with no hold or previews to
    /// bring its T in time.
    pub fn under(mut self, rules: MatchRules) -> Weights {
        use Feature::*;
        if rules.previews == 0 || !rules.hold {
            return Weights::tidy();
        }
        if rules.spins == SpinRule::None {
            let slots = [EmptySlot, SingleSlot, DoubleSlot, TripleSlot, SlotWithT];
            for feature in slots.into_iter().chain([HeldT, WastedT, SpinSingle, SpinDouble]) {
                self.0[feature as usize] = 0;
            }
        }
        self
    }
}

impl std::ops::Index<Feature> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

features! {
    /// Each row of the highest column.
    Height = -5,
    /// And each of those above row 10.
    HeightPastHalf = -268,
    /// And each of those above row 15.
    HeightNearTop = -25,
    /// Each row above row 12 in the columns where pieces appear.
    HeightAtSpawn = -275,
    /// Each empty cell with a block somewhere above it.
    Hole = -365,
    /// And each row that has any.
    HoledRow = -113,
    /// And each hole that is open to a side.
    Overhang = 334,
    /// Each block, up to six, above a column's highest hole.
    Cover = -43,
    /// And each block above its lowest.
    DeepCover = -18,
    /// Each change between filled and empty along a row.
    Transition = -187,
    /// Each row of difference between neighbours, leaving out the well.
    Step = -18,
    SquaredStep = -21,
    /// Each row, up to four, that an I in the lowest column would clear.
    WellRow = 119,
    /// Each row, past two, of any other gap one column wide.
    Shaft = -54,
    /// The well's distance from the wall.
    WellAtWall = -125,
    WellSecond = 124,
    WellThird = 76,
    WellFourth = 25,
    WellFifth = 66,
    /// A place for a T to spin into, by the rows that it would clear.
    EmptySlot = 87,
    SingleSlot = 497,
    DoubleSlot = 769,
    TripleSlot = 469,
    /// And if a T is held or in sight.
    SlotWithT = 265,
    BackToBack = 241,
    HeldT = 295,
    HeldI = 346,
    /// Each piece, up to eight, of a combo that is still going.
    OpenCombo = 126,

    // The rest are earned by a placement, and kept.
    /// Each row of attack.
    Attack = 370,
    /// And each, for every placement by which it comes before the horizon.
    Haste = 10,
    Single = -10,
    Double = -35,
    Triple = -198,
    Quad = 43,
    Mini = -76,
    SpinSingle = 51,
    SpinDouble = 106,
    SpinTriple = -427,
    /// A clear that continues a combo.
    Combo = -143,
    /// A T that clears nothing with a spin.
    WastedT = -246,
}
