//! A tournament with a clock, which opens its games as a server would.

use std::collections::HashSet;

use plummet_tournament::{
    Circumstances, Event, Format, GameResult, Moment, Refusal, Rules, Tournament,
};

pub struct Played {
    pub state: Tournament,
    pub log: Vec<(Event, Moment)>,
    pub now: Moment,
    pub absent: HashSet<String>,
    pub has_organiser: bool,
    /// Each game in play, with its players in the order in which they move.
    pub games: Vec<(String, [String; 2])>,
}

pub fn rules(format: Format, change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Rules::usual(format);
    rules.break_s = 0;
    change(&mut rules);
    rules
}

pub fn won(winner: &str) -> GameResult {
    GameResult::Won { winner: winner.to_owned(), by_no_show: false }
}

impl Played {
    /// The players are seeded in the order given.
    pub fn started(rules: Rules, players: impl IntoIterator<Item = impl ToString>) -> Played {
        let (log, now, absent, games) = Default::default();
        let mut played = Played {
            state: Tournament::new(rules, 0),
            log,
            now,
            absent,
            has_organiser: true,
            games,
        };
        for player in players {
            played.join(&player.to_string()).expect("a place");
        }
        played.ask(Tournament::start).expect("a start");
        played
    }

    pub fn join(&mut self, player: &str) -> Result<(), Refusal> {
        self.ask(|it| it.join(player, 1500, None))
    }

    pub fn ask(
        &mut self,
        request: impl FnOnce(&Tournament) -> Result<Vec<Event>, Refusal>,
    ) -> Result<(), Refusal> {
        self.add(request(&self.state)?);
        self.pass(0);
        Ok(())
    }

    fn add(&mut self, events: Vec<Event>) {
        self.state.apply_all(&events, self.now).expect("events that fit");
        self.log.extend(events.into_iter().map(|event| (event, self.now)));
    }

    pub fn pass(&mut self, millis: i64) {
        self.now = Moment { uptime: self.now.uptime + millis, wall: self.now.wall + millis };
        loop {
            let is_present = |player: &str| !self.absent.contains(player);
            let mut known = Circumstances::all_present(self.now);
            (known.is_present, known.has_organiser) = (&is_present, self.has_organiser);
            match self.state.next_events(&known) {
                events if events.is_empty() => break,
                events => self.add(events),
            }
        }
        let mut opened = Vec::new();
        for ready in self.state.ready_games(self.now.uptime) {
            let game = format!("game {}", self.log.len() + opened.len());
            self.games.push((game.clone(), ready.players.map(str::to_owned)));
            opened.push(Event::GameOpened { pairing: ready.pairing, game });
        }
        self.add(opened);
        let in_play: HashSet<_> =
            self.state.undecided().filter_map(|(_, it)| it.game_in_play()).collect();
        self.games.retain(|(game, _)| in_play.contains(game.as_str()));
    }

    /// Ends the game that `player` is in.
    pub fn end(&mut self, player: &str, result: GameResult) {
        let (game, _) = self
            .games
            .iter()
            .find(|(_, players)| players.iter().any(|it| it == player))
            .expect("a game")
            .clone();
        self.add(Vec::from_iter(self.state.game_ended(&game, result.clone(), self.now.uptime)));
        assert_eq!(self.state.game_ended(&game, result, self.now.uptime), None, "it counted twice");
        self.pass(0);
    }

    /// Each letter is a player who wins their game.
    pub fn win(&mut self, winners: &str) {
        winners.chars().map(String::from).for_each(|winner| self.end(&winner, won(&winner)));
    }

    /// The games in play, such as "ac bd".
    pub fn boards(&self) -> String {
        self.games.iter().map(|(_, players)| players.concat()).collect::<Vec<_>>().join(" ")
    }

    /// Such as "a2 b0.5", best first.
    pub fn table(&self) -> String {
        let standings = self.state.standings().into_iter();
        let rows = standings.map(|it| {
            format!("{}{}", self.state.entrants[it.entrant].player, f64::from(it.half_points) / 2.0)
        });
        rows.collect::<Vec<_>>().join(" ")
    }
}
