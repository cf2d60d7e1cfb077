//! Changing a match that exists.

use std::sync::Arc;

use plummet_protocol::Player;
use plummet_room::Status;
use plummet_store::{Commit, RequestKey};
use plummet_versus::room;

use super::commit::Draft;
use super::record::Match;
use super::rules::{Command, Event, no_such_match};
use super::{Matches, versus};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};
use crate::base::time::Uptime;
use crate::base::{auth, idempotency};

/// Why a match may have to change.
pub enum Trigger<'a> {
    Command(&'a PlayerId, Command),
    /// A deadline may have passed, or a player may have been away too long.
    Time,
    /// A live match's boards have come to this end.
    BoardsEnded(&'a room::Event),
    /// The players in these seats of a live match have pressed nothing.
    NoShows(&'a [usize]),
}

impl Matches {
    /// Carries out a player's command, unless the request that `key` names was carried out already.
    pub async fn command(
        self: &Arc<Self>,
        id: MatchId,
        player: PlayerId,
        command: Command,
        key: Option<RequestKey>,
    ) -> Result<Arc<Match>, ApiError> {
        let matches = self.clone();
        let work = async move {
            matches.change(&id, Trigger::Command(&player, command), key.as_ref()).await
        };
        self.tasks.run_to_end(work).await
    }

    /// As [`command`](Self::command), in the task of a caller that cannot be cancelled midway.
    pub async fn command_without_task(
        &self,
        id: &MatchId,
        player: &PlayerId,
        command: Command,
    ) -> Result<Arc<Match>, ApiError> {
        self.change(id, Trigger::Command(player, command), None).await
    }

    /// A watched match is decided on from memory. If that is behind, its append loses the race. A
    /// refusal makes no append, so it is checked against the database.
    pub(super) async fn change(
        &self,
        id: &MatchId,
        trigger: Trigger<'_>,
        key: Option<&RequestKey>,
    ) -> Result<Arc<Match>, ApiError> {
        let mut cached = self.watched.latest(id);
        loop {
            let (game, is_current) = match cached.take() {
                Some(game) => (game, false),
                None => (self.load(id).await?, true),
            };
            // The receipt is looked for after the match is read. The other way round, the first request
            // could commit in between, and its repeat would be refused as a second move.
            if idempotency::earlier(&self.store, key).await?.is_some() {
                return self.load(id).await;
            }
            if self.store.is_remote() && self.clock.is_in_grace() {
                // Other nodes may have run on. A move dated before the freeze would start the
                // opponent's clock from then.
                self.clock.catch_up(Uptime(self.store.uptime().await?));
            }
            let now = self.clock.uptime();
            // Time that has run out stands, whether or not housekeeping has noticed it yet.
            if let Some(end) = game.state.timeout(game.purpose.no_show, now) {
                self.append(game, vec![end], None, now).await?;
                continue;
            }
            match self.decide(&game, &trigger, now).await {
                Ok(events) if !events.is_empty() => {
                    if matches!(trigger, Trigger::Command(_, Command::Four(_) | Command::Versus(_)))
                    {
                        self.settings.get().check_running()?;
                    }
                    if let Some(changed) = self.append(game, events, key, now).await? {
                        return Ok(changed);
                    }
                }
                decided if is_current => return decided.map(|_| game),
                _ => {}
            }
        }
    }

    async fn decide(
        &self,
        game: &Match,
        trigger: &Trigger<'_>,
        now: Uptime,
    ) -> Result<Vec<Event>, ApiError> {
        match *trigger {
            Trigger::Command(id, command) => {
                // Read at each try, because the commit checks that it is still the player's name.
                let name = match command.writes_name() {
                    true => self.store.player(id).await?.ok_or_else(auth::signed_out)?.name,
                    false => String::new(),
                };
                self.presence.note_request(game, id);
                game.decide(
                    &Player { id: id.0.clone(), name },
                    command,
                    &self.presence.absences(game),
                )
            }
            Trigger::Time => Ok(game.state.absences(
                &game.overview,
                game.purpose.no_show,
                &self.presence.absences(game),
                now,
            )),
            Trigger::NoShows(seats) => {
                let state = game.versus().ok_or_else(no_such_match)?;
                Ok(versus::no_shows(state, seats).into_iter().map(Event::Versus).collect())
            }
            Trigger::BoardsEnded(end) => {
                let state = game.versus().ok_or_else(no_such_match)?;
                Ok(Vec::from_iter(
                    versus::conclusion(state, game.purpose.no_show, end.clone()).map(Event::Versus),
                ))
            }
        }
    }

    /// Stores `events` with the ratings or the rematch that follow from them. Returns `None` if
    /// anything that they were decided on has changed since it was read.
    async fn append(
        &self,
        game: Arc<Match>,
        events: Vec<Event>,
        key: Option<&RequestKey>,
        now: Uptime,
    ) -> Result<Option<Arc<Match>>, ApiError> {
        let (had_rematch, at) = (game.overview.next_match.is_some(), self.clock.wall());
        let (mut draft, mut drafts) = (Draft::of(game), Vec::new());
        draft.add(events, at, now)?;
        let overview = &draft.after.overview;
        if let Some(id) = overview.next_match.clone().filter(|_| !had_rematch) {
            drafts.push(Box::pin(self.draft_rematch(id, &draft.after, now)).await?);
        }
        if draft.becomes(Status::Finished) && overview.rated && overview.was_played {
            let changes = Box::pin(self.ratings.after_match(overview)).await?;
            for (seat, (player, rating, change)) in changes.into_iter().enumerate() {
                draft.add(vec![draft.after.state.rated(seat, change)], at, now)?;
                draft.ratings.push((player.0, rating));
            }
        }
        drafts.push(draft);
        let mut commit = Commit::default();
        commit.unused_key = key.cloned();
        Ok(self.commit(drafts, commit, now).await?.and_then(|it| self.announce(it)))
    }
}
