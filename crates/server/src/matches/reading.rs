//! Reading matches, and keeping up to date those that are watched.

use std::collections::HashSet;
use std::sync::Arc;

use plummet_room::Status;
use plummet_store::{Change, StoredEvent, StoredMatch};

use super::commit::Notice;
use super::overview::Kind;
use super::record::Match;
use super::rules::no_such_match;
use super::{MatchEvent, Matches};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, NodeId, PlayerId};
use crate::base::time::{UnixMillis, Uptime};
use crate::base::topics::Subscription;
use crate::cluster::PeerEvent;

impl Matches {
    pub async fn load(&self, id: &MatchId) -> Result<Arc<Match>, ApiError> {
        self.parse_and_publish(
            id.clone(),
            &self.store.match_events(id).await?.ok_or_else(no_such_match)?,
        )
    }

    /// For a route that serves one kind of match, and finds no other.
    pub async fn load_kind(&self, kind: Kind, id: &MatchId) -> Result<Arc<Match>, ApiError> {
        Some(self.load(id).await?)
            .filter(|game| game.overview.kind() == kind)
            .ok_or_else(no_such_match)
    }

    /// The match as it was when it had `seq` events.
    pub async fn load_up_to(&self, id: MatchId, seq: usize) -> Result<Arc<Match>, ApiError> {
        let mut stored = self.store.match_events(&id).await?.ok_or_else(no_such_match)?;
        stored.1.truncate(seq);
        Ok(Match::from_stored(id, &stored)?.into())
    }

    /// Those of the matches that exist, in their order.
    pub async fn load_all(&self, ids: &[String]) -> Result<Vec<Arc<Match>>, ApiError> {
        let stored = self.store.matches(ids).await?;
        let found = ids.iter().filter_map(|id| stored.get_key_value(id));
        found.map(|(id, stored)| self.parse_and_publish(MatchId(id.clone()), stored)).collect()
    }

    /// The same, but from memory for those that are watched, which may be a moment behind another node.
    pub async fn load_all_cached(&self, ids: &[String]) -> Result<Vec<Arc<Match>>, ApiError> {
        let cached: Vec<_> = ids.iter().map(|id| (id, self.watched.latest(id))).collect();
        let missing = cached.iter().filter(|(_, game)| game.is_none()).map(|&(id, _)| id);
        let stored = self.store.matches(&missing.collect::<Vec<_>>()).await?;
        let read = |id: &String| Some(self.parse_and_publish(MatchId(id.clone()), stored.get(id)?));
        cached.into_iter().filter_map(|(id, game)| game.map(Ok).or_else(|| read(id))).collect()
    }

    /// The players of the matches in play that someone on this node is watching, apart from one tournament's.
    pub fn players_outside(&self, tournament: &str) -> HashSet<PlayerId> {
        let is_other = |game: &&Arc<Match>| {
            game.overview.status == Status::Playing
                && game.purpose.origin.tournament().is_none_or(|id| id.0 != tournament)
        };
        let games = self.watched.select(|_, game| game.filter(is_other).cloned());
        let present = |game: &Arc<Match>| {
            let seats = game.overview.seats.iter().zip(self.presence.at(game).away);
            Vec::from_iter(
                seats
                    .filter(|(_, away)| away.is_none())
                    .filter_map(|(seat, _)| Some(seat.as_ref()?.player.clone())),
            )
        };
        games.iter().flat_map(present).collect()
    }

    /// The present or last match of the room in which `game` was played.
    pub async fn latest_in_room(&self, mut game: Arc<Match>) -> Result<Arc<Match>, ApiError> {
        // The room's number is a short cut past a long run of rematches, unless another room has it now.
        if game.overview.next_match.is_some()
            && let Some((id, _)) = self.store.match_in_room(&game.overview.room_number).await?
            && let newest = self.load(&MatchId(id)).await?
            && newest.room_id() == game.room_id()
        {
            game = newest;
        }
        while let Some(next) = &game.overview.next_match {
            game = self.load(next).await?;
        }
        Ok(game)
    }

    /// The match as it is now, and a subscription that has that and each later state.
    pub async fn watch(
        &self,
        id: &MatchId,
    ) -> Result<(Arc<Match>, Subscription<Arc<Match>>), ApiError> {
        let subscription = self.watched.subscribe(id);
        match self.watched.latest(id) {
            Some(game) => Ok((game, subscription)),
            None => Ok((self.load(id).await?, subscription)),
        }
    }

    /// Finds the events that the bus has lost, and commits whose answers were lost.
    pub async fn reconcile(&self) -> Result<(), ApiError> {
        if self.store.is_remote() {
            let known = self.watched.select(|id, game| Some((id.to_owned(), game?.seq())));
            self.load_all(&self.store.moved_on(&known).await?).await?;
        }
        Ok(())
    }

    pub fn on_notice(self: &Arc<Self>, _: &NodeId, notice: Notice) {
        match notice {
            Notice::PlayerAffected { player_id } => {
                self.events.emit(&MatchEvent::PlayerAffected(player_id))
            }
            Notice::Appended { id, events } if self.watched.has_subscribers(&id) => {
                let stored = |(seq, at, uptime, body): (_, UnixMillis, Uptime, _)| StoredEvent {
                    seq,
                    at: at.0,
                    uptime: uptime.0,
                    body,
                };
                if self.follow(&id, events.into_iter().map(stored)).is_none() {
                    let matches = self.clone();
                    tokio::spawn(async move { matches.load(&id).await.map(drop) });
                }
            }
            Notice::Appended { .. } => {}
        }
    }

    pub fn on_peer_event(self: &Arc<Self>, event: &PeerEvent) {
        if let PeerEvent::MissedNotices | PeerEvent::Unheard = event {
            self.events.emit(&MatchEvent::MissedNews);
        }
    }

    pub async fn on_change(self: Arc<Self>, change: Change) -> Result<(), ApiError> {
        match change {
            Change::Redacted(player) => self.reload_for(PlayerId(player)).await,
            Change::Match(id) => {
                for game in self.load_all(&[id]).await? {
                    for seat in game.overview.people() {
                        self.events.emit(&MatchEvent::PlayerAffected(seat.player.clone()));
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Reads again the watched matches in which a player's name has been rewritten.
    async fn reload_for(&self, player: PlayerId) -> Result<(), ApiError> {
        for id in self
            .watched
            .select(|_, game| game?.overview.seat_of(&player).and(game.map(|it| it.id.clone())))
        {
            self.watched.republish(&id, &self.load(&id).await?);
        }
        Ok(())
    }

    /// Adds another node's events to a watched match. Returns `None` if some before them are missing.
    fn follow(&self, id: &MatchId, events: impl Iterator<Item = StoredEvent>) -> Option<()> {
        let game = self.watched.latest(id)?;
        let events: Vec<_> = events.filter(|event| event.seq > game.seq()).collect();
        if events.first().is_some_and(|event| event.seq != game.seq() + 1) {
            return None;
        }
        self.watched.publish(id, &(*game).clone().followed_by(&events).ok()?.into());
        Some(())
    }

    /// What the database holds may be news to this node's watchers, so it is passed on.
    fn parse_and_publish(&self, id: MatchId, stored: &StoredMatch) -> Result<Arc<Match>, ApiError> {
        stored.1.last().inspect(|event| self.clock.catch_up(Uptime(event.uptime)));
        let game = Arc::new(Match::from_stored(id, stored)?);
        self.watched.publish(&game.id, &game);
        Ok(game)
    }
}
