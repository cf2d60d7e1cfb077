//! Which leaderboards there are, and where players stand on them.

use std::ops::RangeInclusive;

use plummet_protocol::{
    CheckedRun, Leaderboard, Period, ProblemCode, Rank, SoloRecord, Standing, ranked_modes,
};
use plummet_replay::SoloGame;
use plummet_store::{Day, StoredRun, Table};

use super::show;
use crate::Arcade;
use crate::error::ApiError;

/// The daily challenge's board. Every other is named for its mode.
pub const DAILY: &str = "daily";
const ROWS: u32 = 50;

pub fn of_mode(game: SoloGame, mode: &str) -> Result<&'static str, ApiError> {
    let board = ranked_modes(game).iter().find(|&&ranked| ranked == mode);
    board.copied().ok_or_else(|| ApiError::new(ProblemCode::NotRanked, "This mode is not ranked."))
}

pub fn named(game: SoloGame, name: &str) -> Result<&'static str, ApiError> {
    let boards = [ranked_modes(game), &[DAILY]].concat();
    boards.iter().copied().find(|board| board.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let detail = format!("{}'s boards are {}.", game.title(), boards.join(", "));
        ApiError::new(ProblemCode::NotFound, detail)
    })
}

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

pub async fn leaderboard(
    arcade: &Arcade,
    game: SoloGame,
    board: &str,
    period: Period,
    viewer_id: Option<&str>,
) -> Result<Leaderboard, ApiError> {
    let period = if periods(board).contains(&period) { period } else { Period::Today };
    let period = &key(period, arcade.clock.today());
    let table = Table { game: game.id(), board, period };
    // Side by side, since the last two may each count every player.
    let (leaders, own, players) = tokio::join!(
        arcade.store.leaders(table, ROWS),
        standing(arcade, game, board, period, viewer_id.unwrap_or_default()),
        arcade.store.entrants(table),
    );
    let row = |(rank, run)| Ok(Standing { rank, run: show(run)? });
    let rows = (1..).zip(leaders?).map(row).collect::<Result<_, ApiError>>()?;
    Ok(Leaderboard { rows, own: own?, players: players? })
}

pub async fn standing(
    arcade: &Arcade,
    game: SoloGame,
    board: &str,
    period: &str,
    player_id: &str,
) -> Result<Option<Standing>, ApiError> {
    let found = arcade.store.standing(Table { game: game.id(), board, period }, player_id).await?;
    found.map(|(rank, run)| Ok(Standing { rank, run: show(run)? })).transpose()
}

/// What a ranked run has done for its player.
pub async fn judge(arcade: &Arcade, run: StoredRun) -> Result<CheckedRun, ApiError> {
    let run = show(run)?;
    let (board, player_id) = (run.board.as_deref().unwrap_or_default(), &run.player.id);
    let mut ranks = Vec::new();
    for &period in periods(board) {
        let best = standing(arcade, run.game, board, &key(period, run.day), player_id).await?;
        ranks.extend(best.map(|it| Rank {
            period,
            rank: it.rank,
            by_this_run: it.run.id == run.id,
        }));
    }
    let streak =
        if board == DAILY { Some(streak(arcade, run.game, player_id).await?) } else { None };
    Ok(CheckedRun { run, ranks, streak })
}

pub async fn record(
    arcade: &Arcade,
    game: SoloGame,
    player_id: &str,
) -> Result<SoloRecord, ApiError> {
    let mut bests = Vec::new();
    for mode in ranked_modes(game) {
        bests.extend(standing(arcade, game, mode, &key(Period::All, 0), player_id).await?);
    }
    Ok(SoloRecord { game, bests, daily_streak: streak(arcade, game, player_id).await? })
}

/// A streak is alive until a whole day has been missed.
pub async fn streak(arcade: &Arcade, game: SoloGame, player_id: &str) -> Result<u32, ApiError> {
    let days = arcade.store.days_played(player_id, game.id(), DAILY).await?;
    let latest = days.first().copied().unwrap_or_default().max(arcade.clock.today() - 1);
    Ok((0..).zip(days).take_while(|&(back, day)| day == latest - back).count() as u32)
}
