//! Tries at a contest. An entrant sends their replay so far every few seconds, and their score is
//! whatever playing it here gives. So a shut laptop or the end of the window loses only those seconds.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use plummet_protocol::{ContestTry, ProblemCode, TryReceipt};
use plummet_referee::AnyRecording;
use plummet_room::Millis;
use plummet_store::StoredRun;
use plummet_tournament::{Refusal, Score};

use super::editor::Alongside;
use super::record::Record;
use super::{TournamentRoutes, viewer};
use crate::base::auth::Caller;
use crate::base::error::ApiError;
use crate::base::ids::{self, PlayerId, TournamentId};

const REPORT_EVERY: Millis = 2_000;
/// Reports are spaced out so that checking them takes about one part in this many of a core.
const CHECKING_SHARE: Millis = 3;

impl TournamentRoutes {
    /// Begins a player's next try, or returns the one that is under way.
    pub(super) async fn begin_try(
        &self,
        id: &TournamentId,
        player: &PlayerId,
    ) -> Result<ContestTry, ApiError> {
        self.settings.get().check_running()?;
        let mut editor = self.tournaments.edit(id).await?;
        editor
            .change(|record| {
                Ok(record.state.begin_try(player, ids::new_id(), self.tournaments.now())?)
            })
            .await?;
        let record = &editor.record;
        let open =
            record.state.entrant(player).and_then(|it| it.open_try()).ok_or(Refusal::NotEntered)?;
        Ok(ContestTry {
            run: open.run.clone(),
            mode: record.setup.terms.mode.clone().unwrap_or_default(),
            seed: record.setup.seed.clone(),
            has_replay: open.score.is_some(),
            receipt: self.receipt(record, player, 0),
        })
    }

    /// Takes a try's replay so far. One for a try that is over changes nothing.
    pub(super) async fn report_try(
        &self,
        id: &TournamentId,
        player: Caller,
        run: &str,
        replay: Bytes,
        gives_up: bool,
    ) -> Result<TryReceipt, ApiError> {
        self.limits.check_try_report(&player.id)?;
        let (record, recording) =
            (self.tournaments.read(id).await?, Arc::new(AnyRecording::read(&replay)?));
        let (label, terms) = (recording.label(), &record.setup.terms);
        let mut score = Score { duration_ms: label.duration_ms, ..Score::default() };
        // Tried before the replay is played, which is the costly part, and before its seed is
        // compared, which would tell a guess from the secret.
        if record.state.score_try(&player.id, run, score, true, self.tournaments.now())?.is_empty()
        {
            return Ok(self.receipt(&record, &player.id, 0));
        }
        if (label.game.into(), Some(&label.mode), &label.seed)
            != (terms.game, terms.mode.as_ref(), &record.setup.seed)
        {
            return Err(ApiError::new(
                ProblemCode::InvalidReplay,
                "That replay is not of this contest's mode and pieces.",
            ));
        }
        let played = recording.clone();
        let timed = move || (Instant::now(), played.play(), Instant::now());
        let (began, outcome, ended) = self.replay_workers.run(timed).await?;
        let outcome = outcome?;
        score.merit = outcome.result.map(|it| it.merit());
        score.lines = outcome.tally["lines"].as_u64().unwrap_or(0) as u32;
        let is_over = gives_up || !outcome.ending.is_null();

        let stored = StoredRun {
            id: run.to_owned(),
            player_id: player.id.0.clone(),
            name: player.name,
            game: label.game.id().to_owned(),
            mode: label.mode,
            board: None,
            merit: None,
            day: self.tournaments.clock.today(),
            duration_ms: label.duration_ms.into(),
            at: self.tournaments.now().wall,
        };
        let mut editor = self.tournaments.edit(id).await?;
        loop {
            let events = editor.record.state.score_try(
                &player.id,
                run,
                score,
                is_over,
                self.tournaments.now(),
            )?;
            if !events.is_empty() {
                self.check_continues(run, &recording).await?;
            }
            let run = Some((stored.clone(), replay.to_vec()));
            if editor.append(&events, Alongside { run, ..Alongside::default() }).await? {
                return Ok(self.receipt(
                    &editor.record,
                    &player.id,
                    (ended - began).as_millis() as Millis,
                ));
            }
        }
    }

    /// Otherwise a player could start again without using a try.
    async fn check_continues(&self, run: &str, recording: &AnyRecording) -> Result<(), ApiError> {
        match self.tournaments.store.replay(run).await? {
            Some(earlier) if !recording.continues(&AnyRecording::read(&earlier)?) => {
                Err(ApiError::new(
                    ProblemCode::InvalidReplay,
                    "That replay does not go on from the last one of this try.",
                ))
            }
            _ => Ok(()),
        }
    }

    fn receipt(&self, record: &Record, player: &PlayerId, checking_ms: Millis) -> TryReceipt {
        let tournament = &record.state;
        let playing = tournament.entrants.iter().filter(|it| it.open_try().is_some()).count();
        TryReceipt {
            standing: viewer::standing(record, player),
            player_count: record.ranking().standings.len(),
            tries_left: tournament.entrant(player).map_or(0, |it| tournament.tries_left(it)),
            ends_in_ms: viewer::countdown(record, self.tournaments.now()).ends_in_ms.unwrap_or(0),
            report_in_ms: REPORT_EVERY.max(checking_ms * playing as Millis * CHECKING_SHARE),
        }
    }
}
