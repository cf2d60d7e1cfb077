//! Time as a game has it, which stands still while the host has paused everyone.

use std::time::{Duration, Instant};

pub struct Clock {
    before: Duration,
    running_since: Option<Instant>,
}

impl Default for Clock {
    fn default() -> Clock {
        Clock { before: Duration::ZERO, running_since: Some(Instant::now()) }
    }
}

impl Clock {
    pub fn millis(&self) -> i64 {
        self.elapsed().as_millis() as i64
    }

    pub fn is_paused(&self) -> bool {
        self.running_since.is_none()
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        (self.before, self.running_since) = (self.elapsed(), (!is_paused).then(Instant::now));
    }

    fn elapsed(&self) -> Duration {
        self.before + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}
