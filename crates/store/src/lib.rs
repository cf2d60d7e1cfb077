//! The database: a SQLite file, or PostgreSQL. It keeps events as opaque text, and knows no game's
//! rules.

mod accounts;
mod append;
mod backup;
mod challenges;
mod changes;
mod chat;
mod class_list;
mod counts;
mod error;
mod expiry;
mod finding;
mod host_log;
mod hosts;
mod links;
mod matches;
mod moderation;
mod nodes;
mod open;
mod player_settings;
mod players;
mod ratings;
mod receipts;
mod reports;
mod request_key;
mod results;
mod rows;
mod runs;
mod seeds;
mod served;
mod settings;
mod sql;
mod standings;
mod store;
mod tickets;
mod time;
mod tournaments;
mod transfer;

pub use accounts::{NameChange, Redaction, StoredLogin};
pub use append::{Append, Appended, Claims, Commit, TournamentAppend};
pub use backup::{BackupError, back_up, copy};
pub use challenges::{ChallengeStage, StoredChallenge};
pub use changes::Change;
pub use chat::{NewLine, Said, StoredLine};
pub use class_list::StoredClassName;
pub use error::{Outage, StoreError};
pub use finding::OpenSeat;
pub use host_log::StoredLogEntry;
pub use hosts::PlacedLine;
pub use links::{LinkKind, StoredLink};
pub use matches::StoredMatch;
pub use moderation::Sanction;
pub use open::{Location, OpenError};
pub use players::{Account, StoredPlayer};
pub use ratings::{Ladder, RatedPlayer};
pub use receipts::Receipt;
pub use reports::StoredReport;
pub use request_key::RequestKey;
pub use results::RESULTS_AT_ONCE;
pub use rows::{Stage, StoredEvent, StoredRating, StoredResult, StoredRun, TournamentHeader};
pub use runs::NewRun;
pub use seeds::{IssuedSeed, SeedBatch};
pub use served::{ServedDatabase, StopError};
pub use standings::Leaderboard;
pub use tickets::{Lease, Ticket};
pub use tournaments::{ListedTournament, TournamentFilter};

pub use store::Store;
pub use time::{Day, Timestamp, Uptime};

// Former names, which other crates may still use.
pub use {Leaderboard as Table, Outage as Trouble, SeedBatch as Issue};
