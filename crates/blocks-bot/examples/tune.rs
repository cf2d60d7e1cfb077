//! Fits the bot's weights by self-play, starting from the present ones.
//!
//! Each trial nudges every weight up or down at random, and plays that bot against its mirror image,
//! from both sides of one seed. The weights then move a little towards the better one's. A win alone
//! says too little for that, so a trial is a bout of fixed length, scored in rows. At the end, the
//! mean of the later weights plays whole games against those that it started from.
//!
//!     cargo run --release -p plummet-blocks-bot --example tune -- TRIALS WIDTH

use plummet_blocks::{Batch, Dealer, Dealing, Field, Game, Garbage};
use plummet_blocks_bot::{Effort, Feature, Position, Search, Weights};
use plummet_replay::{Rng, Time};

const FEATURES: usize = Feature::ALL.len();
const PIECE_MS: u32 = 500;
const BOUT_PIECES: u32 = 150;
/// What topping out costs in a bout, in rows.
const LOSS_ROWS: f64 = 25.0;
/// How far each row of lead moves the weights, as a part of the nudge, at first and at last.
const RATES: [f64; 2] = [0.003, 0.001];
const CHECK_GAMES: u64 = 400;

fn main() {
    let argument = |index, default| {
        std::env::args().nth(index).map_or(default, |it| it.parse().expect("a whole number"))
    };
    let (trials, effort) = (argument(1, 6_000), Effort { width: argument(2, 10), depth: 6 });
    let tuned = tune(trials, effort);
    Feature::ALL.into_iter().for_each(|it| println!("{it:?} = {},", tuned[it]));
    let wins = (0..CHECK_GAMES).filter(|&seed| wins([tuned, Weights::TUNED], effort, seed)).count();
    println!("These win {wins} of {CHECK_GAMES} games against the present weights.");
}

fn tune(trials: usize, effort: Effort) -> Weights {
    let (start, mut rng) = (Weights::TUNED.0.map(f64::from), Rng::new(trials as u64));
    let (mut weights, mut mean) = (start, [0.0; FEATURES]);
    for trial in 0..trials {
        let nudges: [f64; FEATURES] = std::array::from_fn(|index| {
            (0.25 * start[index].abs() + least_nudge(Feature::ALL[index])) * rng.pick(&[-1.0, 1.0])
        });
        let [up, down] = [1.0, -1.0].map(|sign| {
            Weights(std::array::from_fn(|it| (weights[it] + sign * nudges[it]).round() as i32))
        });
        let seed = rng.next_u64();
        let lead = (bout([up, down], effort, seed) - bout([down, up], effort, seed)) / 2.0;
        let rate = RATES[0] + (RATES[1] - RATES[0]) * trial as f64 / trials as f64;
        weights.iter_mut().zip(nudges).for_each(|(weight, nudge)| *weight += rate * lead * nudge);
        let count = 1 + trial.saturating_sub(trials / 2);
        mean.iter_mut().zip(weights).for_each(|(mean, it)| *mean += (it - *mean) / count as f64);
        if trial % 500 == 0 {
            eprintln!("{trial} of {trials}: {:?}", weights.map(|it| it.round() as i32));
        }
    }
    Weights(mean.map(|it| it.round() as i32))
}

/// Features that come in large numbers need finer steps.
fn least_nudge(feature: Feature) -> f64 {
    use Feature::*;
    match feature {
        DeepCover | SquaredStep | Haste => 2.0,
        Height | Cover | Transition | Step | WellRow | OpenCombo | Attack => 6.0,
        _ => 25.0,
    }
}

/// The first side's lead in rows. A side that tops out pays for it, and carries on afresh.
fn bout(weights: [Weights; 2], effort: Effort, seed: u64) -> f64 {
    let (mut sides, mut lead) = (Side::pair(seed), 0.0);
    for piece in 0..BOUT_PIECES {
        for (side, sent) in exchange(&mut sides, weights, effort, piece).into_iter().enumerate() {
            lead += [1.0, -1.0][side] * sent.map_or(-LOSS_ROWS, f64::from);
            if sent.is_none() {
                (sides[side].position.field, sides[side].garbage) = Default::default();
            }
        }
    }
    lead + f64::from(sides[1].position.field.height() - sides[0].position.field.height())
}

/// Whether the first side outlasts the second.
fn wins(weights: [Weights; 2], effort: Effort, seed: u64) -> bool {
    let mut sides = Side::pair(seed);
    let mut turns = (0..).map(|piece| exchange(&mut sides, weights, effort, piece));
    turns.find(|sent| sent.contains(&None)).is_some_and(|[first, _]| first.is_some())
}

/// Plays a piece on each side.
fn exchange(
    sides: &mut [Side; 2],
    weights: [Weights; 2],
    effort: Effort,
    piece: u32,
) -> [Option<u8>; 2] {
    let now = Time::from_millis(piece * PIECE_MS);
    let sent = [0, 1].map(|side| sides[side].place(weights[side], effort, now));
    // An extra row now and then stands for a stronger opponent, and makes every game end.
    let extra = u8::from(piece.is_multiple_of(8)) * (1 + piece / 200) as u8;
    for (side, rows) in sides.iter_mut().zip([sent[1], sent[0]]) {
        side.receive(rows.unwrap_or(0), now);
        side.receive(extra, now);
    }
    sent
}

/// A board with no keys or clock, since those would cost as much as the thinking.
struct Side {
    position: Position,
    dealer: Dealer,
    garbage: Garbage,
    holes: Rng,
}

impl Side {
    fn pair(seed: u64) -> [Side; 2] {
        [1, 2].map(|holes| Side {
            position: Position::default(),
            dealer: Dealer::new(Dealing::Bag, Rng::new(seed)),
            garbage: Garbage::default(),
            holes: Rng::new(seed ^ holes),
        })
    }

    fn receive(&mut self, rows: u8, now: Time) {
        if rows > 0 {
            let hole = self.holes.below(Field::WIDTH as usize) as i8;
            self.garbage.receive(Batch { rows, ready_at: now + Time::from_millis(334), hole });
        }
    }

    /// Returns the rows sent, or nothing if this side has lost.
    fn place(&mut self, weights: Weights, effort: Effort, now: Time) -> Option<u8> {
        while self.position.queue.len() < 6 {
            self.position.queue.push(self.dealer.deal());
        }
        let best = *Search::new(&self.position, effort, weights).finished().ranking().first()?;
        let clear = self.position.play(best);
        let limit = if clear.rows == 0 { Game::RISE_LIMIT } else { 0 };
        let mut rising = self.garbage.take_ready(now, limit).into_iter();
        let has_room = rising.all(|batch| self.position.field.raise(batch.rows, batch.hole));
        let is_blocked = (3..7).any(|x| self.position.field.is_filled((x, 20)));
        (has_room && !is_blocked).then(|| self.garbage.counter(clear.attack()))
    }
}
