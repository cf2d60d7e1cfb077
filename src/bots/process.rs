//! A bot's process and its pipes. Whatever it starts is killed with it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

use super::command::Launch;
use super::group::Group;
use crate::interrupt;

const MAX_LINE_BYTES: u64 = 1_000_000;
const MAX_QUOTE_CHARS: usize = 120;
/// How long a program gets to exit by itself, and then for its last output to arrive.
const EXIT_GRACE: Duration = Duration::from_millis(200);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

pub struct Process {
    /// It is `None` once it has been killed.
    group: Arc<Mutex<Option<Group>>>,
    status: Option<ExitStatus>,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    last_stderr_line: Arc<Mutex<Vec<u8>>>,
    stderr_reader: JoinHandle<()>,
}

pub enum ReadError {
    /// It has exited, or closed its output.
    Ended,
    TimedOut,
}

impl Process {
    pub fn spawn(&Launch { ref words, shows_stderr }: &Launch) -> Result<Process> {
        let (program, arguments) = words.split_first().context("a bot's command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python would otherwise keep its answers in a buffer, and seem to hang.
        command.env("PYTHONUNBUFFERED", "1");

        // Ctrl+C at the terminal does not reach another process group.
        let mut cleanups = interrupt::hold()?;
        let mut group = Group::spawn(command).with_context(|| format!("cannot run {program}"))?;
        let (mut stdin, stdout, stderr) = group.take_pipes().context("the bot has no pipes")?;
        let group = Arc::new(Mutex::new(Some(group)));
        let if_running = Arc::downgrade(&group);
        cleanups.add(move || if_running.upgrade().iter().for_each(|group| kill(group)));
        drop(cleanups);

        let ((input, to_write), (read, output)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(64));
        let last_stderr_line = Arc::<Mutex<_>>::default();
        let kept = last_stderr_line.clone();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        thread::spawn(move || lines(stdout).try_for_each(|line| read.send(line)));
        let stderr_reader = thread::spawn(move || {
            for line in lines(stderr) {
                if shows_stderr {
                    _ = writeln!(std::io::stderr(), "{}", printable(&line));
                }
                _ = kept.lock().map(|mut last| *last = line);
            }
        });
        Ok(Process { group, status: None, input, output, last_stderr_line, stderr_reader })
    }

    pub fn send(&self, line: String) {
        _ = self.input.send(line);
    }

    /// The next line that is not blank. One that has arrived is given even after the deadline.
    pub fn next_line(&mut self, deadline: Instant) -> Result<Vec<u8>, ReadError> {
        if let Ok(line) = self.output.try_recv() {
            return Ok(line);
        }
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.output.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(ReadError::Ended),
                // Its children may hold the pipe open, so only the process shows that it has ended.
                Err(RecvTimeoutError::Timeout) if self.has_exited() => {
                    return self.output.recv_timeout(EXIT_GRACE).map_err(|_| ReadError::Ended);
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        match self.has_exited() {
            true => self.output.recv_timeout(EXIT_GRACE).map_err(|_| ReadError::Ended),
            false => Err(ReadError::TimedOut),
        }
    }

    /// Waits briefly for the program to exit, and kills what is left. Returns its status if it did
    /// exit.
    pub fn finish(&mut self) -> Option<ExitStatus> {
        wait_briefly(|| self.has_exited());
        kill(&self.group);
        self.status
    }

    /// How it ended, with its last words.
    pub fn exit_error(&mut self) -> anyhow::Error {
        let how = match self.finish() {
            Some(status) => format!("it stopped ({status})"),
            None => "it closed its output".to_owned(),
        };
        match quote(&self.last_stderr_line()).as_str() {
            "" => anyhow!(how),
            stderr => anyhow!("{how}, saying: {stderr}"),
        }
    }

    fn last_stderr_line(&self) -> Vec<u8> {
        wait_briefly(|| self.stderr_reader.is_finished());
        self.last_stderr_line.lock().map(|line| line.clone()).unwrap_or_default()
    }

    /// Whether it fails by itself within this time, as a script with a syntax error does.
    pub fn fails_within(&mut self, time: Duration) -> bool {
        let deadline = Instant::now() + time;
        while !self.has_exited() && Instant::now() < deadline {
            thread::sleep(POLL_INTERVAL);
        }
        self.status.is_some_and(|it| !it.success())
    }

    fn has_exited(&mut self) -> bool {
        let ask = || self.group.lock().ok()?.as_mut()?.exit_status();
        self.status = self.status.or_else(ask);
        if self.status.is_some() {
            // At once, because the system may give the number of an empty group to another.
            kill(&self.group);
        }
        self.status.is_some()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&self.group);
    }
}

/// The lock is held throughout, so that an interruption cannot end the command half way.
fn kill(group: &Mutex<Option<Group>>) {
    _ = group.lock().map(|mut group| *group = None);
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + EXIT_GRACE;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(POLL_INTERVAL);
    }
}

/// A bot's output, shortened and made safe for a terminal.
pub fn quote(bytes: &[u8]) -> String {
    printable(bytes.trim_ascii()).chars().take(MAX_QUOTE_CHARS).collect()
}

fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(char::is_control, "")
}

/// Blank ones are left out, and one that is too long comes in parts.
fn lines(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        (reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()? > 0)
            .then_some(line)
    })
    .filter(|line| !line.trim_ascii().is_empty())
}
