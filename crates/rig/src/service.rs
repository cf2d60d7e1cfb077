//! A server that cannot outlive this process.

use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::folder::Folder;
use crate::programs::output;

const START_TIMEOUT: Duration = Duration::from_secs(120);
/// Another process can take a port between our choosing it and the server's binding it.
const PORTS_TO_TRY: usize = 5;

/// Runs a server until standard input closes, which it does however this process ends.
const SUPERVISOR: &str = r#"
signal=$1; shift
exec 3<&0
"$@" >&2 &
server=$!
echo $server >pid
{ read -r _ <&3; kill -s "$signal" $server; } &
watcher=$!
wait $server
kill $watcher
"#;

pub struct ServiceSpec {
    pub program: PathBuf,
    /// The port is passed after these.
    pub arguments: &'static [&'static str],
    /// What it logs once it is listening.
    pub ready: &'static str,
    /// The signal that ends it as a crash would.
    pub signal: &'static str,
}

pub struct Service {
    spec: ServiceSpec,
    port: u16,
    supervisor: Option<Child>,
    /// User and group, if not our own.
    owner: Option<(u32, u32)>,
    folder: Folder,
}

impl Service {
    pub fn new(spec: ServiceSpec) -> Result<Service> {
        Ok(Service { spec, port: 0, supervisor: None, owner: None, folder: Folder::new()? })
    }

    /// If we are root, hands the folder and all later commands to `user`.
    pub fn drop_root(&mut self, user: &str) -> Result<()> {
        if self.folder.path().metadata()?.uid() == 0 {
            let id = |flag| anyhow::Ok(output(Command::new("id").args([flag, user]))?.parse()?);
            let (user, group) = (id("-u")?, id("-g")?);
            chown(self.folder.path(), Some(user), Some(group))?;
            self.owner = Some((user, group));
        }
        Ok(())
    }

    /// A command that runs in the server's folder, as its user.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path());
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }

    /// Puts a file in the server's folder.
    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.folder.path().join(name), text)?)
    }

    pub fn program(&self) -> &Path {
        &self.spec.program
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn pid(&self) -> Option<u32> {
        self.supervisor.as_ref()?;
        fs::read_to_string(self.folder.path().join("pid")).ok()?.trim().parse().ok()
    }

    pub fn start(&mut self) -> Result<()> {
        let mut outcome = Ok(());
        for _ in 0..PORTS_TO_TRY {
            self.port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
            outcome = self.restart();
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    pub fn restart(&mut self) -> Result<()> {
        self.stop();
        let ServiceSpec { program, arguments, ready, signal } = &self.spec;
        let log = self.folder.path().join("log");
        let supervisor = self
            .command(Path::new("sh"))
            .args(["-c", SUPERVISOR, "supervisor", signal])
            .arg(program)
            .args(*arguments)
            .arg(self.port.to_string())
            .stdin(Stdio::piped())
            .stdout(self.folder.keep_alive()?)
            .stderr(File::create(&log)?)
            // Its own process group, so that Ctrl+C does not kill it.
            .process_group(0)
            .spawn()?;
        let (supervisor, began) = (self.supervisor.insert(supervisor), Instant::now());
        loop {
            let has_ended = supervisor.try_wait()?.is_some();
            let logged = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
            if has_ended || began.elapsed() > START_TIMEOUT {
                bail!("{} did not start:\n{logged}", program.display());
            }
            if logged.contains(ready) {
                return Ok(());
            }
            sleep(Duration::from_millis(10));
        }
    }

    pub fn stop(&mut self) {
        if let Some(mut supervisor) = self.supervisor.take() {
            // Waiting closes its input first.
            _ = supervisor.wait();
        }
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.stop();
    }
}
