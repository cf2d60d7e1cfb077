use anyhow::Result;

use crate::Postgres;
use crate::postgres::USER;
use crate::programs::find;
use crate::service::{Service, ServiceSpec};

/// It takes its port only from its file of settings.
const LAUNCHER: &str =
    r#"echo "listen_port = $0" | cat base.ini - >all.ini; exec "$(cat program)" all.ini"#;

/// A connection pooler in front of every database of a [`Postgres`].
pub struct PgBouncer {
    service: Service,
    postgres_port: u16,
}

impl PgBouncer {
    /// `settings` are lines of its `[pgbouncer]` section.
    pub fn start(postgres: &Postgres, settings: &str) -> Result<PgBouncer> {
        let program = find("pgbouncer", vec!["/usr/sbin".into()], "pgbouncer")?;
        let mut service = Service::new(ServiceSpec {
            program: "sh".into(),
            arguments: &["-c", LAUNCHER],
            ready: "process up",
            signal: "KILL",
        })?;
        service.drop_root(USER)?;
        let postgres_port = postgres.port();
        let base = format!(
            "[databases]\n* = host=127.0.0.1 port={postgres_port} user={USER}\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nunix_socket_dir =\nauth_type = any\n{settings}\n"
        );
        service.write("base.ini", &base)?;
        service.write("program", &program.to_string_lossy())?;
        service.start()?;
        Ok(PgBouncer { service, postgres_port })
    }

    /// The URL that reaches the same database through the pooler.
    pub fn url_for(&self, direct: &str) -> String {
        direct.replace(&format!(":{}/", self.postgres_port), &format!(":{}/", self.service.port()))
    }
}
