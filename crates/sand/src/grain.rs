use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Pink,
    Yellow,
    Cyan,
    Lime,
}

impl Colour {
    pub const ALL: [Colour; 4] = [Colour::Pink, Colour::Yellow, Colour::Cyan, Colour::Lime];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grain {
    pub colour: Colour,
    /// From 0 to 3. It changes how the grain looks, and nothing else.
    pub shade: u8,
}

impl Grain {
    /// In a match, the shade of an opponent's sand, which is shown grey whatever its colour.
    pub const GREY: u8 = 3;

    /// The colour in the low two bits and the shade in the next two.
    pub(crate) fn bits(self) -> u8 {
        self.colour as u8 | (self.shade & 3) << 2
    }

    pub(crate) fn from_bits(bits: u8) -> Grain {
        Grain { colour: Colour::ALL[usize::from(bits & 3)], shade: bits >> 2 }
    }
}
