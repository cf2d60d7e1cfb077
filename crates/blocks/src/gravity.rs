use plummet_replay::Time;

/// Microseconds a row at level L, from (0.8 - 0.007 (L - 1))^(L - 1) seconds. The last entry is
/// the cap: twenty rows in a sixtieth of a second.
const ROW_MICROS: [u64; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 833,
];

pub(crate) fn row_time(level: u32) -> Time {
    Time::from_micros(ROW_MICROS[(level as usize).clamp(1, ROW_MICROS.len()) - 1])
}

/// How fast a piece is falling at the moment.
#[derive(Clone, Copy)]
pub(crate) enum Speed {
    Still,
    /// `factor` rows in each `row_time`.
    Steady {
        row_time: Time,
        factor: u64,
    },
    Instant,
}

/// The part of a row that a piece has fallen since it last moved down, as time at normal speed.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(crate) struct FallProgress(u64);

impl FallProgress {
    pub fn until_next_row(self, speed: Speed) -> Option<Time> {
        match speed {
            Speed::Still => None,
            Speed::Steady { row_time, factor } => {
                Some(Time::from_micros(row_time.micros().saturating_sub(self.0).div_ceil(factor)))
            }
            Speed::Instant => Some(Time::ZERO),
        }
    }

    pub fn elapse(&mut self, span: Time, speed: Speed) {
        if let Speed::Steady { factor, .. } = speed {
            self.0 += span.micros() * factor;
        }
    }

    /// Spends one row, and carries the fraction over.
    pub fn spend_row(&mut self, speed: Speed) {
        self.0 = match speed {
            Speed::Steady { row_time, .. } => self.0.saturating_sub(row_time.micros()),
            Speed::Still | Speed::Instant => 0,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_the_formula_capped_at_20_g() {
        for level in 1..=30 {
            let formula = (0.8 - 0.007 * f64::from(level - 1)).powi(level as i32 - 1) * 1e6;
            let wanted = formula.max(1e6 / 60.0 / 20.0).round() as u64;
            assert_eq!(row_time(level).micros(), wanted, "level {level}");
        }
    }
}
