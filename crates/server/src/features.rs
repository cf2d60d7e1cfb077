//! What the arcade offers. Each feature has its own state and routes, and imports no other.

pub mod accounts;
pub mod achievements;
pub mod challenges;
pub mod chat;
pub mod expiry;
pub mod host;
pub mod ladders;
pub mod lobby;
pub mod player_news;
pub mod queue;
pub mod rooms;
pub mod runs;
pub mod tournaments;
