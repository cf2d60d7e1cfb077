//! The units in which times are stored.

/// Milliseconds since 1970.
pub type Timestamp = i64;
/// Days since 1970, in UTC.
pub type Day = i64;
/// Milliseconds for which a server has been running on this database.
pub type Uptime = i64;
