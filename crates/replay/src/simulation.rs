use std::hash::Hash;

use serde::{Deserialize, Serialize};

use crate::Time;
use crate::checksum::checksum;

/// One entry of an input log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed<Input> {
    /// Milliseconds of game time.
    pub at: u32,
    pub input: Input,
}

/// A real-time game that is told the time.
///
/// However the calls to [`advance_to`](Self::advance_to) slice that time, the same inputs at the
/// same moments give the same state and the same events.
pub trait Simulation: Hash + Sized {
    type Input: Copy;
    type Event;

    /// Carries out all that is due up to and including `time`. Time never runs backwards: an
    /// earlier `time` does nothing.
    fn advance_to(&mut self, time: Time);

    /// Acts on an input at the present moment.
    fn apply(&mut self, input: Self::Input);

    /// What has happened since the last call, oldest first.
    fn take_events(&mut self) -> Vec<Self::Event>;

    fn play(&mut self, log: &[Timed<Self::Input>]) {
        for entry in log {
            self.advance_to(Time::from_millis(entry.at));
            self.apply(entry.input);
        }
    }

    /// A digest of the whole state, equal in the native and WebAssembly builds of one release.
    fn checksum(&self) -> u64 {
        checksum(self)
    }
}
