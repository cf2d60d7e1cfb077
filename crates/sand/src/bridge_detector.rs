use std::hash::{Hash, Hasher};

use crate::mask::Mask;
use crate::{Colour, Field};

type ByColour = [Mask; Colour::ALL.len()];

/// Detects that a colour may have joined the walls, far more cheaply than a flood fill.
///
/// From one step to the next it tracks a set that holds every grain joined to the left wall. The
/// set may also hold grains that have since come loose, so there are false positives but no false
/// negatives.
#[derive(Clone, Debug, Default)]
pub(crate) struct BridgeDetector {
    /// By row, as last seen.
    grains: Vec<ByColour>,
    joined: Vec<ByColour>,
    /// Rows and colours in which more grains may be joined.
    to_visit: Vec<(usize, usize)>,
}

/// It is only a cache, so it is left out of a game's checksum.
impl Hash for BridgeDetector {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl BridgeDetector {
    pub fn may_have_bridge(&mut self, field: &Field) -> bool {
        self.update(field);
        while let Some((y, colour)) = self.to_visit.pop() {
            if self.spread(y, colour).has(Field::WIDTH - 1) {
                *self = BridgeDetector::default();
                return true;
            }
        }
        false
    }

    fn update(&mut self, field: &Field) {
        self.grains.resize(field.rows.len(), ByColour::default());
        self.joined.resize(field.rows.len(), ByColour::default());
        for (y, (row, seen)) in field.rows.iter().zip(&mut self.grains).enumerate() {
            let now = Colour::ALL.map(|colour| row.of_colour(colour));
            for colour in (0..now.len()).filter(|&colour| now[colour] != seen[colour]) {
                self.joined[y][colour] = self.joined[y][colour] & now[colour];
                if !(now[colour] & !seen[colour]).is_empty() {
                    self.to_visit.push((y, colour));
                }
            }
            *seen = now;
        }
    }

    /// Joins what it can in one row, and returns that row's joined grains.
    fn spread(&mut self, y: usize, colour: usize) -> Mask {
        let joined_at = |y: usize| self.joined.get(y).map_or(Mask::EMPTY, |row| row[colour]);
        let loose = |joined: Mask| self.grains[y][colour] & !joined;
        let widened = |mask: Mask| mask | mask.leftward() | mask.rightward();
        let (before, rows_beside) = (joined_at(y), [y.wrapping_sub(1), y + 1]);

        let near = before | joined_at(rows_beside[0]) | joined_at(rows_beside[1]);
        let (mut joined, mut fresh) = (before, (widened(near) | Mask::column(0)) & loose(before));
        while !fresh.is_empty() {
            joined = joined | fresh;
            fresh = widened(fresh) & loose(joined);
        }
        if joined != before {
            self.joined[y][colour] = joined;
            let rows = rows_beside.into_iter().filter(|&y| y < self.grains.len());
            self.to_visit.extend(rows.map(|y| (y, colour)));
        }
        joined
    }
}

#[cfg(test)]
mod tests {
    use plummet_blocks::Piece;
    use plummet_replay::Rng;

    use super::*;
    use crate::{Coins, Solid};

    #[test]
    fn misses_no_bridge_and_has_few_false_positives() {
        let (mut rng, mut field, mut detector) =
            (Rng::new(1), Field::default(), BridgeDetector::default());
        let (mut bridges, mut alarms) = (0, 0);
        for step in 0..60_000 {
            if field.height() > 120 {
                field = Field::default();
            }
            if step % 100 == 0 {
                let solid = Solid::new(rng.pick(&Piece::ALL), rng.pick(&Colour::ALL), 140);
                let solid = solid.slid_towards(20 + rng.below(40) as i16, &field).dropped(&field);
                solid.crumble(&mut field, &mut rng);
            }
            field.flow(1 + step / 20_000, Coins(rng.next_u64()));
            let (is_suspected, is_bridge) =
                (detector.may_have_bridge(&field), !field.clear_bridges().is_empty());
            assert!(is_suspected || !is_bridge, "at step {step}");
            alarms += u32::from(is_suspected);
            bridges += u32::from(is_bridge);
        }
        assert!(bridges > 30 && alarms < 600, "{bridges} bridges, {alarms} alarms");
    }
}
