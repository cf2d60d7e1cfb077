//! What a bot does in an arcade: it enters what it was sent to, answers challenges, and plays one
//! game at a time. All of this outlasts a connection.

mod clock;
mod games;

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use plummet_protocol::limits::TOURNAMENT_DIGITS;
use serde_json::{Value, json};

use self::clock::Clock;
use self::games::Current;
use super::Seat;
use super::connection::{Connection, has_code, is_temporary, refusal};
use crate::bots::quote;

/// How long to wait for a message before acting again, with a game on and with none.
const BUSY_WAIT: Duration = Duration::from_millis(5);
const IDLE_WAIT: Duration = Duration::from_millis(500);

/// What the bot was sent to.
enum Errand {
    /// As it was typed, until it has been looked up.
    Unknown(String),
    Room,
    Tournament(String),
    Challenges,
    Done,
}

pub struct Session<Game> {
    seat: Game,
    player_id: String,
    errand: Errand,
    stays: bool,
    clock: Clock,
    current: Option<Current>,
    /// The ids of games in which it has a seat, to be played next.
    waiting: VecDeque<String>,
    /// Those that it has seen to their end, of which late news may still speak.
    finished: HashSet<String>,
    /// A tournament that it has entered is under way.
    is_in_tournament: bool,
    /// The program has failed in its latest game.
    has_failed: bool,
}

impl<Game: Seat> Session<Game> {
    pub fn new(seat: Game, player_id: String, entry: Option<String>, stays: bool) -> Session<Game> {
        if entry.is_none() {
            println!("Waiting for challenges. Press Ctrl+C to stop.");
        }
        let errand = entry.map_or(Errand::Challenges, Errand::Unknown);
        let (clock, current, waiting, finished, is_in_tournament, has_failed) = Default::default();
        Session {
            seat,
            player_id,
            errand,
            stays,
            clock,
            current,
            waiting,
            finished,
            is_in_tournament,
            has_failed,
        }
    }

    /// Returns when its errand is done, or the connection fails.
    pub fn run(&mut self, connection: &mut Connection) -> Result<()> {
        connection.send(json!({ "type": "watch_arcade", "playing": Game::GAME }))?;
        self.find_games(connection)?;
        self.enter(connection)?;
        connection.send(json!({ "type": "watch_player" }))?;
        connection.send(json!({ "type": "watch_entries" }))?;
        while !matches!(self.errand, Errand::Done) {
            let wait = if self.is_playing() { BUSY_WAIT } else { IDLE_WAIT };
            if let Some(message) = connection.next(wait)? {
                self.hear(connection, message)?;
            }
            self.play(connection)?;
        }
        ensure!(!self.has_failed, "the program failed in its last game");
        Ok(())
    }

    fn enter(&mut self, connection: &mut Connection) -> Result<()> {
        if let Errand::Unknown(code) = &self.errand {
            let code = code.clone();
            self.errand = match code.len() == TOURNAMENT_DIGITS as usize {
                true => self.find_tournament(connection, &code)?,
                false => {
                    match connection.call("GET", &format!("rooms/{code}?latest=true"), Value::Null)
                    {
                        Err(error) if has_code(&error, "not_found") => {
                            self.find_tournament(connection, &code)?
                        }
                        room => self.join_room(connection, &room?).map(|()| Errand::Room)?,
                    }
                }
            };
        }
        // Joining again brings it back, if it was paused for a game that it missed.
        if let Errand::Tournament(id) = &self.errand {
            let path = format!("tournaments/{id}");
            match connection.call("POST", &format!("{path}/join"), json!({})) {
                Ok(tournament) if tournament["status"] != "finished" => {
                    println!("In {}", line(&tournament["name"]))
                }
                Err(error) if !has_code(&error, "tournament_over") => return Err(error),
                _ => self.end_tournament(connection)?,
            }
        }
        Ok(())
    }

    /// If it has been run again, that is the one.
    fn find_tournament(&self, connection: &mut Connection, code: &str) -> Result<Errand> {
        let tournament = match connection.call("GET", &format!("tournaments/{code}"), Value::Null) {
            Err(error) if has_code(&error, "not_found") => {
                bail!("the arcade has no room or tournament {code}")
            }
            tournament => tournament?,
        };
        Self::check_game(&tournament["game"])?;
        ensure!(
            tournament["format"] != "contest",
            "that is a contest, which has no opponents to play"
        );
        if let Some(next) = tournament["next_tournament"].as_str() {
            return self.find_tournament(connection, next);
        }
        ensure!(self.stays || tournament["status"] != "finished", "that tournament is over");
        Ok(Errand::Tournament(line(&tournament["id"])))
    }

    fn check_game(game: &Value) -> Result<()> {
        let game = game.as_str().unwrap_or("four");
        ensure!(
            game == Game::GAME.id(),
            "that is for the game `{}`, and this bot plays `{}`",
            quote(game.as_bytes()),
            Game::GAME.id()
        );
        Ok(())
    }

    fn hear(&mut self, connection: &mut Connection, mut message: Value) -> Result<()> {
        match message["type"].as_str().unwrap_or_default() {
            "arcade" => self.hear_of_pause(connection, message["arcade"]["paused"] == true)?,
            "player_news" if self.clock.is_paused() => {}
            "player_news" => self.hear_news(connection, &message["news"])?,
            "entries" => self.hear_entries(connection, list(&message["entries"]))?,
            // A move that came too late does no harm, and one in a pause is sent again after it.
            "error" if message["problem"]["code"] == "paused" => self.seat.reconnected(),
            "error" if message["problem"]["status"] == 409 => {}
            "error" => return Err(refusal(message["problem"].take())),
            _ => self.hear_of_game(message),
        }
        Ok(())
    }

    /// Nothing can be accepted in a pause, so the news is asked for again after it.
    fn hear_of_pause(&mut self, connection: &mut Connection, is_paused: bool) -> Result<()> {
        let resumes = self.clock.is_paused() && !is_paused;
        self.clock.set_paused(is_paused);
        if resumes { connection.send(json!({ "type": "watch_player" })) } else { Ok(()) }
    }

    fn hear_news(&mut self, connection: &mut Connection, news: &Value) -> Result<()> {
        for challenge in list(&news["challenges"]) {
            let (id, is_own_game) = (line(&challenge["id"]), challenge["game"] == Game::GAME.id());
            if challenge["status"] == "accepted" && is_own_game {
                self.add_game(id);
            } else if challenge["status"] == "open" && challenge["to"]["id"] == self.player_id {
                let answer = match (is_own_game, self.is_free()) {
                    (true, true) => json!({ "action": "accept" }),
                    (true, false) => json!({ "action": "decline", "reason": "busy" }),
                    (false, _) => json!({ "action": "decline", "reason": "other_game" }),
                };
                let answered = try_post(connection, &format!("challenges/{id}/actions"), answer)?;
                if answered["status"] == "accepted" {
                    self.add_game(id);
                }
            }
        }
        self.hear_of_rematch(connection, &news["rematch"])
    }

    fn hear_entries(&mut self, connection: &mut Connection, entries: &[Value]) -> Result<()> {
        self.is_in_tournament = false;
        for entry in entries.iter().filter(|it| it["game"] == Game::GAME.id()) {
            let is_errand = matches!(&self.errand, Errand::Tournament(id) if entry["id"] == *id);
            match entry["next"]["step"].as_str().unwrap_or_default() {
                "play" => self.add_urgent_game(line(&entry["next"]["game"])),
                "paused" => {
                    _ = try_post(
                        connection,
                        &format!("tournaments/{}/join", line(&entry["id"])),
                        json!({}),
                    )?
                }
                "removed" if is_errand => {
                    ensure!(self.stays, "the organiser has removed this bot");
                    println!("The organiser has removed this bot");
                    self.end_errand();
                }
                "over" if is_errand => self.end_tournament(connection)?,
                _ => {}
            }
            let is_idle = ["await_start", "await_end", "knocked_out", "removed", "over"]
                .map(Value::from)
                .contains(&entry["next"]["step"]);
            self.is_in_tournament |= !is_idle;
        }
        Ok(())
    }

    fn end_tournament(&mut self, connection: &mut Connection) -> Result<()> {
        let Errand::Tournament(id) = &self.errand else { return Ok(()) };
        let tournament = connection.call("GET", &format!("tournaments/{id}"), Value::Null)?;
        let (name, standing) = (line(&tournament["name"]), &tournament["viewer"]["standing"]);
        if tournament["ending"] == "cancelled" || standing.is_null() {
            println!("{name} is over, with no result for this bot");
        } else {
            let (rank, count, points) =
                (&standing["rank"], &tournament["player_count"], &standing["points"]);
            println!("{name} is over: place {rank} of {count}, with {points} points");
        }
        self.end_errand();
        Ok(())
    }

    fn end_errand(&mut self) {
        self.errand = if self.stays { Errand::Challenges } else { Errand::Done };
    }

    fn is_free(&self) -> bool {
        !self.has_game() && !self.is_in_tournament && !matches!(self.errand, Errand::Room)
    }
}

/// For a request that may have come too late. If it is refused for good, that is said and the
/// answer is null.
fn try_post(connection: &mut Connection, path: &str, body: Value) -> Result<Value> {
    connection.call("POST", path, body).or_else(|error| {
        if is_temporary(&error) {
            return Err(error);
        }
        eprintln!("plummet: {error}");
        Ok(Value::Null)
    })
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Text from the arcade, made safe for a terminal.
fn line(value: &Value) -> String {
    quote(value.as_str().unwrap_or_default().as_bytes())
}
