//! One round: its boards, the garbage between them, and who is still alive.

mod saved;
mod targets;

use plummet_replay::{ReplayError, Rng};
use plummet_room::Millis;

pub(super) use self::saved::SavedRound;
use super::Conditions;
use super::board::{AnyBoard, new_board};
use crate::result::{Scoreboard, places, round_outcome};
use crate::{Attack, BoardProgress, Cause, RoundReplay, Stretch, Targeting};

/// How far a board may be behind the clock, and ahead of it.
const MAX_LAG_MS: u32 = 2_000;
const MAX_LEAD_MS: u32 = 250;
/// In overtime everyone is sent a volley of garbage at intervals, and the volleys grow.
const OVERTIME_FROM_MS: u32 = 5 * 60_000;
const VOLLEY_GAP_MS: u32 = 4_000;
const VOLLEYS_PER_EXTRA_ROW: u8 = 3;
/// In fast-forward, each tick puts the clock this far ahead of the slowest board. That limits the
/// bots' work for each tick, and is less than `MAX_LAG_MS` so that it makes no board late.
const FAST_FORWARD_STEP_MS: u32 = 1_500;
/// Short enough that every step of fast-forward has a volley.
const FAST_FORWARD_VOLLEY_GAP_MS: u32 = 1_000;

pub(super) struct Round {
    pub seed: u64,
    pub seats: Vec<Seat>,
    pub attacks: Vec<Attack>,
    pub decision: Option<Decision>,
    /// When the round's clock was 0. Fast-forward moves it earlier.
    pub began: Millis,
    next_volley: u32,
    volleys: u8,
    /// By seat, or empty if each plays alone.
    teams: Vec<u8>,
    /// For random targets.
    draws: Rng,
    last_review: u32,
}

pub(super) struct Seat {
    pub board: Box<dyn AnyBoard>,
    /// Rises whenever the arena overrules its player's copy of the board.
    pub epoch: u32,
    pub cause: Option<Cause>,
    is_withdrawn: bool,
    targeting: Targeting,
    /// Where its next attack will go.
    pub target: Option<usize>,
    last_target: usize,
    last_attacker: Option<usize>,
    /// The percentage of the garbage aimed at it that it takes.
    handicap: u16,
    /// Hundredths of a row that its handicap has left over.
    carried: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub winner: Option<usize>,
    pub at: Millis,
}

impl Seat {
    fn new(number: usize, board: Box<dyn AnyBoard>, conditions: &Conditions) -> Seat {
        Seat {
            board,
            epoch: 0,
            cause: None,
            is_withdrawn: false,
            targeting: conditions.targetings[number],
            target: None,
            last_target: number,
            last_attacker: None,
            handicap: conditions.handicaps[number],
            carried: 0,
        }
    }

    /// How much of an attack it takes.
    fn share_of(&mut self, rows: u8) -> u8 {
        let hundredths = u32::from(rows) * u32::from(self.handicap) + self.carried;
        self.carried = hundredths % 100;
        u8::try_from(hundredths / 100).unwrap_or(u8::MAX)
    }

    fn hand_back(&mut self, cause: Cause) {
        (self.epoch, self.cause) = (self.epoch + 1, Some(cause));
    }
}

impl Round {
    pub fn new(conditions: &Conditions, seed: u64, scoreboard: &Scoreboard, now: Millis) -> Round {
        let seats = (0..scoreboard.seats).map(|seat| Seat {
            is_withdrawn: scoreboard.has_left(seat),
            ..Seat::new(seat, new_board(conditions.game, seed, &conditions.rules), conditions)
        });
        let mut round = Round {
            seed,
            seats: seats.collect(),
            attacks: Vec::new(),
            decision: None,
            began: now,
            next_volley: OVERTIME_FROM_MS,
            volleys: 0,
            teams: scoreboard.teams.clone(),
            draws: Rng::new(seed).fork(),
            last_review: 0,
        };
        round.retarget_all(true);
        round
    }

    pub fn clock(&self, now: Millis) -> u32 {
        (now - self.began).clamp(0, plummet_replay::MAX_MILLIS.into()) as u32
    }

    /// The clock, or the time on this seat's board if that is ahead of it.
    pub fn time_of(&self, seat: usize, now: Millis) -> u32 {
        self.clock(now).max(self.seats[seat].board.until())
    }

    /// The game time of the longest board.
    pub fn duration_ms(&self) -> u32 {
        self.seats.iter().map(|seat| seat.board.until()).max().unwrap_or(0)
    }

    pub fn is_out(&self, seat: usize) -> bool {
        self.seats[seat].is_withdrawn || self.seats[seat].board.ended_at().is_some()
    }

    pub fn places(&self) -> Vec<Option<usize>> {
        let out_at = |Seat { board, is_withdrawn, .. }: &Seat| {
            board.ended_at().or(is_withdrawn.then(|| board.until()))
        };
        places(&Vec::from_iter(self.seats.iter().map(out_at)), self.decision.is_some())
    }

    /// By seat. With two there is nothing to tell, and it is empty.
    pub fn knocked_out_by(&self) -> Vec<Option<usize>> {
        let seats = self.seats.iter().filter(|_| self.seats.len() > 2);
        seats.map(|seat| seat.board.ended_at().and(seat.last_attacker)).collect()
    }

    pub fn is_in_overtime(&self) -> bool {
        self.volleys > 0
    }

    pub fn play(&mut self, seat: usize, epoch: u32, stretch: &Stretch, now: Millis) {
        if self.is_out(seat) || epoch != self.seats[seat].epoch {
            return;
        }
        let clock = self.clock(now);
        let verdict = match stretch.until {
            until if until > clock + MAX_LEAD_MS => Err(Cause::TooFast),
            _ => self.seats[seat].board.accept(stretch),
        };
        match verdict {
            Ok(()) => self.send_attacks(seat, clock),
            Err(cause) => self.take_over(seat, cause, clock),
        }
        self.decide(now);
    }

    /// Returns whether anything happened.
    pub fn tick(&mut self, now: Millis, is_fast_forward: bool) -> bool {
        if is_fast_forward {
            self.skip_ahead(now);
            self.start_overtime(now);
        }
        let (clock, mut late) = (self.clock(now), self.alive());
        late.retain(|&seat| self.seats[seat].board.until() + MAX_LAG_MS < clock);
        late.iter().for_each(|&seat| self.take_over(seat, Cause::Late, clock));
        let is_volley = clock >= self.next_volley;
        if is_volley {
            let rows = 1 + self.volleys / VOLLEYS_PER_EXTRA_ROW;
            self.alive().into_iter().for_each(|to| self.send(None, to, rows, clock));
            let gap = if is_fast_forward { FAST_FORWARD_VOLLEY_GAP_MS } else { VOLLEY_GAP_MS };
            (self.volleys, self.next_volley) = (self.volleys.saturating_add(1), clock + gap);
        }
        let has_new_targets = self.review_targets(clock);
        self.decide(now);
        is_fast_forward || is_volley || has_new_targets || !late.is_empty()
    }

    /// If the match ends with these players' leaving, the round does too, with or without a winner.
    pub fn withdraw(&mut self, seats: &[usize], ends_match: bool, now: Millis) {
        for &seat in seats {
            self.seats[seat].is_withdrawn = true;
            self.seats[seat].hand_back(Cause::Stopped);
        }
        self.retarget_all(false);
        self.decide(now);
        if ends_match && self.decision.is_none() {
            self.end(None, now);
        }
    }

    pub fn start_overtime(&mut self, now: Millis) {
        if !self.is_in_overtime() {
            self.next_volley = self.next_volley.min(self.clock(now));
        }
    }

    pub fn replay(&self) -> Result<RoundReplay, ReplayError> {
        let boards = self.seats.iter().map(|seat| seat.board.replay()).collect::<Result<_, _>>()?;
        Ok(RoundReplay { winner: self.decision.and_then(|decision| decision.winner), boards })
    }

    fn alive(&self) -> Vec<usize> {
        (0..self.seats.len()).filter(|&seat| !self.is_out(seat)).collect()
    }

    fn skip_ahead(&mut self, now: Millis) {
        let slowest = self.alive().into_iter().map(|seat| self.seats[seat].board.until()).min();
        let target = slowest.unwrap_or(0) + FAST_FORWARD_STEP_MS;
        self.began -= Millis::from(target.saturating_sub(self.clock(now)));
    }

    /// Plays the board up to the clock without its player, and sends them the result.
    fn take_over(&mut self, seat: usize, cause: Cause, clock: u32) {
        self.seats[seat].board.play_idle(clock);
        self.seats[seat].hand_back(cause);
        self.send_attacks(seat, clock);
    }

    fn send_attacks(&mut self, from: usize, clock: u32) {
        for rows in self.seats[from].board.take_attacks() {
            let Some(to) = self.seats[from].target else { break };
            self.seats[from].last_target = to;
            if let rows @ 1.. = self.seats[to].share_of(rows) {
                self.send(Some(from), to, rows, clock);
            }
            if !self.is_out(from) {
                self.retarget(from, false);
            }
        }
        if self.is_out(from) {
            self.retarget_all(false);
        }
    }

    fn send(&mut self, from: Option<usize>, to: usize, rows: u8, clock: u32) {
        let seat = &mut self.seats[to];
        seat.board.owe(rows, clock);
        seat.last_attacker = from.or(seat.last_attacker);
        self.attacks.push(Attack { from, to, rows });
    }

    fn decide(&mut self, now: Millis) {
        let staying = self.seats.iter().enumerate().filter(|(_, seat)| !seat.is_withdrawn);
        let boards = staying.map(|(seat, Seat { board, .. })| {
            (seat, BoardProgress { duration_ms: board.until(), ended_at: board.ended_at() })
        });
        if let Some(winner) = round_outcome(boards, &self.teams) {
            self.end(winner, now);
        }
    }

    fn end(&mut self, winner: Option<usize>, now: Millis) {
        self.decision = Some(Decision { winner, at: now });
        self.seats.iter_mut().for_each(|seat| seat.hand_back(Cause::Stopped));
    }
}
