//! Which leaderboards there are, and where players stand on them.

use futures_util::future::OptionFuture;
use plummet_protocol::{
    CheckedRun, DailySummary, Leaderboard, Period, ProblemCode, Rank, SoloRecord, Standing,
    daily_mode, ranked_modes,
};
use plummet_replay::SoloGame;
use plummet_store::StoredRun;

use super::{Runs, show};
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::periods::{DAILY, key, periods};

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

impl Runs {
    pub async fn leaderboard(
        &self,
        game: SoloGame,
        board: &str,
        period: Period,
        viewer: Option<&PlayerId>,
    ) -> Result<Leaderboard, ApiError> {
        let period = if periods(board).contains(&period) { period } else { Period::Today };
        let period = &key(period, self.clock.today());
        let stored = plummet_store::Leaderboard { game: game.id(), board, period };
        // Side by side, since the last two may each count every player.
        let (leaders, own, players) = tokio::join!(
            self.store.leaders(stored, ROWS),
            OptionFuture::from(viewer.map(|id| self.standing(game, board, period, id))),
            self.store.entrants(stored),
        );
        let row = |(rank, run)| Ok(Standing { rank, run: show(run)? });
        let rows = (1..).zip(leaders?).map(row).collect::<Result<_, ApiError>>()?;
        Ok(Leaderboard { rows, own: own.transpose()?.flatten(), players: players? })
    }

    pub async fn standing(
        &self,
        game: SoloGame,
        board: &str,
        period: &str,
        player_id: &PlayerId,
    ) -> Result<Option<Standing>, ApiError> {
        let found = self
            .store
            .standing(plummet_store::Leaderboard { game: game.id(), board, period }, player_id)
            .await?;
        found.map(|(rank, run)| Ok(Standing { rank, run: show(run)? })).transpose()
    }

    /// What a ranked run has done for its player.
    pub async fn ranks_of(&self, run: StoredRun) -> Result<CheckedRun, ApiError> {
        let run = show(run)?;
        let (board, player_id) =
            (run.board.as_deref().unwrap_or_default(), &PlayerId(run.player.id.clone()));
        let mut ranks = Vec::new();
        for &period in periods(board) {
            let best = self.standing(run.game, board, &key(period, run.day), player_id).await?;
            ranks.extend(best.map(|it| Rank {
                period,
                rank: it.rank,
                by_this_run: it.run.id == run.id,
            }));
        }
        let streak =
            if board == DAILY { Some(self.streak(run.game, player_id).await?) } else { None };
        Ok(CheckedRun { run, ranks, streak })
    }

    pub async fn solo_record(
        &self,
        game: SoloGame,
        player_id: &PlayerId,
    ) -> Result<SoloRecord, ApiError> {
        let mut bests = Vec::new();
        for mode in ranked_modes(game) {
            bests.extend(self.standing(game, mode, &key(Period::All, 0), player_id).await?);
        }
        Ok(SoloRecord { game, bests, daily_streak: self.streak(game, player_id).await? })
    }

    pub async fn daily_summary(
        &self,
        game: SoloGame,
        player_id: Option<&PlayerId>,
    ) -> Result<DailySummary, ApiError> {
        let today = self.clock.today();
        let days =
            OptionFuture::from(player_id.map(|id| self.store.days_played(id, game.id(), DAILY)));
        let is_played = days.await.transpose()?.is_some_and(|days| days.contains(&today));
        Ok(DailySummary { game, mode: daily_mode(game, today).to_owned(), is_played })
    }

    pub async fn streak(&self, game: SoloGame, player_id: &PlayerId) -> Result<u32, ApiError> {
        let days = self.store.days_played(player_id, game.id(), DAILY).await?;
        Ok(plummet_achievements::streak(days, self.clock.today()))
    }
}
