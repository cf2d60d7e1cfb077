//! Tournaments, organised and played by hand.

use serde_json::{Value, json};

use super::{Arcade, Game, Guest, Reply, Socket, text};

pub struct Tournament {
    pub id: String,
    pub organiser: Guest,
    /// In the order of joining, which with equal ratings is that of seeding.
    pub entrants: Vec<Guest>,
}

impl Tournament {
    pub fn path(&self, rest: &str) -> String {
        format!("tournaments/{}{rest}", self.id)
    }

    pub fn entrant(&self, id: &Value) -> &Guest {
        self.entrants.iter().find(|it| *id == it.id).expect("an entrant")
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

impl Arcade {
    /// It has no breaks, unless `terms` give it some.
    pub async fn tournament(&self, mut terms: Value, entrants: usize) -> Tournament {
        terms["name"] = json!("Friday");
        terms["break_s"] = json!(terms["break_s"].as_u64().unwrap_or(0));
        let organiser = self.guest().await;
        let id = text(&self.post(&organiser, "tournaments", terms).await.ok()["id"]);
        let mut made = Tournament { id, organiser, entrants: Vec::new() };
        for _ in 0..entrants {
            let entrant = self.guest().await;
            self.enter(&made, &entrant).await.ok();
            made.entrants.push(entrant);
        }
        made
    }

    pub async fn started_tournament(&self, terms: Value, entrants: usize) -> Tournament {
        let made = self.tournament(terms, entrants).await;
        self.organise(&made, json!("start")).await.ok();
        made
    }

    pub async fn enter(&self, tournament: &Tournament, who: &Guest) -> Reply {
        self.post(who, &tournament.path("/join"), json!({})).await
    }

    pub async fn organise(&self, tournament: &Tournament, action: Value) -> Reply {
        let body = if action.is_string() { json!({ "action": action }) } else { action };
        self.post(&tournament.organiser, &tournament.path("/actions"), body).await
    }

    /// The tournament once the server has done all that is due.
    pub async fn settled(&self, tournament: &Tournament) -> Value {
        // The first round of work may end a game, or read a change, that the second acts on.
        self.advance(0).await;
        self.advance(0).await;
        self.get(&tournament.path("")).await.ok()
    }

    pub async fn games_in_play(&self, tournament: &Tournament) -> Vec<Game> {
        let mut games = Vec::new();
        let shown = self.settled(tournament).await;
        for pairing in list(&shown["pairings"]).iter().filter(|it| it["result"].is_null()) {
            let id = text(&pairing["game"]);
            let seats = self.get(&format!("four/games/{id}")).await.ok()["players"].take();
            let players =
                ["first", "second"].map(|side| tournament.entrant(&seats[side]["id"]).clone());
            games.push(Game { id, players });
        }
        games
    }

    pub async fn win(&self, game: &Game, winner: &Guest) {
        let moves = if game.players[0].id == winner.id { "1212121" } else { "12121232" };
        self.play_all(game, moves).await;
    }

    /// Plays every game that is open. Whoever joined earlier wins.
    pub async fn play_round(&self, tournament: &Tournament) {
        for game in self.games_in_play(tournament).await {
            let is_seated = |it: &&Guest| game.players.iter().any(|player| player.id == it.id);
            self.win(&game, tournament.entrants.iter().find(is_seated).expect("a winner")).await;
        }
    }

    pub async fn points(&self, tournament: &Tournament) -> Vec<f64> {
        let shown = self.settled(tournament).await;
        let points = |who: &Guest| {
            let row = list(&shown["standings"]).iter().find(|row| row["player"]["id"] == who.id);
            row?["points"].as_f64()
        };
        tournament.entrants.iter().filter_map(points).collect()
    }

    /// A socket that has asked for its player's entries, and so makes them available for an arena.
    pub async fn watch_entries(&self, who: &Guest) -> Socket {
        let mut socket = self.socket(Some(who)).await;
        socket.send(json!({ "type": "watch_entries" })).await;
        socket
    }
}

impl Socket {
    /// Waits until its player's first entry has this step next, and returns the step.
    pub async fn until_step(&mut self, step: &str) -> Value {
        self.until(|it| it["entries"][0]["next"]["step"] == step).await["entries"][0]["next"].take()
    }
}
