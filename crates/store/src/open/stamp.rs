//! A number that ties a SQLite file to its write-ahead log. SQLite has no such tie: it applies any
//! log that has the right name, and does not notice when one is lost.
//!
//! The stamp is the header's `user_version`, which is 0 until a server writes it.

use std::hash::{BuildHasher, RandomState};

use sqlx::{AssertSqlSafe, SqliteConnection};

const OFFSET: usize = 60;
const ID_BITS: u32 = 15;
const ID_MASK: u32 = (1 << ID_BITS) - 1;
const NEEDS_LOG: u32 = 1 << (2 * ID_BITS);

/// From the lowest bits up: a random id, the id before it, and whether there is a log to go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(u32);

impl Stamp {
    pub const NONE: Stamp = Stamp(0);

    /// Reads the stamp from a database's first page.
    pub fn in_header(header: &[u8]) -> Stamp {
        let bytes = header.get(OFFSET..).and_then(|rest| rest.first_chunk());
        bytes.map_or(Stamp::NONE, |bytes| Stamp(u32::from_be_bytes(*bytes)))
    }

    pub async fn read(connection: &mut SqliteConnection) -> sqlx::Result<Stamp> {
        let number = sqlx::query_scalar::<_, i32>("PRAGMA user_version").fetch_one(connection);
        Ok(Stamp(number.await?.cast_unsigned()))
    }

    pub async fn write(self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        let pragma = format!("PRAGMA user_version = {}", self.0.cast_signed());
        sqlx::query(AssertSqlSafe(pragma)).execute(connection).await.map(drop)
    }

    pub fn next(self, needs_log: bool) -> Stamp {
        let id = 1 + RandomState::new().hash_one(()) as u32 % ID_MASK;
        Stamp(id | self.id() << ID_BITS | if needs_log { NEEDS_LOG } else { 0 })
    }

    /// Whether later changes were made in a log, and have not been moved into the file.
    pub fn needs_log(self) -> bool {
        self.0 & NEEDS_LOG != 0
    }

    /// Whether a log with this stamp belongs to a file with the stamp `file`.
    pub fn belongs_to(self, file: Stamp) -> bool {
        self == file || (self != Stamp::NONE && self.0 >> ID_BITS & ID_MASK == file.id())
    }

    fn id(self) -> u32 {
        self.0 & ID_MASK
    }
}
