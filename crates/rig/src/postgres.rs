use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::Result;

use crate::programs::{find, output};
use crate::service::{Service, ServiceSpec};

pub(crate) const USER: &str = "postgres";

/// It trusts every connection, and its commits are durable.
pub struct Postgres {
    service: Service,
    databases: AtomicU32,
}

impl Postgres {
    pub fn start() -> Result<Postgres> {
        let mut service = Service::new(ServiceSpec {
            program: find("postgres", debian_folders(), "postgresql")?.canonicalize()?,
            arguments: &[
                "-Ddata",
                "--listen_addresses=127.0.0.1",
                "--unix_socket_directories=",
                "--max_connections=400",
                "-p",
            ],
            ready: "ready to accept connections",
            // No checkpoint is written, so the next start recovers from the log.
            signal: "QUIT",
        })?;
        service.drop_root(USER)?;
        let mut initdb = service.command(&service.program().with_file_name("initdb"));
        initdb.args(["--pgdata=data", "--auth=trust", "--username", USER]);
        output(initdb.args(["--encoding=UTF8", "--no-locale", "--no-sync"]))?;
        service.start()?;
        Ok(Postgres { service, databases: AtomicU32::new(0) })
    }

    /// One server for all the tests of a process. Panics if it cannot start.
    pub fn shared() -> &'static Postgres {
        static SHARED: LazyLock<Result<Postgres>> = LazyLock::new(Postgres::start);
        SHARED.as_ref().unwrap_or_else(|error| panic!("{error:#}"))
    }

    /// Creates an empty database, and returns its URL.
    pub fn new_database(&self) -> Result<String> {
        let name = format!("arcade_{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let port = self.service.port().to_string();
        let mut createdb = Command::new(self.service.program().with_file_name("createdb"));
        output(createdb.args(["--host=127.0.0.1", "--port", &port, "--username", USER, &name]))?;
        Ok(format!("postgres://{USER}@127.0.0.1:{port}/{name}"))
    }

    pub fn port(&self) -> u16 {
        self.service.port()
    }

    /// The parent of its processes, while it runs.
    pub fn pid(&self) -> Option<u32> {
        self.service.pid()
    }

    /// Stops it as a crash would.
    pub fn stop(&mut self) {
        self.service.stop();
    }

    /// Stops it if it is running, and starts it on the same port with the same data.
    pub fn restart(&mut self) -> Result<()> {
        self.service.restart()
    }
}

/// Debian keeps the server off `PATH`, in a folder for each version. The newest comes first.
fn debian_folders() -> Vec<PathBuf> {
    let mut versions: Vec<_> =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().collect();
    versions.sort_by_key(|version| version.file_name().to_str()?.parse::<u32>().ok());
    versions.iter().rev().map(|version| version.path().join("bin")).collect()
}
