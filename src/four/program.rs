//! A program that answers each line of moves with a column.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use plummet_four::{Board, Column};

use super::lines::EMPTY_BOARD;
use crate::bots::{Launch, Process, ReadError, quote};

const START_CHECK: Duration = Duration::from_millis(500);

pub struct Program {
    pub launch: Launch,
    timeout: Duration,
    process: Option<Process>,
    /// It has answered since it was started.
    has_answered: bool,
    /// The board that it was last asked about, and when its answer will be too late.
    board: Board,
    deadline: Instant,
}

impl Program {
    /// Fails only if the command cannot be run at all.
    pub fn launch(launch: Launch, timeout: Duration) -> Result<Program> {
        let process = Some(Process::spawn(&launch)?);
        Ok(Program {
            launch,
            timeout,
            process,
            has_answered: false,
            board: Board::default(),
            deadline: Instant::now(),
        })
    }

    /// Gives it a moment in which to show that it cannot start.
    pub fn check_start(&mut self) -> Result<()> {
        let process = self.process.as_mut().context("it is not running")?;
        if process.fails_within(START_CHECK) { Err(process.exit_error()) } else { Ok(()) }
    }

    /// Has a program that has died between games started again, perhaps from a mended file.
    pub fn recover(&mut self) {
        if self.process.as_mut().is_some_and(|it| it.fails_within(Duration::ZERO)) {
            self.end();
        }
    }

    /// First restarts the program if it was killed.
    pub fn ask(&mut self, board: &Board) -> Result<()> {
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(Process::spawn(&self.launch)?),
        };
        // Left unread, a second line would be taken for the next answer.
        if self.has_answered
            && let Ok(line) = process.next_line(Instant::now())
        {
            bail!(
                "it printed a line that was not asked for: {}; print anything else to standard error",
                quote(&line)
            );
        }
        process.send(line_of(board) + "\n");
        (self.board, self.deadline) = (board.clone(), Instant::now() + self.timeout);
        Ok(())
    }

    pub fn wait_for_column(&mut self) -> Result<Column> {
        loop {
            if let Some(column) = self.column_by(self.deadline)? {
                return Ok(column);
            }
        }
    }

    /// Its answer, if that has come.
    pub fn poll_column(&mut self) -> Result<Option<Column>> {
        self.column_by(Instant::now())
    }

    /// Kills the program. The next question starts it again.
    pub fn end(&mut self) {
        (self.process, self.has_answered) = (None, false);
    }

    fn column_by(&mut self, until: Instant) -> Result<Option<Column>> {
        self.read(until).with_context(|| format!("asked {}", line_of(&self.board)))
    }

    fn read(&mut self, until: Instant) -> Result<Option<Column>> {
        let process = self.process.as_mut().context("it is not running")?;
        match process.next_line(until) {
            Ok(line) => {
                self.has_answered = true;
                self.check(&quote(&line)).map(Some)
            }
            Err(ReadError::TimedOut) if Instant::now() < self.deadline => Ok(None),
            Err(ReadError::TimedOut) => {
                bail!(
                    "it printed no whole line within {} ms; it may need to flush its output",
                    self.timeout.as_millis()
                )
            }
            // A program may answer one line and stop.
            Err(ReadError::Ended)
                if self.has_answered && process.finish().is_some_and(|it| it.success()) =>
            {
                self.end();
                self.ask(&self.board.clone()).map(|()| None)
            }
            Err(ReadError::Ended) => Err(process.exit_error()),
        }
    }

    fn check(&self, answer: &str) -> Result<Column> {
        // PowerShell puts a byte-order mark before its first line.
        let number = answer.trim_start_matches('\u{feff}').parse::<i64>().ok();
        let Some(column) = number.and_then(|it| Column::try_from(it).ok()) else {
            bail!("it printed a line that is not a column from 1 to 7: {answer}")
        };
        self.board
            .check(column)
            .ok()
            .with_context(|| format!("it chose a column that is full: {answer}"))?;
        Ok(column)
    }
}

fn line_of(board: &Board) -> String {
    if board.moves().is_empty() { EMPTY_BOARD.to_owned() } else { board.to_string() }
}
