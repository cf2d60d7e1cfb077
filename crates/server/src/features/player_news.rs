//! Each player's own topic, for news that must reach them on any page. It is read from the database
//! whenever one of their matches or challenges changes, so a player who reconnects has missed nothing.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use plummet_protocol::{Player, PlayerNews, RematchInvitation};
use plummet_room::{Millis, Status};
use plummet_store::{Change, Store};

use crate::base::challenges;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};
use crate::base::topics::{Signals, Subscription};
use crate::matches::presence::Presence;
use crate::matches::{Command, Match, MatchEvent, Matches};

/// A rematch is news for this long after it was last offered, answered or opened.
const INVITATION_LIFE: Millis = 10 * 60_000;
/// Whether an invitation holds depends on other people's presence and seats, which signal nothing.
const RECHECK_EVERY: Duration = Duration::from_secs(2);

pub struct PlayerTopics {
    /// By player id.
    pub signals: Signals,
    store: Store,
    clock: ServerClock,
    presence: Arc<Presence>,
    matches: Arc<Matches>,
}

impl PlayerTopics {
    pub fn new(
        store: Store,
        clock: ServerClock,
        presence: Arc<Presence>,
        matches: Arc<Matches>,
    ) -> PlayerTopics {
        PlayerTopics { signals: Signals::default(), store, clock, presence, matches }
    }

    pub fn on_match_event(self: &Arc<Self>, event: &MatchEvent) {
        match event {
            MatchEvent::PlayerAffected(player) => self.signals.notify(player),
            MatchEvent::MissedNews => self.signals.notify_all(),
            _ => {}
        }
    }

    pub async fn on_change(self: Arc<Self>, change: Change) -> Result<(), ApiError> {
        if let Change::Challenges(player) = change {
            self.signals.notify(&player);
        }
        Ok(())
    }

    /// The player's news as it is now, and then whenever it changes.
    pub fn watch(self: &Arc<Self>, player: PlayerId) -> impl Stream<Item = PlayerNews> + use<> {
        let reader = Reader {
            signals: self.signals.subscribe(&player),
            topics: self.clone(),
            player,
            told: None,
        };
        stream::unfold(reader, |mut reader| async { Some((reader.next().await, reader)) })
    }

    /// Also says whether it could change with no signal.
    async fn read(&self, player: &PlayerId) -> Result<(PlayerNews, bool), ApiError> {
        let (mut news, may_change) = self.read_rematch(player).await?;
        news.challenges = challenges::of_player(&self.store, player, self.clock.wall()).await?;
        let may_expire = !news.challenges.is_empty();
        Ok((news, may_change || may_expire))
    }

    async fn read_rematch(&self, player: &PlayerId) -> Result<(PlayerNews, bool), ApiError> {
        let mut news = PlayerNews::default();
        let Some(id) = self.store.last_finished_match(player).await? else {
            return Ok((news, false));
        };
        let last = self.matches.load(&MatchId(id)).await?;
        let overview = &last.overview;
        if self.clock.wall() - last.changed_at() > INVITATION_LIFE {
            return Ok((news, false));
        }
        let invitation = RematchInvitation {
            game: overview.game,
            id: last.id.0.clone(),
            offered_by: None,
            next_game: None,
        };
        let Some(next) = &overview.next_match else {
            let permitted = last.permitted_commands(player, &self.presence.absences(&last));
            let can_accept = Command::ACCEPT_REMATCH.iter().any(|it| permitted.contains(it));
            let offerer = overview.rematch_offer.and_then(|seat| overview.seats[seat].clone());
            news.rematch = offerer.filter(|_| can_accept).map(|seat| RematchInvitation {
                offered_by: Some(Player { id: seat.player.0, name: seat.name }),
                ..invitation
            });
            return Ok((news, overview.rematch_offer.is_some()));
        };
        let next = self.matches.load(next).await?;
        let is_seated =
            next.overview.seat_of(player).is_some() && next.overview.status != Status::Finished;
        if is_seated || is_invited(player, &last, &next) {
            news.rematch =
                Some(RematchInvitation { next_game: Some(next.id.0.clone()), ..invitation });
        }
        Ok((news, next.overview.status == Status::Waiting))
    }
}

/// Whether a rematch has a free seat for someone who was left out of it without being asked.
fn is_invited(player: &PlayerId, last: &Match, next: &Match) -> bool {
    let (Some(last), Some(next)) = (last.versus(), next.versus()) else { return false };
    let has_declined =
        last.seat_of(player).is_some_and(|seat| last.rematch_offers.has_declined(seat));
    let has_room = next.status() == Status::Waiting && next.seats.len() < next.terms.seats;
    has_room && !has_declined && !next.removed.contains(&player.0)
}

struct Reader {
    topics: Arc<PlayerTopics>,
    signals: Subscription<u64>,
    player: PlayerId,
    /// What was last sent, and whether it could change with no signal.
    told: Option<(PlayerNews, bool)>,
}

impl Reader {
    async fn next(&mut self) -> PlayerNews {
        let mut wait = self.told.as_ref().map_or(Duration::ZERO, |&(_, polls)| pause(polls));
        loop {
            _ = tokio::time::timeout(wait, self.signals.next()).await;
            // A socket that is busy sending does not poll this, and must not hold a connection meanwhile.
            let (topics, player) = (self.topics.clone(), self.player.clone());
            let read = tokio::spawn(async move { topics.read(&player).await });
            let Ok(Ok((news, polls))) = read.await else {
                wait = RECHECK_EVERY;
                continue;
            };
            wait = pause(polls);
            if self.told.replace((news.clone(), polls)).is_none_or(|(told, _)| told != news) {
                return news;
            }
        }
    }
}

fn pause(polls: bool) -> Duration {
    if polls { RECHECK_EVERY } else { Duration::MAX }
}
