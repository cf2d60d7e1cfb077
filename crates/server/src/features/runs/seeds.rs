//! Seeds are issued ahead of play, so that starting a game never waits for the network.

use plummet_protocol::limits::SEED_LIFE_MS;
use plummet_protocol::{Daily, Period, ProblemCode, Seeds, daily_mode};
use plummet_referee::Label;
use plummet_replay::SoloGame;
use plummet_store::{Day, SeedBatch};

use super::Runs;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::periods::{self, DAILY};
use crate::base::time::{DAY_MS, UnixMillis};

const AT_ONCE: usize = 8;
const KEPT_PER_PLAYER: u32 = 1_000;
/// For a device's clock that runs a little fast, in parts of the game's length.
const DRIFT: i64 = 1_000;

impl Runs {
    pub async fn issue_seeds(&self, player: &PlayerId, game: SoloGame) -> Result<Seeds, ApiError> {
        self.settings.get().check_open(game.into())?;
        let new_seed = || rand::random::<u64>().to_string();
        let seeds: Vec<_> = std::iter::repeat_with(new_seed).take(AT_ONCE).collect();
        let at = self.clock.wall();
        let (day, daily_seed) = (at.day(), new_seed());
        let batch = SeedBatch {
            player_id: player,
            game: game.id(),
            seeds: &seeds,
            day,
            daily_seed: &daily_seed,
            at: at.0,
            kept: KEPT_PER_PLAYER,
        };
        let daily = Daily {
            day,
            mode: daily_mode(game, day).to_owned(),
            seed: self.store.issue_seeds(batch).await?,
            ends_in_ms: (day + 1) * DAY_MS - at.0,
            streak: self.streak(game, player).await?,
            best: self.standing(game, DAILY, &periods::key(Period::Today, day), player).await?,
        };
        Ok(Seeds { seeds, daily })
    }

    /// Refuses a replay that this player cannot have played for rank. For a daily challenge's, returns
    /// the day.
    pub async fn check_seed(
        &self,
        player: &PlayerId,
        label: &Label,
    ) -> Result<Option<Day>, ApiError> {
        let issued = self.store.issued_seed(player, label.game.id(), &label.seed).await?;
        let age = |issued_at| self.clock.wall() - UnixMillis(issued_at);
        let issued =
            issued.filter(|issued| age(issued.issued_at) <= SEED_LIFE_MS).ok_or_else(|| {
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
            Some(day) if self.clock.today() > day + 1 => {
                Err(ApiError::new(ProblemCode::NotRanked, "That day's challenge has closed."))
            }
            Some(day) if label.mode != daily_mode(label.game, day) => Err(ApiError::new(
                ProblemCode::NotRanked,
                "That day's challenge is in another mode.",
            )),
            day => Ok(day),
        }
    }
}

pub fn spent() -> ApiError {
    ApiError::new(ProblemCode::SeedSpent, "Another run with this seed has been ranked already.")
}
