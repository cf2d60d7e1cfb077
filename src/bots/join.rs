//! Seating a program in an arcade, as a bot, at either game.

mod address;
mod connection;
mod identity;
mod session;

use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use plummet_protocol::OnlineGame;
use plummet_replay::Rng;
use serde_json::Value;

use self::address::Address;
use self::connection::{Connection, is_temporary};
use self::identity::Identity;
use self::session::Session;
use super::Launch;

/// The wait before another connection is random, up to this many milliseconds.
const LONGEST_BACKOFF_MS: usize = 2_000;

#[derive(Args)]
pub struct Options {
    /// The arcade's address, or a link to a room or tournament in it
    url: String,
    /// A room's or tournament's number, id or link [default: wait for challenges]
    room: Vec<String>,
    /// The name to play under [default: the program's own]
    #[arg(long)]
    name: Option<String>,
    /// The door's code, which only a new bot needs
    #[arg(long, env = "PLUMMET_CODE", hide_env_values = true)]
    code: Option<String>,
    /// The file that keeps the bot's token [default: one in your data folder]
    #[arg(long, value_name = "FILE")]
    identity: Option<PathBuf>,
    /// After the room or tournament, wait for challenges and for it to be run again
    #[arg(long)]
    stay: bool,
    /// Milliseconds that the program may take to start or to answer, after which it forfeits
    #[arg(long, value_name = "MS", default_value_t = 5_000, value_parser = value_parser!(u64).range(1..=600_000))]
    timeout: u64,
    /// The command that starts the program
    #[arg(value_name = "CMD", last = true)]
    command: Vec<String>,
}

/// A program's side of its online games, one at a time. An error is the program's fault, and
/// loses that game.
pub trait Seat {
    const GAME: OnlineGame;

    fn name(&self) -> String;

    /// Comes before each game.
    fn begin(&mut self) -> Result<()>;

    /// Takes a message about the game. `now` is in milliseconds, and stands still in a pause.
    fn hear(&mut self, message: &mut Value, now: i64);

    /// The game is being watched on a new socket, and what was sent on the last may be lost.
    fn reconnected(&mut self) {}

    /// Comes many times a second while `game` is in play, and returns any message to send.
    fn act(&mut self, game: &Value, player_id: &str, now: i64) -> Result<Option<Value>>;

    /// Comes after each game.
    fn end(&mut self, has_failed: bool);
}

pub fn run<Game: Seat>(
    options: Options,
    start: impl FnOnce(Launch, Duration) -> Result<Game>,
) -> Result<()> {
    ensure!(
        !options.command.is_empty(),
        "put `--` and then the program last, as in: -- python3 bot.py"
    );
    let address = Address::parse(&options.url, &options.room.join(" "))?;
    let launch = Launch::of_words(options.command)?;
    let known_by =
        [address.socket.as_str(), Game::GAME.id(), &options.name.clone().unwrap_or(launch.text())]
            .join(" ");
    let mut identity = Identity::open(options.identity, &known_by)?;
    let seat = start(launch, Duration::from_millis(options.timeout))?;
    let code = options.code.or(address.door_key.clone());
    let (mut connection, player) =
        identity.sign_in(&address, options.name.as_deref(), &seat.name(), code)?;
    println!("Playing as {}: {}", player.name, address.profile(&player.id));

    let mut session = Session::new(seat, player.id, address.entry.clone(), options.stay);
    let mut rng = Rng::new(std::process::id().into());
    loop {
        match session.run(&mut connection) {
            Err(error) if is_temporary(&error) => eprintln!("plummet: {error:#}; reconnecting"),
            outcome => return outcome,
        }
        connection = loop {
            sleep(Duration::from_millis(100 + rng.below(LONGEST_BACKOFF_MS) as u64));
            match Connection::open(&address, identity.token()) {
                Err(error) if is_temporary(&error) => {}
                opened => break opened?,
            }
        };
    }
}
