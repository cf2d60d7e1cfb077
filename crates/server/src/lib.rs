//! The arcade's server: the HTTP API, the socket, and the web client's files.
//!
//! Its layers are `app`, `api`, `features`, `matches`, `cluster` and `base`. Each imports only those
//! after it, and features do not import each other.

mod api;
mod app;
mod base;
mod cluster;
mod features;
mod matches;

pub use app::{Hosting, serve};
pub use base::addresses::{Network, PublicUrl};
pub use base::clock::Clock;
pub use base::lan::lan_addresses;
pub use cluster::{Bus, BusError};
pub use features::expiry::Retention;
pub use features::host::moderation;
