use serde::Serialize;

/// A figure to compare games by. More points are better, and fewer milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "replay.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "unit", content = "value", rename_all = "snake_case")]
pub enum Measure {
    Points(u64),
    Millis(u32),
}

impl Measure {
    /// One number that is greater for a better result, and negative for a time.
    pub fn merit(self) -> i64 {
        match self {
            Measure::Points(points) => i64::try_from(points).unwrap_or(i64::MAX),
            Measure::Millis(millis) => -1 - i64::from(millis),
        }
    }

    pub fn from_merit(merit: i64) -> Measure {
        let millis = || Measure::Millis(u32::try_from(-1 - merit).unwrap_or(u32::MAX));
        u64::try_from(merit).map_or_else(|_| millis(), Measure::Points)
    }
}
