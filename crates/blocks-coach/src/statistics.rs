//! The figures of one game.

use plummet_blocks::{Mode, Spin};
use serde::Serialize;

use crate::history::{History, Turn};

/// A long game's pace is thinned to about this many points.
const MOST_PACE_POINTS: usize = 200;
const ULTRA_SPLIT_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Statistics {
    pub pieces: u32,
    pub elapsed_ms: u32,
    /// The rows that its clears send in versus, before any cancelling.
    pub attack: u32,
    pub pieces_per_second: f64,
    pub attack_per_minute: f64,
    pub attack_per_piece: f64,
    pub keys_per_piece: f64,
    /// The share of pieces that took no more presses than they needed, from 0 to 1.
    pub finesse: f64,
    /// Attack and cleared garbage rows, per hundred seconds.
    pub versus_score: f64,
    /// Only the kinds that occurred.
    pub clears: Vec<ClearCount>,
    pub perfect_clears: u32,
    /// Whether it is played to clear a number of rows soonest.
    pub is_race: bool,
    /// The game's progress over time.
    pub pace: Vec<Split>,
    /// A race's time at each quarter of its rows, and any other game's progress at set times.
    pub splits: Vec<Split>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct ClearCount {
    pub rows: u8,
    pub spin: Spin,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Split {
    pub elapsed_ms: u32,
    /// Lines in a Sprint, garbage rows in a Dig, attack in a match, and otherwise points.
    pub progress: u64,
}

impl Statistics {
    pub fn of(history: &History) -> Statistics {
        let (turns, elapsed_ms) = (&history.turns, history.end.elapsed_ms());
        let sum = |value: fn(&Turn) -> u32| turns.iter().map(value).sum::<u32>();
        let (pieces, attack) = (turns.len() as u32, sum(|turn| turn.attack));
        // Retro's own blocks are grey too.
        let garbage = if history.mode == Mode::Retro { 0 } else { sum(|it| it.garbage_cleared) };
        let per_second = |count: u32| ratio(count, elapsed_ms) * 1_000.0;
        let pace = pace(history);
        let thinning = pace.len().div_ceil(MOST_PACE_POINTS).max(1);
        Statistics {
            pieces,
            elapsed_ms,
            attack,
            pieces_per_second: per_second(pieces),
            attack_per_minute: per_second(attack) * 60.0,
            attack_per_piece: ratio(attack, pieces),
            keys_per_piece: ratio(sum(|turn| turn.keys), pieces),
            finesse: 1.0 - ratio(sum(|turn| turn.fault.is_some().into()), pieces),
            versus_score: per_second(attack + garbage) * 100.0,
            clears: clears(turns),
            perfect_clears: sum(|turn| turn.clear.is_some_and(|clear| clear.perfect).into()),
            is_race: is_race(history),
            splits: splits(history, &pace),
            pace: pace.rchunks(thinning).rev().filter_map(|run| run.last().copied()).collect(),
        }
    }
}

fn ratio(count: u32, per: u32) -> f64 {
    if per == 0 { 0.0 } else { f64::from(count) / f64::from(per) }
}

fn is_race(history: &History) -> bool {
    history.mode.rows_to_clear().is_some()
}

fn clears(turns: &[Turn]) -> Vec<ClearCount> {
    let kinds = [Spin::None, Spin::Mini, Spin::Full].map(|spin| (1..=4).map(move |it| (it, spin)));
    let count = |(rows, spin)| {
        let clears = turns.iter().filter_map(|turn| turn.clear);
        let count = clears.filter(|it| (it.rows, it.spin) == (rows, spin)).count() as u32;
        (count > 0).then_some(ClearCount { rows, spin, count })
    };
    kinds.into_iter().flatten().filter_map(count).collect()
}

/// A point for each piece that made progress, between the start and the end.
fn pace(history: &History) -> Vec<Split> {
    let mut points = vec![Split { elapsed_ms: 0, progress: 0 }];
    let afters = history.turns.iter().skip(1).map(|turn| &turn.before).chain([&history.end]);
    let mut progress = 0;
    for (turn, after) in history.turns.iter().zip(afters) {
        progress = match history.mode {
            Mode::Dig | Mode::Dig100 => progress + u64::from(turn.garbage_cleared),
            Mode::Versus | Mode::Duel => progress + u64::from(turn.attack),
            _ if is_race(history) => after.tally().lines.into(),
            _ => after.tally().score,
        };
        if points.last().is_some_and(|last| last.progress != progress) {
            points.push(Split { elapsed_ms: turn.elapsed_ms, progress });
        }
    }
    let end = Split { elapsed_ms: history.end.elapsed_ms(), progress };
    points.extend((points.last() != Some(&end)).then_some(end));
    points
}

fn splits(history: &History, pace: &[Split]) -> Vec<Split> {
    if let Some(rows) = history.mode.rows_to_clear() {
        let reached = |quarter: u32| {
            let progress = (rows * quarter).div_ceil(4).into();
            let point = pace.iter().find(|point| point.progress >= progress)?;
            Some(Split { progress, ..*point })
        };
        return (1..=4).filter_map(reached).collect();
    }
    // Ultra's quarters, and then ever further apart, so that an endless game has only a few.
    let times = [1, 2, 3, 4, 8, 20, 40, 120].map(|count| count * ULTRA_SPLIT_MS).into_iter();
    let at = |elapsed_ms| {
        let point = pace.iter().rfind(|point| point.elapsed_ms <= elapsed_ms)?;
        Some(Split { elapsed_ms, ..*point })
    };
    times.filter(|&time| time <= history.end.elapsed_ms()).filter_map(at).collect()
}
