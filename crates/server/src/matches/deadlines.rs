//! What time alone does to matches. Each job has a loop of its own, so that one which waits on the
//! database holds up no other. A failure is in the log already, and the next round tries again.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use plummet_room::{AWAY_AFTER, CLAIM_AFTER, Millis, Status};
use tokio::time::timeout;

use super::Matches;
use super::changing::Trigger;
use super::record::Match;
use crate::base::error::ApiError;
use crate::base::locks::lock;
use crate::base::ticker::TICK;
use crate::base::time::Uptime;

const MATCHES_PER_TICK: u32 = 100;
/// No game's clock holds more than this.
const LONGEST_CLOCK: Millis = 600_000;
const SLOW_ANSWER: Millis = 500;
/// A database may take the uptime and still refuse moves. Clocks then wait this long for another try.
const RETRY_WITHIN: Duration = Duration::from_secs(5);
/// How long an expiry is put off while a player is still there.
const EXPIRY_DELAY: Millis = 10 * 60_000;

impl Matches {
    pub async fn run(self: &Arc<Self>) -> Infallible {
        tokio::select! {
            never = self.watch_for_freezes() => never,
            never = self.watch_absences() => never,
            never = self.enforce_deadlines() => never,
            never = self.play_for_built_in_bots() => never,
        }
    }

    /// Reads the clock at every tick and waits on nothing else, so that only a freeze leaves a gap.
    async fn watch_for_freezes(&self) -> Infallible {
        let (mut ticker, mut was_stopped) = (self.clock.ticker(TICK), false);
        loop {
            ticker.tick().await;
            let is_stopped = self.clock.is_in_grace() || self.clock.is_paused();
            if std::mem::replace(&mut was_stopped, is_stopped) != is_stopped {
                // Clients have been counting clocks down, and absences up, all the while.
                for game in self.watched.select(|_, game| game.cloned()) {
                    self.watched.republish(&game.id, &game);
                }
            }
        }
    }

    /// Wakes a match's watchers when an absence grows long enough to change what players may do.
    async fn watch_absences(&self) -> Infallible {
        let (mut ticker, mut last) =
            (self.clock.ticker(Duration::from_secs(1)), self.clock.uptime());
        loop {
            ticker.tick().await;
            let began = self.clock.uptime();
            for game in self.watched.select(|_, game| game.cloned()) {
                let (absences, elapsed) =
                    (self.presence.absences(&game), self.clock.uptime() - last);
                let has_passed =
                    |limit| absences.iter().any(|&away| away >= limit && away - elapsed < limit);
                if has_passed(AWAY_AFTER) || has_passed(CLAIM_AFTER) {
                    self.presence.wake_watchers(&game.id);
                }
            }
            self.presence.forget_old_departures();
            last = began;
        }
    }

    async fn enforce_deadlines(&self) -> Infallible {
        let (mut ticker, mut recorded) = (self.clock.ticker(TICK), self.clock.uptime());
        loop {
            ticker.tick().await;
            let (mut query, asked_at) = (pin!(self.find_due(&mut recorded)), self.clock.steady());
            let due = loop {
                if let Ok(due) =
                    timeout(Duration::from_millis(SLOW_ANSWER as u64), &mut query).await
                {
                    break due;
                }
                // A failure can take seconds to show, and those must not be charged to anyone.
                if self.clock.steady() - asked_at >= SLOW_ANSWER {
                    self.clock.set_stalled(true);
                }
            };
            let has_refused_move =
                lock(&self.write_refused_at).is_some_and(|at| at.elapsed() < RETRY_WITHIN);
            self.clock.set_stalled(due.is_err() || has_refused_move);
            _ = self.settle(&due.unwrap_or_default()).await;
        }
    }

    /// Returns the ids of the matches whose time may have come, and records the uptime if need be.
    async fn find_due(&self, recorded: &mut Uptime) -> Result<Vec<String>, ApiError> {
        let (now, mut upcoming) = (self.clock.uptime(), self.store.next_due(1).await?);
        if upcoming.iter().any(|&(_, due)| due <= now.0) {
            upcoming = self.store.next_due(MATCHES_PER_TICK).await?;
        }
        // A crash hands back the time since this was last written: a second at most, if clocks run.
        let interval = match upcoming.first() {
            _ if self.clock.is_stalled() => 0,
            Some(&(_, soonest)) if Uptime(soonest) - now <= LONGEST_CLOCK => 1_000,
            Some(_) => 60_000,
            None => Millis::MAX,
        };
        if now - *recorded >= interval {
            self.store.record_uptime(now.0).await?;
            *recorded = now;
        }
        Ok(upcoming.into_iter().take_while(|&(_, due)| due <= now.0).map(|(id, _)| id).collect())
    }

    /// Changes the matches whose time has come, deletes those that closed unused, and gives the rest
    /// their next time.
    async fn settle(&self, ids: &[String]) -> Result<(), ApiError> {
        let now = self.clock.uptime();
        let games = self.load_all_cached(ids).await?.into_iter().map(async |game| {
            match game.overview.due.is_some_and(|due| due > now)
                || game.overview.status == Status::Finished
            {
                true => Some(game),
                false => self.change(&game.id, Trigger::Time, None).await.ok(),
            }
        });
        let (mut dues, mut unused) = (Vec::new(), Vec::new());
        // Together, so that their changes share a commit.
        for game in join_all(games).await.into_iter().flatten() {
            let id = game.id.0.clone();
            match (game.overview.due, game.overview.status) {
                (None, _) => {}
                (Some(due), _) if due > now => dues.push((id, game.seq(), due.0)),
                (Some(_), Status::Finished) => unused.push(id),
                (Some(_), _) => dues.push((id, game.seq(), (now + self.recheck_after(&game)).0)),
            }
        }
        if !unused.is_empty() {
            self.store.delete_matches(&unused).await?;
        }
        if !dues.is_empty() {
            self.store.reschedule(&dues).await?;
        }
        Ok(())
    }

    /// How soon absence could change a match whose players were there when its time came.
    fn recheck_after(&self, game: &Match) -> Millis {
        if game.overview.status != Status::Waiting || game.overview.people().count() < 2 {
            return EXPIRY_DELAY;
        }
        // A seat is freed after a whole multiple of `AWAY_AFTER`, so look when an absence reaches one.
        AWAY_AFTER
            - self.presence.absences(game).iter().map(|away| away % AWAY_AFTER).max().unwrap_or(0)
    }
}
