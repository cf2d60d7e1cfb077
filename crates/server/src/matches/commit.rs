//! Storing new events in one transaction with all that follows from them, and then announcing them.

use std::sync::Arc;
use std::time::Instant;

use plummet_room::Status;
use plummet_store::{Append, Appended, Commit, Stage, StoreError, StoredEvent, StoredRating};
use serde::{Deserialize, Serialize};

use super::overview::{Kind, Overview, Seat};
use super::record::Match;
use super::result::MatchResult;
use super::rules::Event;
use super::{MatchEvent, Matches};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};
use crate::base::locks::lock;
use crate::base::time::{UnixMillis, Uptime};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// Committed events, each a number, a time, an uptime and a body.
    Appended { id: MatchId, events: Vec<(u32, UnixMillis, Uptime, String)> },
    #[serde(rename = "games_changed")]
    PlayerAffected { player_id: PlayerId },
}

/// A change to one match that has not been stored yet.
pub struct Draft {
    before: Arc<Match>,
    pub after: Match,
    events: Vec<StoredEvent>,
    pub ratings: Vec<(String, StoredRating)>,
}

/// What a commit did to one match.
pub struct Committed {
    game: Arc<Match>,
    happened: Vec<MatchEvent>,
    for_the_bus: Option<Notice>,
}

impl Draft {
    pub fn of(before: Arc<Match>) -> Draft {
        Draft { after: (*before).clone(), before, events: Vec::new(), ratings: Vec::new() }
    }

    pub fn add(&mut self, events: Vec<Event>, at: UnixMillis, now: Uptime) -> Result<(), ApiError> {
        self.events.extend(self.after.extend(events, at, now)?);
        Ok(())
    }

    /// Whether it is this change that gives the match a status.
    pub fn becomes(&self, status: Status) -> bool {
        self.before.overview.status != status && self.after.overview.status == status
    }

    /// The seats whose player, or whose player's name, is new.
    fn newly_named(&self) -> impl Iterator<Item = &Seat> {
        let before = self.before.overview.people();
        let is_new = move |new: &&Seat| {
            !before.clone().any(|it| (&it.player, &it.name) == (&new.player, &new.name))
        };
        self.after.overview.people().filter(is_new)
    }

    fn changes_seats(&self) -> bool {
        let (before, after) = (&self.before.overview, &self.after.overview);
        before.status != after.status
            || before.seats.len() != after.seats.len()
            || self.newly_named().next().is_some()
    }

    fn affected_players(&self) -> Vec<PlayerId> {
        let (before, after) = (&self.before.overview, &self.after.overview);
        // After its end, a match changes only by offers of a rematch and their answers.
        if !self.changes_seats() && after.status != Status::Finished {
            return Vec::new();
        }
        let leavers = before.people().filter(|seat| after.seat_of(&seat.player).is_none());
        after.people().chain(leavers).map(|seat| seat.player.clone()).collect()
    }

    /// Adds this change to `commit`, and returns what will have happened once that is stored.
    pub fn add_to(
        self,
        commit: &mut Commit,
        now: Uptime,
        has_bus: bool,
    ) -> Result<Committed, ApiError> {
        let (starts, ends) = (self.becomes(Status::Playing), self.becomes(Status::Finished));
        if ends {
            commit.results.push(MatchResult::of(&self.after, now).to_stored()?);
        }
        commit.names.extend(self.newly_named().map(|it| (it.player.0.clone(), it.name.clone())));
        let (changes_seats, affected) = (self.changes_seats(), self.affected_players());
        let (game, events) = (Arc::new(self.after), self.events);
        let for_the_bus = has_bus.then(|| {
            let parts =
                |it: &StoredEvent| (it.seq, UnixMillis(it.at), Uptime(it.uptime), it.body.clone());
            Notice::Appended { id: game.id.clone(), events: events.iter().map(parts).collect() }
        });
        let Overview { public, rated, status, due, .. } = game.overview;
        // A deadline that has passed may have been postponed in the database, so the new one could
        // be sooner than the stored one.
        let is_due_no_sooner = match (self.before.overview.due, due) {
            (Some(before), Some(due)) => now < before && before <= due,
            (before, due) => before == due,
        };
        let seats = game.overview.people().filter(|_| changes_seats);
        commit.appends.push(Append {
            id: game.id.0.clone(),
            game: game.overview.game.id(),
            events,
            relists: self.before.seq() == 0 || changes_seats || !is_due_no_sooner,
            room: game.overview.room_number.clone(),
            stage: match status {
                Status::Waiting => Stage::Waiting,
                Status::Playing => Stage::Playing,
                Status::Finished => Stage::Finished,
            },
            public,
            rated,
            due: due.map(|due| due.0),
            created_at: game.created_at().0,
            seats: seats.map(|seat| seat.player.0.clone()).collect(),
            ratings: self.ratings,
        });
        let started = starts.then(|| MatchEvent::Started(game.clone()));
        let ended = ends.then(|| MatchEvent::Ended(game.clone()));
        let affected = affected.into_iter().map(MatchEvent::PlayerAffected);
        let happened = started.into_iter().chain(ended).chain(affected).collect();
        Ok(Committed { game, happened, for_the_bus })
    }
}

impl Matches {
    /// Stores all of the drafts or none, and returns what happened. Returns `None` if another
    /// append took an event's number first, or if a condition of `commit` no longer holds.
    pub(super) async fn commit(
        &self,
        drafts: Vec<Draft>,
        mut commit: Commit,
        now: Uptime,
    ) -> Result<Option<Vec<Committed>>, ApiError> {
        let mut committed = Vec::new();
        for draft in drafts {
            // A tournament that began before its game was closed is played to its end.
            let is_new = draft.before.seq() == 0 || draft.becomes(Status::Playing);
            if is_new && draft.after.purpose.origin.tournament().is_none() {
                self.settings.get().check_open(draft.after.overview.game)?;
            }
            if draft.becomes(Status::Playing) && draft.after.overview.kind() == Kind::Versus {
                commit.boards.push((draft.after.id.0.clone(), self.cluster.node.0.clone()));
            }
            committed.push(draft.add_to(&mut commit, now, self.cluster.outbox.has_bus())?);
        }
        commit.checks_ratings = true;
        let timer = self.metrics.append_seconds.start_timer();
        let appended = self.store.commit(commit, now.0).await;
        drop(timer);
        *lock(&self.write_refused_at) =
            appended.as_ref().err().and_then(StoreError::outage).map(|_| Instant::now());
        let appended = appended.inspect_err(|_| self.metrics.append_failures.inc())?;
        Ok((appended == Appended::Committed).then_some(committed))
    }

    /// Tells listeners, watchers and other nodes. Returns the last of the matches.
    pub(super) fn announce(&self, committed: Vec<Committed>) -> Option<Arc<Match>> {
        let mut last = None;
        for Committed { game, happened, for_the_bus } in committed {
            let (first, later): (Vec<_>, _) =
                happened.into_iter().partition(|it| matches!(it, MatchEvent::Started(_)));
            first.iter().for_each(|event| self.events.emit(event));
            self.watched.publish(&game.id, &game);
            for_the_bus.inspect(|notice| self.cluster.outbox.send(None, notice));
            for event in later {
                self.events.emit(&event);
                if let MatchEvent::PlayerAffected(player_id) = event {
                    self.cluster.outbox.broadcast(|| Notice::PlayerAffected { player_id });
                }
            }
            last = Some(game);
        }
        last
    }
}
