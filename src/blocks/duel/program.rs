//! A bot's process. Nothing that it does or fails to do can hold the duel up for long.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use plummet_blocks_bot::tbp::{FromBot, ToBot};

const MAX_LINE_BYTES: u64 = 1_000_000;
/// How long a program gets to exit by itself.
const PARTING: Duration = Duration::from_millis(200);
const MAX_QUOTE_CHARS: usize = 120;

pub struct Program {
    command: String,
    name: String,
    timeout: Duration,
    process: Option<Process>,
    is_ready: bool,
}

struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    last_complaint: Arc<Mutex<Vec<u8>>>,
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

    /// Agrees the rules, unless that is done, and first starts it again if it was ended.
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

    /// A program that has stopped reading is found out when its answer is due.
    pub fn send(&self, message: &ToBot) {
        if let (Some(process), Ok(line)) = (&self.process, serde_json::to_string(message)) {
            _ = process.input.send(line + "\n");
        }
    }

    /// Skips other messages.
    pub fn wait_for(&mut self, what: &str, is_wanted: fn(&FromBot) -> bool) -> Result<FromBot> {
        let (deadline, limit) = (Instant::now() + self.timeout, self.timeout.as_millis());
        let process = self.process.as_mut().context("it is not running")?;
        loop {
            let left = deadline.checked_duration_since(Instant::now());
            let line = match left.map(|left| process.output.recv_timeout(left)) {
                Some(Ok(line)) if line.trim_ascii().is_empty() => continue,
                Some(Ok(line)) => line,
                Some(Err(RecvTimeoutError::Disconnected)) => return Err(process.cause_of_death()),
                _ => bail!("it sent no {what} message within {limit} ms"),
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

    /// The next game starts it afresh.
    pub fn end(&mut self) {
        (self.process, self.is_ready) = (None, false);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
        self.process.iter_mut().for_each(|process| _ = process.exit_status());
    }
}

impl Process {
    fn spawn(command: &str) -> Result<Process> {
        // A path that exists is taken whole, whatever spaces or backslashes it has.
        let is_path = std::path::Path::new(command).is_file();
        let words = if is_path { Some(vec![command.to_owned()]) } else { shlex::split(command) };
        let words = words.with_context(|| format!("a quote is left open in {command:?}"))?;
        let (program, arguments) = words.split_first().context("a bot's command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.context("the bot has no pipes")?;

        let ((input, to_write), (read, output)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(64));
        let last_complaint = Arc::<Mutex<_>>::default();
        let kept = last_complaint.clone();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        thread::spawn(move || lines(stdout).try_for_each(|line| read.send(line)));
        thread::spawn(move || {
            for line in lines(stderr).filter(|line| !line.trim_ascii().is_empty()) {
                _ = kept.lock().map(|mut last| *last = line);
            }
        });
        Ok(Process { child, input, output, last_complaint })
    }

    fn exit_status(&mut self) -> Option<std::process::ExitStatus> {
        wait_timeout::ChildExt::wait_timeout(&mut self.child, PARTING).ok().flatten()
    }

    fn cause_of_death(&mut self) -> anyhow::Error {
        let how = match self.exit_status() {
            Some(status) => format!("it stopped ({status})"),
            None => "it closed its output".to_owned(),
        };
        match self.last_complaint.lock().map(|line| quote(&line)).unwrap_or_default().as_str() {
            "" => anyhow!(how),
            complaint => anyhow!("{how}, saying: {complaint}"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A line that is too long comes in parts.
fn lines(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        (reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()? > 0)
            .then_some(line)
    })
}

/// A bot's words, made safe for a terminal.
fn quote(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes.trim_ascii());
    text.chars().filter(|letter| !letter.is_control()).take(MAX_QUOTE_CHARS).collect()
}
