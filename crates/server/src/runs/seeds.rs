//! Seeds are issued ahead of play, so that starting a game never waits for the network.

use plummet_protocol::{Daily, Period, Player, ProblemCode, Seeds, daily_mode};
use plummet_referee::Label;
use plummet_replay::SoloGame;
use plummet_store::{Day, Issue};

use super::boards::{self, DAILY};
use crate::Arcade;
use crate::clock::DAY_MS;
use crate::error::ApiError;

const AT_ONCE: usize = 8;
/// Long enough for a game that was left paused over a holiday.
pub const LIFE_MS: i64 = 30 * DAY_MS;
const KEPT_A_PLAYER: u32 = 1_000;
/// For a device's clock that runs a little fast, in parts of the game's length.
const DRIFT: i64 = 1_000;

pub async fn issue(arcade: &Arcade, player: &Player, game: SoloGame) -> Result<Seeds, ApiError> {
    let new_seed = || rand::random::<u64>().to_string();
    let seeds: Vec<_> = std::iter::repeat_with(new_seed).take(AT_ONCE).collect();
    let at = arcade.clock.wall();
    let (day, daily_seed) = (at.div_euclid(DAY_MS), new_seed());
    let issue = Issue {
        player_id: &player.id,
        game: game.id(),
        seeds: &seeds,
        day,
        daily_seed: &daily_seed,
        at,
        kept: KEPT_A_PLAYER,
    };
    let daily = Daily {
        day,
        mode: daily_mode(game, day).to_owned(),
        seed: arcade.store.issue_seeds(issue).await?,
        ends_in_ms: (day + 1) * DAY_MS - at,
        streak: boards::streak(arcade, game, &player.id).await?,
        best: boards::standing(arcade, game, DAILY, &boards::key(Period::Today, day), &player.id)
            .await?,
    };
    Ok(Seeds { seeds, daily })
}

/// Refuses a replay that this player cannot have played for rank. For a daily challenge's, gives
/// the day.
pub async fn check(
    arcade: &Arcade,
    player: &Player,
    label: &Label,
) -> Result<Option<Day>, ApiError> {
    let issued = arcade.store.issued_seed(&player.id, label.game.id(), &label.seed).await?;
    let age = |issued_at| arcade.clock.wall() - issued_at;
    let issued = issued.filter(|issued| age(issued.issued_at) <= LIFE_MS).ok_or_else(|| {
        let detail = "This run's seed was not issued to you in the last 30 days.";
        ApiError::new(ProblemCode::SeedNotIssued, detail)
    })?;
    let duration = i64::from(label.duration_ms);
    match issued.day {
        _ if issued.spent => Err(spent()),
        _ if duration - duration / DRIFT > age(issued.issued_at) => {
            let detail = "This game lasts longer than the time since its seed was issued.";
            Err(ApiError::new(ProblemCode::TooFast, detail))
        }
        // The day after is allowed, for a run that began before midnight or was played offline.
        Some(day) if arcade.clock.today() > day + 1 => {
            Err(ApiError::new(ProblemCode::NotRanked, "That day's challenge has closed."))
        }
        Some(day) if label.mode != daily_mode(label.game, day) => {
            Err(ApiError::new(ProblemCode::NotRanked, "That day's challenge is in another mode."))
        }
        day => Ok(day),
    }
}

pub fn spent() -> ApiError {
    ApiError::new(ProblemCode::SeedSpent, "Another run with this seed has been ranked already.")
}
