//! The API, used over real sockets as a bot would use it.

mod accounts;
mod chat;
mod clocks;
mod contract;
mod cookies;
mod expiry;
mod formats;
mod fuzz;
mod games;
mod guards;
mod harness;
mod identity;
mod lobby;
mod moderation;
mod nodes;
mod offers;
mod outages;
mod players;
mod presence;
mod proxy;
mod queue;
mod repeats;
mod runs;
mod sockets;
mod versus;
