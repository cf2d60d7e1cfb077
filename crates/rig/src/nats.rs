use anyhow::Result;

use crate::programs::find;
use crate::service::{Service, ServiceSpec};

pub struct Nats(Service);

impl Nats {
    pub fn start() -> Result<Nats> {
        let mut service = Service::new(ServiceSpec {
            program: find("nats-server", vec!["/usr/sbin".into()], "nats-server")?,
            arguments: &["--addr", "127.0.0.1", "--port"],
            ready: "Server is ready",
            signal: "KILL",
        })?;
        service.start()?;
        Ok(Nats(service))
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.0.port())
    }

    /// Its process, while it runs.
    pub fn pid(&self) -> Option<u32> {
        self.0.pid()
    }

    /// Kills it.
    pub fn stop(&mut self) {
        self.0.stop();
    }

    /// Kills it if it is running, and starts it on the same port.
    pub fn restart(&mut self) -> Result<()> {
        self.0.restart()
    }
}
