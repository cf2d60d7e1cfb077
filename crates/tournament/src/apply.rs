//! Taking in events.

use std::cmp::{Ordering, Reverse};

use plummet_room::Millis;

use crate::event::{Event, GameResult, Moment, Outcome};
use crate::rules::Format;
use crate::state::{Entrant, EntrantStatus, Game, Pairing, Tournament, Try};

/// A knockout's pairing that is still level after this many extra games goes to the higher seed.
const MOST_PLAY_OFFS: u32 = 4;
/// How often a void game is played again.
const MOST_REPLAYS: u32 = 2;

impl Tournament {
    /// Returns `None` at an event that this tournament could not have given.
    pub fn apply_all(&mut self, events: &[Event], at: Moment) -> Option<()> {
        events.iter().try_for_each(|event| self.apply(event, at))
    }

    /// Returns `None` for an event that this tournament could not have given.
    pub fn apply(&mut self, event: &Event, at: Moment) -> Option<()> {
        let now = at.uptime;
        match event {
            &Event::Joined { ref player, rating, team } => {
                self.add_entrant(player, rating, team, now)
            }
            Event::Withdrew { player } => self.set_status(player, EntrantStatus::Paused)?,
            Event::Returned { player } => {
                self.set_status(player, EntrantStatus::Active)?;
                self.entrant_mut(player)?.free_since = now;
            }
            Event::Removed { player } => {
                self.set_status(player, EntrantStatus::Removed)?;
                self.barred.insert(player.clone());
            }
            &Event::Scheduled { at } => self.starts_at = at,
            Event::Started => self.seed(now),
            &Event::Held { held } => self.set_held(held, now),
            Event::Paired { round, pairs } => {
                self.round = *round;
                pairs
                    .iter()
                    .try_for_each(|&(first, second)| self.add_pairing(first, second, now))?;
            }
            Event::GameOpened { pairing, game } => {
                self.pairings
                    .get_mut(*pairing)?
                    .games
                    .push(Game { id: game.clone(), result: None });
                self.in_play.insert(game.clone(), *pairing);
            }
            Event::GameEnded { game, result } => self.end_game(game, result, now)?,
            &Event::Decided { pairing, outcome, by_organiser } => {
                self.pairings.get_mut(pairing)?.was_corrected = by_organiser;
                self.decide(pairing, outcome, now);
            }
            Event::TryBegan { player, run } => {
                self.entrant_mut(player)?.tries.push(Try {
                    run: run.clone(),
                    began: at,
                    score: None,
                    is_over: false,
                });
            }
            &Event::TryScored { ref player, score, is_over } => {
                let latest = self.entrant_mut(player)?.tries.last_mut()?;
                (latest.score, latest.is_over) = (Some(score), is_over);
            }
            &Event::Finished { ending } => {
                for pairing in self.undecided.clone() {
                    self.decide(pairing, Outcome::NoResult, now);
                }
                (self.finished, self.held_since) = (Some((ending, now)), None);
            }
            Event::Renamed { .. } => {}
            Event::Repeated { next } => self.repeated_as = Some(next.clone()),
        }
        Some(())
    }

    fn entrant_mut(&mut self, player: &str) -> Option<&mut Entrant> {
        self.entrants.get_mut(*self.numbers.get(player)?)
    }

    fn add_entrant(&mut self, player: &str, rating: i32, team: Option<usize>, now: Millis) {
        self.numbers.insert(player.to_owned(), self.entrants.len());
        self.entrants.push(Entrant {
            player: player.to_owned(),
            rating,
            team,
            status: EntrantStatus::Active,
            is_late: self.rules.format == Format::Swiss && self.round > 0,
            pairings: Vec::new(),
            tries: Vec::new(),
            free_since: now,
        });
    }

    fn set_status(&mut self, player: &str, status: EntrantStatus) -> Option<()> {
        self.entrant_mut(player)?.status = status;
        if self.opens_at.is_none() {
            self.entrants.retain(|entrant| entrant.status == EntrantStatus::Active);
            self.renumber();
        }
        Some(())
    }

    fn renumber(&mut self) {
        self.numbers =
            self.entrants.iter().zip(0..).map(|(it, number)| (it.player.clone(), number)).collect();
    }

    fn seed(&mut self, now: Millis) {
        self.entrants.sort_by_key(|entrant| Reverse(entrant.rating));
        self.renumber();
        self.starters = self.entrants.len();
        self.break_ends_at = now + self.rules.countdown();
        self.opens_at = Some(self.break_ends_at);
    }

    fn set_held(&mut self, held: bool, now: Millis) {
        self.held_since = held.then_some(now);
        if !held {
            self.break_ends_at = self.break_ends_at.max(now + self.rules.short_break());
        }
    }

    fn add_pairing(&mut self, first: usize, second: Option<usize>, now: Millis) -> Option<()> {
        let (number, round) = (self.pairings.len(), self.round);
        let pairing = Pairing {
            round,
            first,
            second,
            games: Vec::new(),
            outcome: None,
            was_corrected: false,
            ready_at: now,
        };
        for side in pairing.sides() {
            self.entrants.get_mut(side)?.pairings.push(number);
        }
        self.pairings.push(pairing);
        self.undecided.insert(number);
        if second.is_none() {
            self.decide(number, Outcome::Bye, now);
        }
        Some(())
    }

    fn end_game(&mut self, game: &str, result: &GameResult, now: Millis) -> Option<()> {
        let number = self.in_play.remove(game)?;
        let pairing = &mut self.pairings[number];
        pairing.games.last_mut()?.result = Some(result.clone());
        pairing.ready_at = now + self.rules.short_break();
        for side in pairing.sides() {
            let entrant = &mut self.entrants[side];
            let has_stayed_away = match result {
                GameResult::Won { winner, by_no_show } => *by_no_show && *winner != entrant.player,
                result => *result == GameResult::Deserted,
            };
            if has_stayed_away && entrant.status == EntrantStatus::Active {
                entrant.status = EntrantStatus::Paused;
            }
        }
        if let Some(outcome) = self.outcome_of_games(&self.pairings[number], result) {
            self.decide(number, outcome, now);
        }
        Some(())
    }

    /// Returns `None` if the pairing needs another game.
    fn outcome_of_games(&self, pairing: &Pairing, last: &GameResult) -> Option<Outcome> {
        let (format, played) = (self.rules.format, pairing.games_played());
        let may_replay =
            format != Format::Arena && pairing.games.len() as u32 - played <= MOST_REPLAYS;
        match last {
            GameResult::Void if may_replay => None,
            GameResult::Void | GameResult::Deserted | GameResult::Closed => {
                Some(self.without_play(pairing))
            }
            _ if format == Format::Knockout => {
                let (wins, best_of) = (self.games_won(pairing), self.rules.best_of);
                let is_settled = wins[0].abs_diff(wins[1]) > best_of.saturating_sub(played)
                    || played >= best_of + MOST_PLAY_OFFS;
                is_settled.then(|| self.without_play(pairing))
            }
            GameResult::Won { winner, .. } => self.number_of(winner).map(Outcome::Won),
            &GameResult::Drawn { is_short } if is_short && format == Format::Arena => {
                Some(Outcome::ShortDraw)
            }
            GameResult::Drawn { .. } => Some(Outcome::Drawn),
        }
    }

    /// The outcome of a pairing that is to have no more games. A knockout's must have a winner:
    /// whoever leads, or else the higher seed.
    pub(crate) fn without_play(&self, pairing: &Pairing) -> Outcome {
        let (Format::Knockout, Some(second)) = (self.rules.format, pairing.second) else {
            return Outcome::NoResult;
        };
        let wins = self.games_won(pairing);
        Outcome::Won(match wins[0].cmp(&wins[1]) {
            Ordering::Greater => pairing.first,
            Ordering::Less => second,
            Ordering::Equal => pairing.first.min(second),
        })
    }

    fn decide(&mut self, number: usize, outcome: Outcome, now: Millis) {
        let pairing = &mut self.pairings[number];
        pairing.game_in_play().and_then(|game| self.in_play.remove(game));
        pairing.outcome = Some(outcome);
        if self.undecided.remove(&number) {
            pairing.sides().for_each(|side| self.entrants[side].free_since = now);
            self.break_ends_at = now + self.rules.round_break();
        }
    }
}
