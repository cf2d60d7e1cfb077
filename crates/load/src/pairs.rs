//! Pairs of players of Four in a Row, who put the same load on Plummet or on a relay.

mod pair;
mod plummet;
mod relay;

pub use self::pair::{Pair, for_each_pair};
pub use self::plummet::{PlummetPair, Via};
pub use self::relay::{Relay, RelayPair};
