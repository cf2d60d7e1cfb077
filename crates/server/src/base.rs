//! What every other layer uses. Nothing here knows a feature or a match.

pub mod addresses;
pub mod auth;
pub mod body;
pub mod client;
pub mod clock;
pub mod cookies;
pub mod error;
pub mod idempotency;
pub mod ids;
pub mod lan;
pub mod limits;
pub mod lines;
pub mod listeners;
pub mod live_lists;
pub mod locks;
pub mod messages;
pub mod metrics;
pub mod periods;
pub mod settings;
pub mod tasks;
pub mod text;
pub mod ticker;
pub mod time;
pub mod topics;
pub mod workers;
