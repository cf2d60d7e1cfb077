//! Rows on their way from an opponent. Sandtris queues its grey sand here too.

use std::collections::VecDeque;

use plummet_replay::Time;
use serde::Serialize;

#[derive(Clone, Debug, Default, Hash)]
pub struct Garbage {
    /// Oldest first.
    batches: VecDeque<Batch>,
    attack: u32,
    /// Hundredths of a row that multiplying has left over.
    carried: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Batch {
    pub rows: u8,
    pub ready_at: Time,
    /// The column that every row of the batch leaves open, or on which its sand pours.
    pub hole: i8,
}

/// What a screen shows of the garbage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
pub struct Meter {
    pub incoming: u32,
    /// How many of the incoming rows could arrive now.
    pub ready: u32,
    /// The player's own rows of attack so far, counted before cancelling.
    pub attack: u32,
}

impl Garbage {
    pub fn receive(&mut self, batch: Batch) {
        self.batches.push_back(batch);
    }

    /// `percent` of an attack, in whole rows. The fraction is carried to the next.
    pub fn multiplied(&mut self, attack: u32, percent: u32) -> u8 {
        let hundredths = attack.saturating_mul(percent).saturating_add(self.carried);
        self.carried = hundredths % 100;
        u8::try_from(hundredths / 100).unwrap_or(u8::MAX)
    }

    /// Spends an attack on the queue, ready or not, and returns what is left to send.
    pub fn counter(&mut self, attack: u8) -> u8 {
        self.attack += u32::from(attack);
        let cancelled: u8 = self.take(attack, |_| true).iter().map(|batch| batch.rows).sum();
        attack - cancelled
    }

    /// Takes up to `limit` ready rows out of the queue.
    pub fn take_ready(&mut self, now: Time, limit: u8) -> Vec<Batch> {
        self.take(limit, |batch| batch.ready_at <= now)
    }

    /// The same queue, on a clock that was started `span` later.
    pub(crate) fn earlier_by(&self, span: Time) -> Garbage {
        let earlier = |batch: &Batch| Batch { ready_at: batch.ready_at - span, ..*batch };
        Garbage { batches: self.batches.iter().map(earlier).collect(), ..*self }
    }

    pub fn oldest(&self) -> Option<Batch> {
        self.batches.front().copied()
    }

    pub fn meter(&self, now: Time) -> Meter {
        let rows = |batch: &Batch| u32::from(batch.rows);
        Meter {
            incoming: self.batches.iter().map(rows).sum(),
            ready: self.batches.iter().filter(|batch| batch.ready_at <= now).map(rows).sum(),
            attack: self.attack,
        }
    }

    fn take(&mut self, mut limit: u8, may_go: impl Fn(&Batch) -> bool) -> Vec<Batch> {
        let mut taken = Vec::new();
        while let Some(oldest) = self.batches.front_mut().filter(|it| limit > 0 && may_go(it)) {
            let rows = oldest.rows.min(limit);
            taken.push(Batch { rows, ..*oldest });
            (oldest.rows, limit) = (oldest.rows - rows, limit - rows);
            if oldest.rows == 0 {
                self.batches.pop_front();
            }
        }
        taken
    }
}
