use serde::{Deserialize, Serialize};

use crate::{BySide, Side};

/// Milliseconds. As a moment, it is on whatever clock the caller keeps: the server's stands still
/// while the server is down.
pub type Millis = plummet_room::Millis;

/// Minutes for each side, and seconds added for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum TimeControl {
    #[serde(rename = "1+2")]
    Bullet,
    #[serde(rename = "3+2")]
    Blitz,
    #[serde(rename = "10+0")]
    Rapid,
}

impl TimeControl {
    pub const ALL: [TimeControl; 3] = [TimeControl::Bullet, TimeControl::Blitz, TimeControl::Rapid];

    const fn initial_and_increment(self) -> (Millis, Millis) {
        match self {
            TimeControl::Bullet => (60_000, 2_000),
            TimeControl::Blitz => (180_000, 2_000),
            TimeControl::Rapid => (600_000, 0),
        }
    }
}

/// Both clocks at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Clocks {
    pub first_ms: i64,
    pub second_ms: i64,
    /// Whose is counting down. Neither's is until both sides have moved.
    pub running: Option<Side>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GameClock {
    increment: Millis,
    /// As of the start of the present turn.
    banked: BySide<Millis>,
    running: Option<(Side, Millis)>,
}

impl GameClock {
    pub fn new(control: TimeControl) -> GameClock {
        let (initial, increment) = control.initial_and_increment();
        GameClock { increment, banked: BySide { first: initial, second: initial }, running: None }
    }

    pub fn read(mut self, now: Millis) -> Clocks {
        let running = self.stop(now);
        Clocks { first_ms: self.banked.first, second_ms: self.banked.second, running }
    }

    /// Whose flag will fall, and when.
    pub fn flag(&self) -> Option<(Side, Millis)> {
        self.running.map(|(side, since)| (side, since + self.banked[side]))
    }

    /// Ends the present turn, if one is running, and starts `side`'s.
    pub fn pass_to(&mut self, side: Side, now: Millis) {
        if let Some(mover) = self.stop(now) {
            self.banked[mover] += self.increment;
        }
        self.running = Some((side, now));
    }

    pub fn stop(&mut self, now: Millis) -> Option<Side> {
        let (side, since) = self.running.take()?;
        self.banked[side] = (self.banked[side] - (now - since).max(0)).max(0);
        Some(side)
    }
}
