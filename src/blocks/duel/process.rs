//! A bot's process and its pipes. Whatever it starts is killed with it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::command::words_of;
use super::group::Group;
use crate::interrupt;

const MAX_LINE_BYTES: u64 = 1_000_000;
/// How long a program gets to exit by itself, and then its last words to arrive.
const PARTING: Duration = Duration::from_millis(200);
const LOOK_EVERY: Duration = Duration::from_millis(10);

pub struct Process {
    /// It is `None` once it has been killed.
    group: Arc<Mutex<Option<Group>>>,
    status: Option<ExitStatus>,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    last_complaint: Arc<Mutex<Vec<u8>>>,
    complaint_reader: JoinHandle<()>,
}

pub enum Silence {
    /// It has exited, or closed its output.
    Ended,
    Late,
}

impl Process {
    pub fn spawn(command: &str) -> Result<Process> {
        let words = words_of(command)?;
        let (program, arguments) = words.split_first().context("a bot's command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());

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
        let last_complaint = Arc::<Mutex<_>>::default();
        let kept = last_complaint.clone();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        thread::spawn(move || lines(stdout).try_for_each(|line| read.send(line)));
        let complaint_reader = thread::spawn(move || {
            for line in lines(stderr).filter(|line| !line.trim_ascii().is_empty()) {
                _ = kept.lock().map(|mut last| *last = line);
            }
        });
        Ok(Process { group, status: None, input, output, last_complaint, complaint_reader })
    }

    pub fn send(&self, line: String) {
        _ = self.input.send(line);
    }

    pub fn next_line(&mut self, deadline: Instant) -> Result<Vec<u8>, Silence> {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.output.recv_timeout(left.min(LOOK_EVERY)) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                // Its children may hold the pipe open, so only the process shows that it has ended.
                Err(RecvTimeoutError::Timeout) if self.has_exited() => {
                    return self.output.recv_timeout(PARTING).map_err(|_| Silence::Ended);
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(if self.has_exited() { Silence::Ended } else { Silence::Late })
    }

    /// Gives it a moment to exit, and kills what is left. Returns its status if it did exit.
    pub fn finish(&mut self) -> Option<ExitStatus> {
        wait_briefly(|| self.has_exited());
        kill(&self.group);
        self.status
    }

    /// The last line of its standard error, once it has finished.
    pub fn last_complaint(&self) -> Vec<u8> {
        wait_briefly(|| self.complaint_reader.is_finished());
        self.last_complaint.lock().map(|line| line.clone()).unwrap_or_default()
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
    let deadline = Instant::now() + PARTING;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(LOOK_EVERY);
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
