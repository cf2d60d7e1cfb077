//! The server's four kinds of time. Each counts milliseconds, and only those of one kind can be
//! compared.

use std::ops::{Add, Sub};

use plummet_room::Millis;
use plummet_store::Day;
use serde::{Deserialize, Serialize};

pub const DAY_MS: Millis = 24 * 60 * 60 * 1000;

macro_rules! time {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl Add<Millis> for $name {
            type Output = $name;

            fn add(self, span: Millis) -> $name {
                $name(self.0 + span)
            }
        }

        impl Sub for $name {
            type Output = Millis;

            fn sub(self, earlier: $name) -> Millis {
                self.0 - earlier.0
            }
        }
    };
}

time! {
    /// The time of day, since 1970.
    UnixMillis
}
time! {
    /// How long servers have been able to take moves on this database. Clocks, absence and expiry
    /// go by it, so that an outage is charged to nobody.
    Uptime
}
time! {
    /// How long this process has run, less its freezes.
    SteadyTime
}

time! {
    /// Steady time, less the host's pauses. Live boards go by it and not by the uptime, because
    /// players' own boards do not stop when the database does.
    PlayTime
}

impl UnixMillis {
    pub fn day(self) -> Day {
        self.0.div_euclid(DAY_MS)
    }
}
