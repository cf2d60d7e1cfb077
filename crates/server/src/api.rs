//! How clients reach the features: connections, the router, the socket, and the few routes that show
//! several features at once.

mod assets;
mod contract;
mod door;
pub mod gate;
pub mod page;
pub mod profile;
pub mod router;
pub mod socket;
pub mod status;
