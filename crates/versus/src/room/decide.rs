//! What players may do, and when.

use plummet_room::{AWAY_AFTER, CLAIM_AFTER, Millis, Player, RematchStep, Status, Wish};
use serde::{Deserialize, Serialize};

use super::setup::{check_handicap, check_teams, has_two_sides};
use super::{Ending, Event, Match, RETURN_WITHIN, Refusal, Seat, bot_names};
use crate::{Arena, Level, MatchResult, RuleChoice};

/// Sockets that fail at one moment are found out within this long of each other.
const TOGETHER: Millis = 4_000;
/// Every command reads all of a room's events, so those that can be repeated have a limit.
const MOST_EVENTS: usize = 200;
const MOST_EVENTS_PER_SEAT: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts", rename = "VersusAction"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = VersusAction))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Action {
    AddBot {
        level: Level,
    },
    RemoveBot {
        seat: usize,
    },
    Start,
    /// Gives up a seat before the start. The last person to leave closes the room.
    Leave,
    Forfeit,
    OfferRematch,
    AcceptRematch,
    DeclineRematch,
    /// Takes another person's seat away before the start.
    RemovePlayer {
        seat: usize,
        /// The match's `seq` as the caller saw it. Seats move up when one is freed, so this is
        /// refused if that has happened since.
        seq: usize,
    },
    /// This and those below are for the host, before the start. `actions` does not list them.
    SetRules {
        rules: RuleChoice,
    },
    /// Deals the seats out among 2 to 4 teams, or with 0 has each play alone.
    SetTeams {
        teams: u8,
    },
    /// Anyone may choose their own. `seq` is as for `remove_player`.
    SetTeam {
        seat: usize,
        team: u8,
        seq: usize,
    },
    /// The percentage of the garbage aimed at a seat that it takes, from 10 to 200.
    SetHandicap {
        seat: usize,
        percent: u16,
        seq: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Join,
    Act(Action),
    /// Shows the player's present name.
    Rename,
}

/// What only the caller can know.
#[derive(Clone, Debug)]
pub struct Circumstances {
    /// By seat, how long each player has been away.
    pub away: Vec<Millis>,
    /// The id that a rematch or a new bot would have.
    pub next_id: String,
}

type Decision = Result<Vec<Event>, Refusal>;

impl Match {
    /// The events that a command causes: none, if it repeats one that has already succeeded.
    pub fn decide(&self, player: &Player, command: Command, known: &Circumstances) -> Decision {
        match (command, self.seat_of(&player.id)) {
            (Command::Join, Some(_)) => Ok(Vec::new()),
            (Command::Join, None) if self.removed.contains(&player.id) => Err(Refusal::Removed),
            (Command::Join, None) => self.seat(player.clone(), None),
            (_, None) => Err(Refusal::NotSeated),
            (Command::Rename, Some(seat)) if self.seats[seat].player == *player => Ok(Vec::new()),
            (Command::Rename, _) => Ok(vec![Event::Renamed { player: player.clone() }]),
            (Command::Act(action), Some(seat)) => self.decide_action(seat, action, known),
        }
    }

    /// The actions of the person in `seat` that would succeed and change something.
    pub fn permitted_actions(&self, seat: usize, known: &Circumstances) -> Vec<Action> {
        use Action::*;
        let has_declined = self.rematch_offers.has_declined(seat);
        let is_permitted = |&action: &Action| match (action, self.rematch_offer) {
            // Either would succeed as the other, so only the one that fits is listed.
            (OfferRematch, Some(offerer)) if offerer != seat && !has_declined => false,
            (AcceptRematch, offer) if offer.is_none_or(|offerer| offerer == seat) => false,
            _ => self.decide_action(seat, action, known).is_ok_and(|events| !events.is_empty()),
        };
        let removals = (0..self.seats.len())
            .flat_map(|seat| [RemoveBot { seat }, RemovePlayer { seat, seq: self.events }]);
        let plain = [Start, Leave, Forfeit, OfferRematch, AcceptRematch, DeclineRematch];
        let additions = Level::all().map(|level| AddBot { level });
        plain.into_iter().chain(additions).chain(removals).filter(is_permitted).collect()
    }

    /// Frees the seats of those who have been away too long, or in play takes them out.
    pub fn absences(&self, away: &[Millis]) -> Vec<Event> {
        match self.status() {
            Status::Waiting => self.freed_seats(away),
            Status::Playing => self.dropped_players(away),
            Status::Finished => Vec::new(),
        }
    }

    /// A host may be in another app, sending the link, so their seat goes only if someone waits.
    fn freed_seats(&self, away: &[Millis]) -> Vec<Event> {
        let is_anyone_waiting = self.people().any(|seat| away[seat] < AWAY_AFTER);
        let is_gone = |&seat: &usize| match self.host() == Some(seat) {
            true => is_anyone_waiting && away[seat] >= CLAIM_AFTER,
            false => away[seat] >= AWAY_AFTER,
        };
        (0..self.seats.len()).rev().filter(is_gone).map(|seat| Event::Unseated { seat }).collect()
    }

    fn dropped_players(&self, away: &[Millis]) -> Vec<Event> {
        let staying: Vec<_> = self.people().filter(|&it| self.seats[it].left.is_none()).collect();
        let gone = staying.iter().filter(|&&seat| away[seat] >= RETURN_WITHIN);
        // When all drop together, the fault is more likely the network's than anyone's.
        let spans = staying.iter().map(|&seat| away[seat]);
        let (least, most) = (spans.clone().min().unwrap_or(0), spans.max().unwrap_or(0));
        let is_deserted = staying.len() > 1 && least > 0 && most - least <= TOGETHER;
        if is_deserted && least >= RETURN_WITHIN {
            vec![Event::without_result(Ending::Void)]
        } else if is_deserted {
            Vec::new()
        } else {
            gone.map(|&seat| Event::Withdrew { seat, ending: Ending::Abandoned }).collect()
        }
    }

    /// The end, if the arena's match is over.
    pub fn conclusion(&self, arena: &Arena) -> Option<Event> {
        let MatchResult { ending, winner, wins, .. } = arena.result()?;
        (self.status() == Status::Playing).then_some(Event::Ended { ending, winner, wins })
    }

    fn decide_action(&self, seat: usize, action: Action, known: &Circumstances) -> Decision {
        let as_host = || match self.host() {
            Some(host) if host != seat && known.away[host] < CLAIM_AFTER => Err(Refusal::NotHost),
            _ => self.require(Status::Waiting),
        };
        match action {
            Action::AddBot { level } => {
                as_host()?;
                let is_free = |name: &String| self.seats.iter().all(|it| it.player.name != *name);
                let name = bot_names(level).find(is_free).ok_or(Refusal::RoomFull)?;
                self.seat(Player { id: known.next_id.clone(), name }, Some(level))
            }
            Action::RemoveBot { seat } => {
                as_host()?;
                self.seats.get(seat).and_then(|it| it.level).ok_or(Refusal::NoSuchBot)?;
                Ok(vec![Event::Unseated { seat }])
            }
            Action::RemovePlayer { seat: other, seq } => {
                as_host()?;
                let is_other_person = other != seat && self.people().any(|it| it == other);
                if !is_other_person || seq < self.last_unseating {
                    return Err(Refusal::NoSuchPlayer);
                }
                // Someone who was only in the way by being absent is welcome back.
                Ok(vec![match known.away[other] {
                    0 => Event::Removed { seat: other },
                    _ => Event::Unseated { seat: other },
                }])
            }
            Action::SetRules { rules } => {
                as_host()?;
                let rules = rules.settle(self.terms.game)?;
                self.choose(rules == self.rules(), Event::RulesChosen { rules })
            }
            Action::SetTeams { teams } => {
                as_host().and(check_teams(teams))?;
                self.choose(teams == self.teams, Event::TeamsChosen { teams })
            }
            Action::SetTeam { seat: other, team, seq } => {
                if other == seat { self.require(Status::Waiting) } else { as_host() }?;
                if team >= self.teams {
                    return Err(Refusal::NoSuchTeam);
                }
                let is_so = self.seat_as_of(other, seq)?.team == Some(team);
                self.choose(is_so, Event::TeamChosen { seat: other, team })
            }
            Action::SetHandicap { seat, percent, seq } => {
                as_host().and(check_handicap(percent))?;
                let is_so = self.seat_as_of(seat, seq)?.handicap == percent;
                self.choose(is_so, Event::HandicapChosen { seat, percent })
            }
            Action::Start if self.status() == Status::Playing => Ok(Vec::new()),
            Action::Start => as_host().and_then(|()| self.decide_start(&known.away)),
            Action::Leave => {
                self.require(Status::Waiting)?;
                let is_last = self.people().count() == 1;
                Ok(vec![if is_last {
                    Event::without_result(Ending::Aborted)
                } else {
                    Event::Unseated { seat }
                }])
            }
            Action::Forfeit if self.seats[seat].left.is_some() => Ok(Vec::new()),
            Action::Forfeit => {
                self.require(Status::Playing)?;
                Ok(vec![Event::Withdrew { seat, ending: Ending::Forfeit }])
            }
            Action::OfferRematch => self.decide_rematch(seat, Wish::Offer, known),
            Action::AcceptRematch => self.decide_rematch(seat, Wish::Accept, known),
            Action::DeclineRematch => self.decide_rematch(seat, Wish::Decline, known),
        }
    }

    fn most_events(&self) -> usize {
        MOST_EVENTS.max(MOST_EVENTS_PER_SEAT * self.terms.seats)
    }

    fn seat_as_of(&self, seat: usize, seq: usize) -> Result<&Seat, Refusal> {
        self.seats.get(seat).filter(|_| seq >= self.last_unseating).ok_or(Refusal::NoSuchPlayer)
    }

    /// Choices may use half of the room's events, so that they never keep anyone from a seat.
    fn choose(&self, is_so_already: bool, choice: Event) -> Decision {
        match is_so_already {
            true => Ok(Vec::new()),
            false if self.terms.rated => Err(Refusal::Rated),
            false if self.events >= self.most_events() / 2 => Err(Refusal::TooManyChanges),
            false => Ok(vec![choice]),
        }
    }

    fn seat(&self, player: Player, level: Option<Level>) -> Decision {
        match self.status() {
            Status::Finished => Err(Refusal::Finished),
            _ if self.events >= self.most_events() => Err(Refusal::TooManyChanges),
            Status::Waiting if self.seats.len() < self.terms.seats => {
                Ok(vec![Event::Seated { player, level, rating: None }])
            }
            _ => Err(Refusal::RoomFull),
        }
    }

    /// Those who have gone lose their seats, so that nobody waits for them.
    fn decide_start(&self, away: &[Millis]) -> Decision {
        let gone = (0..self.seats.len()).rev().filter(|&seat| away[seat] >= RETURN_WITHIN);
        if self.seats.len() - gone.clone().count() < 2 {
            return Err(Refusal::NoOpponent);
        }
        let here = self.seats.iter().zip(away).filter(|&(_, &away)| away < RETURN_WITHIN);
        if !has_two_sides(here.map(|(seat, _)| seat)) {
            return Err(Refusal::OneTeam);
        }
        Ok(gone.map(|seat| Event::Unseated { seat }).chain([Event::Started]).collect())
    }

    fn decide_rematch(&self, seat: usize, wish: Wish, known: &Circumstances) -> Decision {
        self.require(Status::Finished)?;
        if self.ending == Some(Ending::Closed) {
            return Err(Refusal::Finished);
        }
        if !self.has_started {
            return Err(Refusal::NotStarted);
        }
        if wish == Wish::Offer && self.events >= 2 * self.most_events() {
            return Err(Refusal::TooManyChanges);
        }
        let seats = self.seats.iter().zip(&known.away);
        let away: Vec<_> =
            seats.map(|(seat, &away)| seat.level.is_none().then_some(away)).collect();
        let step = self.rematch_offers.decide(seat, wish, &away)?;
        let (offered, started) =
            (Event::RematchOffered { seat }, Event::RematchStarted { game: known.next_id.clone() });
        Ok(match step {
            None => Vec::new(),
            Some(RematchStep::Offered) => vec![offered],
            Some(RematchStep::Declined) => vec![Event::RematchDeclined { seat }],
            // An offer takes back a refusal, which would otherwise leave its maker out.
            Some(RematchStep::Agreed) if self.rematch_offers.has_declined(seat) => {
                vec![offered, started]
            }
            Some(RematchStep::Agreed) => vec![started],
        })
    }

    fn require(&self, wanted: Status) -> Result<(), Refusal> {
        match (self.status(), wanted) {
            (status, _) if status == wanted => Ok(()),
            (_, Status::Finished) => Err(Refusal::NotFinished),
            (Status::Waiting, _) => Err(Refusal::NotStarted),
            (Status::Playing, _) => Err(Refusal::Started),
            (Status::Finished, _) => Err(Refusal::Finished),
        }
    }
}
