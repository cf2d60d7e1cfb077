//! The handle to an open database. The file for each kind of row adds its queries to it.

use crate::StoreError;
use crate::append::Appender;
use crate::sql::{Pool, Transaction};

/// A handle that is cheap to clone. A write is on the disk by the time that its call returns.
#[derive(Clone)]
pub struct Store {
    /// With SQLite, one connection, so that writers queue here instead of polling its lock.
    pub(crate) writer: Pool,
    pub(crate) readers: Pool,
    pub(crate) appender: Appender,
}

impl Store {
    pub(crate) fn new(writer: Pool, readers: Pool) -> Store {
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

    pub(crate) async fn begin(&self) -> Result<Transaction, StoreError> {
        self.writer.begin().await
    }
}
