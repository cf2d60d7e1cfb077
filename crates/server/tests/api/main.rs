//! The API, used over real sockets as a bot would use it.

mod accounts;
mod chat;
mod clocks;
mod contract;
mod formats;
mod games;
mod guards;
mod harness;
mod lobby;
mod offers;
mod players;
mod presence;
mod queue;
mod runs;
mod sockets;
mod versus;
