use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setrlimit};
use wait_timeout::ChildExt;

use crate::usage::Usage;

const STOP_TIMEOUT: Duration = Duration::from_secs(60);

/// A server whose first line of output gives its port. Dropping it sends SIGKILL.
pub struct Process {
    child: Child,
    port: u16,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Process> {
        // Both ends need a file for each socket. Where this is refused, small loads still run.
        let limit = getrlimit(Resource::Nofile);
        _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });

        let program = command.get_program().display().to_string();
        let child = command.stdout(Stdio::piped()).spawn();
        let child = child.with_context(|| format!("cannot run {program}"))?;
        let mut process = Process { child, port: 0 };
        let mut greeting = String::new();
        let output = process.child.stdout.as_mut().context("no output")?;
        BufReader::new(output).read_line(&mut greeting)?;
        let (_, port) = greeting
            .split_once("127.0.0.1:")
            .with_context(|| format!("{program} did not start"))?;
        process.port = port.chars().take_while(char::is_ascii_digit).collect::<String>().parse()?;
        Ok(process)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn usage(&self) -> Usage {
        Usage::of(self.child.id())
    }

    /// Sends SIGTERM, and waits for a clean exit.
    pub fn terminate(mut self) -> Result<()> {
        kill_process(Pid::from_child(&self.child), Signal::TERM)?;
        let status = self.child.wait_timeout(STOP_TIMEOUT)?.context("SIGTERM did not stop it")?;
        ensure!(status.success(), "after SIGTERM it ended with {status}");
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
