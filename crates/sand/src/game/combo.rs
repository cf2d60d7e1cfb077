use plummet_replay::Time;

/// A clear continues the combo if it comes this soon after the last.
const WINDOW: Time = Time::from_millis(4_000);
const LIMIT: u32 = 10;

/// One piece can fill several rows a moment apart, so the combo rises once for each piece.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Combo {
    count: u32,
    until: Time,
    /// How many pieces had landed at the last clear.
    pieces: u32,
}

impl Combo {
    pub fn multiplier(&self, now: Time) -> u32 {
        if now < self.until { self.count } else { 0 }
    }

    /// Notes a clear, and returns what it is multiplied by.
    pub fn cleared(&mut self, now: Time, pieces: u32) -> u32 {
        let count = (self.multiplier(now) + u32::from(pieces > self.pieces)).clamp(1, LIMIT);
        *self = Combo { count, until: now + WINDOW, pieces };
        count
    }
}
