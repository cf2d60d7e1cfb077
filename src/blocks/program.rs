//! A bot, as the protocol sees it. Nothing that it does or fails to do can hold a game up for long.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use plummet_blocks::{Game, Spin};
use plummet_blocks_bot::tbp::{FromBot, Move, Start, ToBot};
use plummet_blocks_bot::{Placement, Position, Stroke, strokes_for};

use crate::bots::{Launch, Process, ReadError, quote};

/// How often to ask for a move, since a bot that has only just started may have found none yet.
pub const MAX_ASKS: usize = 5;
/// Of a longer list, the rest are not tried.
const MOVES_TRIED: usize = 200;

pub struct Program {
    launch: Launch,
    /// The one that it gives itself.
    name: Option<String>,
    timeout: Duration,
    process: Option<Process>,
    is_ready: bool,
    /// It has been sent `start`, and no `stop` since.
    is_thinking: bool,
    /// When the answer that is awaited will be too late.
    deadline: Instant,
    /// How many nodes it says that it has searched in all.
    pub nodes: f64,
}

/// A suggested move that keys can make.
#[derive(Clone)]
pub struct Choice {
    pub made: Move,
    pub placement: Placement,
    pub strokes: Vec<Stroke>,
}

impl Program {
    /// Fails only if the command cannot be run at all.
    pub fn launch(launch: Launch, timeout: Duration) -> Result<Program> {
        let process = Some(Process::spawn(&launch)?);
        let (name, is_ready, is_thinking, nodes) = Default::default();
        Ok(Program {
            launch,
            name,
            timeout,
            process,
            is_ready,
            is_thinking,
            deadline: Instant::now(),
            nodes,
        })
    }

    pub fn name(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.launch.text())
    }

    pub fn short_name(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.launch.short_name())
    }

    /// Does the protocol's handshake unless that is done, first restarting the program if it was
    /// killed.
    pub fn get_ready(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.is_ready, true) {
            return Ok(());
        }
        if self.process.is_none() {
            self.process = Some(Process::spawn(&self.launch)?);
        }
        self.deadline = Instant::now() + self.timeout;
        if let Some(FromBot::Info { name, .. }) =
            self.read("info", self.deadline, |it| matches!(it, FromBot::Info { .. }))?
            && !name.is_empty()
        {
            self.name = Some(quote(name.as_bytes()));
        }
        self.send(&ToBot::Rules { randomizer: "seven_bag".into() });
        self.deadline = Instant::now() + self.timeout;
        self.read("ready", self.deadline, |it| *it == FromBot::Ready).map(drop)
    }

    /// Tells the bot where a game stands, after the move that it has `made` in a position. The
    /// protocol has no message for garbage, so the bot is started afresh whenever the board differs
    /// from what it expects. With hold off, what it believes to be held differs after every piece.
    pub fn show(&mut self, game: &Game, made: Option<(Choice, Position)>) {
        let Some(actual) = Position::of(game) else { return };
        if let Some((Choice { made, placement, .. }, mut expected)) = made
            && game.match_rules().hold
        {
            expected.play(placement);
            if (expected.field, expected.chains, expected.hold)
                == (actual.field, actual.chains, actual.hold)
                && let Some(fresh) = actual.queue.strip_prefix(&expected.queue[..])
            {
                self.send(&ToBot::Play { made });
                return fresh.iter().for_each(|&piece| self.send(&ToBot::NewPiece { piece }));
            }
        }
        self.stop();
        if let Some(start) = Start::of(game) {
            self.send(&ToBot::Start(start));
            self.is_thinking = true;
        }
    }

    pub fn stop(&mut self) {
        if std::mem::take(&mut self.is_thinking) {
            self.send(&ToBot::Stop);
        }
    }

    pub fn ask(&mut self) {
        self.send(&ToBot::Suggest);
        self.deadline = Instant::now() + self.timeout;
    }

    /// Waits for its answer, best move first.
    pub fn wait_for_moves(&mut self) -> Result<Vec<Move>> {
        self.deadline = Instant::now() + self.timeout;
        self.moves_by(self.deadline).map(Option::unwrap_or_default)
    }

    /// Its answer, if that has come.
    pub fn poll_moves(&mut self) -> Result<Option<Vec<Move>>> {
        self.moves_by(Instant::now())
    }

    /// Kills the program. The next game starts it again.
    pub fn end(&mut self) {
        (self.process, self.is_ready, self.is_thinking) = (None, false, false);
    }

    fn moves_by(&mut self, until: Instant) -> Result<Option<Vec<Move>>> {
        let answer =
            self.read("suggestion", until, |it| matches!(it, FromBot::Suggestion { .. }))?;
        let Some(FromBot::Suggestion { mut moves, move_info }) = answer else { return Ok(None) };
        self.nodes +=
            move_info.and_then(|info| info.nodes).filter(|_| !moves.is_empty()).unwrap_or(0.0);
        moves.truncate(MOVES_TRIED);
        Ok(Some(moves))
    }

    /// Errors are ignored: a program that has stopped reading times out when its answer is due.
    fn send(&self, message: &ToBot) {
        if let (Some(process), Ok(line)) = (&self.process, serde_json::to_string(message)) {
            process.send(line + "\n");
        }
    }

    /// Skips other messages. Returns `None` at `until`, unless the deadline has passed too.
    fn read(
        &mut self,
        what: &str,
        until: Instant,
        is_wanted: fn(&FromBot) -> bool,
    ) -> Result<Option<FromBot>> {
        let (process, limit) =
            (self.process.as_mut().context("it is not running")?, self.timeout.as_millis());
        loop {
            let line = match process.next_line(until) {
                Ok(line) => line,
                Err(ReadError::Ended) => return Err(process.exit_error()),
                Err(ReadError::TimedOut) => break,
            };
            match serde_json::from_slice(&line) {
                Ok(FromBot::Error { reason }) => bail!("it refused: {}", quote(reason.as_bytes())),
                Ok(message) if is_wanted(&message) => return Ok(Some(message)),
                // A program that sends nothing but other messages runs out of time too.
                Ok(_) if Instant::now() >= self.deadline => break,
                Ok(_) => {}
                Err(error) => {
                    let (why, line) = (quote(error.to_string().as_bytes()), quote(&line));
                    bail!("it sent a line that is not a message ({why}): {line}")
                }
            }
        }
        if Instant::now() >= self.deadline {
            bail!("it sent no {what} message within {limit} ms");
        }
        Ok(None)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
        self.process.iter_mut().for_each(|process| _ = process.finish());
    }
}

/// The first of the moves that keys can reach. A place is legal even if not with the spin that is
/// claimed for it.
pub fn choose(game: &Game, moves: &[Move]) -> Result<Choice> {
    let choice = |&made: &Move| {
        let placement = made.placement(game.stack().field())?;
        let strokes = [placement.spin, Spin::Full, Spin::Mini, Spin::None]
            .into_iter()
            .find_map(|spin| strokes_for(game, Placement { spin, ..placement }))?;
        Some(Choice { made, placement, strokes })
    };
    let first = moves.first().context("it suggested no move")?;
    let illegal = || {
        format!(
            "it suggested only illegal moves, first {}",
            serde_json::to_string(first).unwrap_or_default()
        )
    };
    moves.iter().find_map(choice).with_context(illegal)
}
