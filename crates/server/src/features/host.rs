//! The host's console. A [`Moderator`](moderation::Moderator) does the work, for these routes and for
//! `plummet moderate` alike.

mod class_list;
mod content;
mod links;
pub mod moderation;
mod moderator;
mod people;
mod routes;
mod settings;

pub use self::routes::{Console, routes};
