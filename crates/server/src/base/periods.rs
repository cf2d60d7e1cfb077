//! The spans of days over which leaderboards are kept.

use std::ops::RangeInclusive;

use plummet_protocol::Period;
use plummet_store::Day;

/// The daily challenge's board. Every other is named for its mode.
pub const DAILY: &str = "daily";

/// One day's challenge cannot be compared with another's.
pub fn periods(board: &str) -> &'static [Period] {
    if board == DAILY { &[Period::Today] } else { &[Period::Today, Period::Week, Period::All] }
}

/// The stored name of the period that holds a day. Day 0 was a Thursday.
pub fn key(period: Period, day: Day) -> String {
    match period {
        Period::Today => format!("day {day}"),
        Period::Week => format!("week {}", (day + 3).div_euclid(7)),
        Period::All => "all".to_owned(),
    }
}

/// All the days of the period that holds a day.
pub fn days(period: Period, day: Day) -> RangeInclusive<Day> {
    let monday = day - (day + 3).rem_euclid(7);
    match period {
        Period::Today => day..=day,
        Period::Week => monday..=monday + 6,
        Period::All => Day::MIN..=Day::MAX,
    }
}
