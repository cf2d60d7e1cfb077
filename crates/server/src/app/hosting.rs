//! What the host decides.

use crate::base::addresses::{Network, PublicUrl};
use crate::cluster::Bus;
use crate::features::expiry::Retention;

#[derive(Clone)]
pub struct Hosting {
    pub public_url: Option<PublicUrl>,
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Network>,
    /// To the other nodes, which share the store.
    pub bus: Option<Bus>,
    /// If not, chat is off whatever the store says.
    pub chat: bool,
    pub retention: Retention,
    pub rate_limit: bool,
    pub max_connections: usize,
}

impl Default for Hosting {
    fn default() -> Hosting {
        Hosting {
            public_url: None,
            trusted_proxies: Vec::new(),
            bus: None,
            chat: true,
            retention: Retention::default(),
            rate_limit: true,
            max_connections: 20_000,
        }
    }
}
