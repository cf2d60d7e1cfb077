//! The database: a SQLite file, or PostgreSQL. It keeps events as opaque text, and knows no game's
//! rules.

mod accounts;
mod append;
mod backup;
mod changes;
mod chat;
mod error;
mod expiry;
mod finding;
mod matches;
mod moderation;
mod nodes;
mod open;
mod players;
mod ratings;
mod receipts;
mod runs;
mod seeds;
mod served;
mod settings;
mod sql;
mod standings;
mod tickets;
mod transfer;

pub use accounts::{Redaction, StoredLogin};
pub use append::{Append, Appended, Claims, Conditions};
pub use backup::{BackupError, back_up, copy};
pub use changes::Change;
pub use chat::{NewLine, Said, StoredLine};
pub use error::{StoreError, Trouble};
pub use finding::OpenSeat;
pub use matches::{Stage, StoredEvent, StoredMatch};
pub use moderation::Sanction;
pub use open::{Location, OpenError};
pub use players::{Account, StoredPlayer};
pub use ratings::StoredRating;
pub use receipts::{Receipt, RequestKey};
pub use runs::{NewRun, StoredRun};
pub use seeds::{Issue, IssuedSeed};
pub use served::{Served, StopError};
pub use standings::Table;
pub use tickets::{Lease, Ticket};

use crate::append::Appender;
use crate::sql::{Pool, Transaction};

/// Milliseconds since 1970.
pub type Timestamp = i64;
/// Days since 1970, in UTC.
pub type Day = i64;
/// Milliseconds for which a server has been running on this database.
pub type Uptime = i64;

/// A handle that is cheap to clone. A write is on the disk by the time that its call returns.
#[derive(Clone)]
pub struct Store {
    /// With SQLite, one connection, so that writers queue here instead of polling its lock.
    writer: Pool,
    readers: Pool,
    appender: Appender,
}

impl Store {
    fn new(writer: Pool, readers: Pool) -> Store {
        Store { appender: Appender::start(writer.clone()), writer, readers }
    }

    /// Whether it is a server, to which others may append and whose answer to a commit may be lost.
    pub fn is_remote(&self) -> bool {
        matches!(self.writer, Pool::Postgres(_))
    }

    /// Waits for the work in hand, and folds SQLite's write-ahead log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn begin(&self) -> Result<Transaction, StoreError> {
        self.writer.begin().await
    }
}
