//! Several nodes on one database. This layer carries notices between them without knowing what they
//! mean. The bus only makes news faster: all that must not be lost is read from the database.

mod bus;
mod changes;
mod node;
mod outbox;
mod peers;

pub use self::bus::{Bus, BusError};
pub use self::changes::ChangeLog;
pub use self::node::{Cluster, PeerEvent};
pub use self::peers::HEARTBEAT;
