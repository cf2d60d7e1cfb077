//! The API, used over real sockets as a bot would use it.

mod games;
mod guards;
mod harness;
mod players;
mod sockets;
