//! A bot's games, from taking a seat to the rematch.

use anyhow::{Result, ensure};
use plummet_protocol::OnlineGame;
use serde_json::{Value, json};

use super::{Errand, Session, line, list, try_post};
use crate::bots::join::Seat;
use crate::bots::join::connection::Connection;

/// In a room, it waits this long for a rematch, unless everyone else leaves first.
const REMATCH_WAIT_MS: i64 = 60_000;

/// The game that it is at.
pub struct Current {
    id: String,
    /// Both as they were last sent, and null until then.
    game: Value,
    presence: Value,
    /// The `seq` of the game when it last asked for an action, so that it asks once.
    acted_at: Value,
    /// It is giving the game up.
    is_leaving: bool,
    ended_at: Option<i64>,
}

impl Current {
    /// By seat. Four in a Row names its two.
    fn by_seat(field: &Value) -> Vec<&Value> {
        field
            .as_array()
            .map_or_else(|| vec![&field["first"], &field["second"]], |it| it.iter().collect())
    }

    fn seat_of(&self, player_id: &str) -> Option<usize> {
        Current::by_seat(&self.game["players"]).iter().position(|it| it["id"] == player_id)
    }

    fn permits(&self, seat: usize, action: &str) -> bool {
        let actions = Current::by_seat(&self.game["actions"]);
        actions
            .get(seat)
            .is_some_and(|it| list(it).iter().any(|it| it == action || it["action"] == action))
    }

    /// Whether anyone is there who might ask for a rematch.
    fn has_person_at(&self) -> bool {
        let mut seats = Current::by_seat(&self.game["players"])
            .into_iter()
            .zip(Current::by_seat(&self.presence["away_ms"]));
        seats.any(|(player, away)| {
            player.is_object()
                && player["bot"] != true
                && player["level"].is_null()
                && away.is_null()
        })
    }

    fn describe_end(&self, seat: usize) -> String {
        let game = &self.game;
        let outcome = match (game["result"].as_str(), game["outcomes"][seat].as_str()) {
            (Some("draw"), _) | (_, Some("draw")) => "Drew",
            (Some(side), _) if side == ["first", "second"][seat % 2] => "Won",
            (_, Some("win")) => "Won",
            (None, None) => "No result",
            _ => "Lost",
        };
        let others = Current::by_seat(&game["players"])
            .into_iter()
            .enumerate()
            .filter(|(it, player)| *it != seat && player.is_object());
        let names: Vec<_> = others.map(|(_, player)| line(&player["name"])).collect();
        format!(
            "{outcome} against {} ({})",
            names.join(", "),
            line(&game["ending"]).replace('_', " ")
        )
    }
}

impl<Game: Seat> Session<Game> {
    pub(super) fn is_playing(&self) -> bool {
        self.current.as_ref().is_some_and(|it| it.game["status"] == "playing")
    }

    pub(super) fn has_game(&self) -> bool {
        self.current.as_ref().is_some_and(|it| it.ended_at.is_none()) || !self.waiting.is_empty()
    }

    pub(super) fn join_room(&mut self, connection: &mut Connection, room: &Value) -> Result<()> {
        Self::check_game(&room["game"])?;
        ensure!(room["status"] != "finished", "that room's game is over");
        let id = line(&room["id"]);
        if !Current::by_seat(&room["players"]).iter().any(|it| it["id"] == self.player_id) {
            connection.call("POST", &format!("{}/join", Self::path(&id)), json!({}))?;
        }
        println!("In room {}", line(&room["room"]));
        self.add_game(id);
        Ok(())
    }

    /// Takes up where the last connection, or the last run, left off.
    pub(super) fn find_games(&mut self, connection: &mut Connection) -> Result<()> {
        if let Some(current) = &mut self.current {
            current.acted_at = Value::Null;
            connection.send(json!({ "type": "watch", "game": current.id }))?;
            self.seat.reconnected();
        }
        let own = connection.call("GET", "session/games", Value::Null)?;
        let games = list(&own[if Game::GAME == OnlineGame::Four { "games" } else { "matches" }]);
        for game in games
            .iter()
            .filter(|it| it["status"] == "playing" && Self::check_game(&it["game"]).is_ok())
        {
            self.add_game(line(&game["id"]));
        }
        Ok(())
    }

    pub(super) fn add_game(&mut self, id: String) {
        let is_current = self.current.as_ref().is_some_and(|it| it.id == id);
        if !is_current && !self.finished.contains(&id) && !self.waiting.contains(&id) {
            self.waiting.push_back(id);
        }
    }

    /// A tournament does not wait, so a game outside it is given up.
    pub(super) fn add_urgent_game(&mut self, id: String) {
        if let Some(current) = self.current.as_mut().filter(|it| it.id != id && it.game.is_object())
        {
            current.is_leaving |= current.game["tournament"].is_null();
        }
        self.add_game(id);
    }

    pub(super) fn hear_of_game(&mut self, mut message: Value) {
        let Some(current) = &mut self.current else { return };
        if message["game"]["id"] == current.id {
            current.game = message["game"].take();
        } else if message["game"] == current.id && message["presence"].is_object() {
            current.presence = message["presence"].take();
        } else if message["game"] == current.id {
            self.seat.hear(&mut message, self.clock.millis());
        }
    }

    pub(super) fn hear_of_rematch(
        &mut self,
        connection: &mut Connection,
        rematch: &Value,
    ) -> Result<()> {
        let id = line(&rematch["id"]);
        let is_own =
            self.finished.contains(&id) || self.current.as_ref().is_some_and(|it| it.id == id);
        if let Some(next) = rematch["next_game"].as_str().filter(|_| is_own) {
            self.add_game(next.to_owned());
        } else if is_own && rematch["offered_by"].is_object() {
            // The news may have overtaken the end of that very game.
            let has_other_game =
                self.has_game() && self.current.as_ref().is_none_or(|it| it.id != id);
            let action = if has_other_game || self.is_in_tournament {
                "decline_rematch"
            } else {
                "accept_rematch"
            };
            let game = try_post(
                connection,
                &format!("{}/actions", Self::path(&id)),
                json!({ "action": action }),
            )?;
            game["next_game"].as_str().inspect(|&next| self.add_game(next.to_owned()));
        }
        Ok(())
    }

    /// Does whatever is due.
    pub(super) fn play(&mut self, connection: &mut Connection) -> Result<()> {
        let Some(current) = &self.current else { return self.begin_next(connection) };
        if current.game.is_null() || self.clock.is_paused() {
            return Ok(());
        }
        match current.seat_of(&self.player_id) {
            Some(seat) if current.game["status"] != "finished" => self.take_turn(connection, seat),
            seat => self.wind_up(connection, seat),
        }
    }

    fn begin_next(&mut self, connection: &mut Connection) -> Result<()> {
        let Some(id) = self.waiting.pop_front() else {
            if matches!(self.errand, Errand::Room) {
                self.end_errand();
            }
            return Ok(());
        };
        let (game, presence, acted_at, is_leaving, ended_at) = Default::default();
        self.current =
            Some(Current { id: id.clone(), game, presence, acted_at, is_leaving, ended_at });
        self.has_failed = false;
        self.seat.begin().unwrap_or_else(|fault| self.fail(&fault));
        connection.send(json!({ "type": "watch", "game": id }))
    }

    fn take_turn(&mut self, connection: &mut Connection, seat: usize) -> Result<()> {
        let Some(current) = &mut self.current else { return Ok(()) };
        let is_full = current.game["seats"] == list(&current.game["players"]).len();
        let wanted: &[_] = match (current.is_leaving, is_full) {
            (true, _) => &["forfeit", "leave", "abort"],
            (false, true) => &["start"],
            (false, false) => &["claim_win", "decline_draw"],
        };
        if let Some(action) = wanted.iter().find(|it| current.permits(seat, it))
            && current.acted_at != current.game["seq"]
        {
            current.acted_at = current.game["seq"].clone();
            try_post(
                connection,
                &format!("{}/actions", Self::path(&current.id)),
                json!({ "action": action }),
            )?;
        } else if current.game["status"] == "playing" && !current.is_leaving {
            match self.seat.act(&current.game, &self.player_id, self.clock.millis()) {
                Ok(message) => message.map_or(Ok(()), |it| connection.send(it))?,
                Err(fault) => self.fail(&fault),
            }
        }
        Ok(())
    }

    fn fail(&mut self, fault: &anyhow::Error) {
        eprintln!("plummet: the program forfeits: {fault:#}");
        self.has_failed = true;
        self.current.iter_mut().for_each(|it| it.is_leaving = true);
    }

    /// For a game that is over, or in which it has no seat.
    fn wind_up(&mut self, connection: &mut Connection, seat: Option<usize>) -> Result<()> {
        let (Some(current), now) = (&mut self.current, self.clock.millis()) else { return Ok(()) };
        if self.finished.insert(current.id.clone()) {
            println!(
                "{}",
                seat.map_or("It has no seat in that room".to_owned(), |it| current
                    .describe_end(it))
            );
            self.seat.end(self.has_failed);
        }
        let waited = now - *current.ended_at.get_or_insert(now);
        // A rematch seats only those who are still there.
        let may_play_again =
            seat.is_some() && !self.has_failed && current.game["tournament"].is_null();
        if !(may_play_again
            && self.waiting.is_empty()
            && current.has_person_at()
            && waited < REMATCH_WAIT_MS)
        {
            let unwatch = json!({ "type": "unwatch", "game": current.id });
            self.current = None;
            connection.send(unwatch)?;
        }
        Ok(())
    }

    fn path(id: &str) -> String {
        if Game::GAME == OnlineGame::Four {
            format!("four/games/{id}")
        } else {
            format!("versus/matches/{id}")
        }
    }
}
