//! Real PostgreSQL, PgBouncer and NATS servers, each on a loopback port and in a folder of its own.
//!
//! A server and its folder go when it is dropped, or when this process ends in any way.

mod folder;
mod nats;
mod pgbouncer;
mod postgres;
mod programs;
mod service;

pub use nats::Nats;
pub use pgbouncer::PgBouncer;
pub use postgres::Postgres;
