//! The bot, as a program that a game launches.

use std::io::{BufRead, Write, stdin, stdout};
use std::sync::mpsc::{self, TryRecvError};

use anyhow::Result;
use plummet_blocks_bot::Thinker;
use plummet_blocks_bot::tbp::{FromBot, Move, MoveInfo, ToBot};

/// Enough that a game with other rules for reaching a place still finds one that it allows.
const MOVES_SUGGESTED: usize = 16;

pub fn run() -> Result<()> {
    let (sender, lines) = mpsc::sync_channel(64);
    std::thread::spawn(move || stdin().lock().split(b'\n').try_for_each(|line| sender.send(line)));
    send(&FromBot::Info {
        name: "Plummet".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Plummet project".into(),
        features: vec!["move_info".into()],
    })?;
    let (mut thinker, mut is_started) = (Thinker::default(), false);
    loop {
        let line = match lines.try_recv() {
            Ok(line) => line,
            Err(TryRecvError::Empty) if is_started && thinker.step() => continue,
            Err(_) => match lines.recv() {
                Ok(line) => line,
                Err(_) => return Ok(()),
            },
        };
        let mut position = thinker.position().clone();
        match (read(&line?), is_started) {
            (ToBot::Rules { .. }, _) => send(&FromBot::Ready)?,
            (ToBot::Quit, _) => return Ok(()),
            (ToBot::Stop, _) => is_started = false,
            (ToBot::Start(start), _) => {
                thinker.set(start.position());
                is_started = true;
            }
            (ToBot::Suggest, true) => send(&suggestion(&mut thinker))?,
            (ToBot::NewPiece { piece }, true) => {
                position.queue.push(piece);
                thinker.set(position);
            }
            (ToBot::Play { made }, true) => match made.placement(&position.field) {
                Some(placement) => {
                    position.play(placement);
                    thinker.set(position);
                }
                None => eprintln!("plummet: skipped a move that does not fit the board"),
            },
            _ => {}
        }
    }
}

/// A line that cannot be parsed is skipped like an unknown message, with a warning.
fn read(line: &[u8]) -> ToBot {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    serde_json::from_slice(line).unwrap_or_else(|error| {
        if !line.is_empty() {
            eprintln!("plummet: skipped a line that is not a message: {error}");
        }
        ToBot::Unknown
    })
}

fn suggestion(thinker: &mut Thinker) -> FromBot {
    let (ranking, nodes, depth) = thinker.answer();
    FromBot::Suggestion {
        moves: ranking.into_iter().take(MOVES_SUGGESTED).map(Move::from).collect(),
        move_info: Some(MoveInfo { nodes: Some(nodes as f64), depth: Some(depth as f64) }),
    }
}

fn send(message: &FromBot) -> Result<()> {
    Ok(writeln!(stdout(), "{}", serde_json::to_string(message)?)?)
}
