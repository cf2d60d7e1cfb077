//! A bot, as the protocol sees it. Nothing that it does or fails to do can hold the duel up for long.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use plummet_blocks_bot::tbp::{FromBot, ToBot};

use super::process::{Process, ReadError};

const MAX_QUOTE_CHARS: usize = 120;

pub struct Program {
    command: String,
    name: String,
    timeout: Duration,
    process: Option<Process>,
    is_ready: bool,
}

impl Program {
    /// Fails only if the command cannot be run at all.
    pub fn launch(command: &str, timeout: Duration) -> Result<Program> {
        let process = Some(Process::spawn(command)?);
        Ok(Program {
            command: command.into(),
            name: command.into(),
            timeout,
            process,
            is_ready: false,
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Does the protocol's handshake unless that is done, first restarting the program if it was
    /// killed.
    pub fn get_ready(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.is_ready, true) {
            return Ok(());
        }
        if self.process.is_none() {
            self.process = Some(Process::spawn(&self.command)?);
        }
        if let FromBot::Info { name, .. } =
            self.wait_for("info", |it| matches!(it, FromBot::Info { .. }))?
            && !name.is_empty()
        {
            self.name = quote(name.as_bytes());
        }
        self.send(&ToBot::Rules { randomizer: "seven_bag".into() });
        self.wait_for("ready", |it| *it == FromBot::Ready).map(drop)
    }

    /// Errors are ignored: a program that has stopped reading times out when its answer is due.
    pub fn send(&self, message: &ToBot) {
        if let (Some(process), Ok(line)) = (&self.process, serde_json::to_string(message)) {
            process.send(line + "\n");
        }
    }

    /// Skips other messages.
    pub fn wait_for(&mut self, what: &str, is_wanted: fn(&FromBot) -> bool) -> Result<FromBot> {
        let (deadline, limit) = (Instant::now() + self.timeout, self.timeout.as_millis());
        let process = self.process.as_mut().context("it is not running")?;
        loop {
            let line = match process.next_line(deadline) {
                Ok(line) if line.trim_ascii().is_empty() => continue,
                Ok(line) => line,
                Err(ReadError::Ended) => return Err(exit_error(process)),
                Err(ReadError::TimedOut) => bail!("it sent no {what} message within {limit} ms"),
            };
            match serde_json::from_slice(&line) {
                Ok(FromBot::Error { reason }) => bail!("it refused: {}", quote(reason.as_bytes())),
                Ok(message) if is_wanted(&message) => return Ok(message),
                Ok(_) => {}
                Err(error) => {
                    let (why, line) = (quote(error.to_string().as_bytes()), quote(&line));
                    bail!("it sent a line that is not a message ({why}): {line}")
                }
            }
        }
    }

    /// Kills the program. The next game starts it again.
    pub fn end(&mut self) {
        (self.process, self.is_ready) = (None, false);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
        self.process.iter_mut().for_each(|process| _ = process.finish());
    }
}

fn exit_error(process: &mut Process) -> anyhow::Error {
    let how = match process.finish() {
        Some(status) => format!("it stopped ({status})"),
        None => "it closed its output".to_owned(),
    };
    match quote(&process.last_stderr_line()).as_str() {
        "" => anyhow!(how),
        stderr => anyhow!("{how}, saying: {stderr}"),
    }
}

/// A bot's output, shortened and made safe for a terminal.
fn quote(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes.trim_ascii());
    text.chars().filter(|letter| !letter.is_control()).take(MAX_QUOTE_CHARS).collect()
}
