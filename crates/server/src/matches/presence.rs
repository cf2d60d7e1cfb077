//! Who is online, and who is at each match, on any node. A player is at a match only while watching
//! it, so another tab in the lobby does not hide that they have left.

mod counts;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use plummet_four::BySide;
use plummet_protocol::{OnlineGame, Player, VersusPresence, is_bot};
use plummet_room::{CLAIM_AFTER, GONE_FOR_GOOD, Millis, Status};
use plummet_store::{Change, Store};
use plummet_versus::room::RETURN_WITHIN;
use serde::{Deserialize, Serialize};

use self::counts::{Counts, Location, SocketCount};
use super::overview::{Kind, Seat};
use super::record::Match;
use crate::base::auth::Caller;
use crate::base::built_in::BuiltInBot;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, NodeId, PlayerId};
use crate::base::listeners::Listeners;
use crate::base::locks::lock;
use crate::base::text::DELETED_PLAYER;
use crate::base::topics::Subscription;
use crate::cluster::{Cluster, PeerEvent};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    #[serde(rename = "tally")]
    Count(SocketCount),
    /// A player with no socket has made a request about their match.
    Seen { game: MatchId, player_id: PlayerId },
}

/// The list of who is online may have changed.
pub struct OnlineChanged;

/// Someone has opened or left a page.
pub struct PageChanged;

pub struct Presence {
    pub events: Listeners<OnlineChanged>,
    pub page_events: Listeners<PageChanged>,
    /// Notices are sent under this lock, so that other nodes get them in order.
    counts: Mutex<Counts>,
    store: Store,
    clock: ServerClock,
    cluster: Arc<Cluster>,
}

/// Who is at one match.
#[derive(Clone, PartialEq, Eq)]
pub struct RoomPresence {
    /// By seat, how long each player has been away, unless they are there or the seat has none.
    pub away: Vec<Option<Millis>>,
    pub spectators: usize,
}

impl From<RoomPresence> for plummet_protocol::Presence {
    fn from(RoomPresence { away, spectators }: RoomPresence) -> Self {
        let away_ms = BySide::from_fn(|side| away[side as usize]);
        Self { away_ms, claim_after_ms: CLAIM_AFTER, spectators }
    }
}

impl From<RoomPresence> for VersusPresence {
    fn from(RoomPresence { away: away_ms, spectators }: RoomPresence) -> Self {
        Self { away_ms, return_within_ms: RETURN_WITHIN, claim_after_ms: CLAIM_AFTER, spectators }
    }
}

impl RoomPresence {
    /// By seat, as the rules take them: 0 for a player who is there, and for ever for a deleted one.
    pub fn absences(&self, game: &Match) -> Vec<Millis> {
        let absence = |(seat, away): (&Option<Seat>, &Option<Millis>)| match seat {
            Some(seat)
                if game.overview.status == Status::Finished && seat.name == DELETED_PLAYER =>
            {
                GONE_FOR_GOOD
            }
            _ => away.unwrap_or(0),
        };
        game.overview.seats.iter().zip(&self.away).map(absence).collect()
    }
}

impl Presence {
    pub fn new(store: Store, clock: ServerClock, cluster: Arc<Cluster>) -> Presence {
        let (events, page_events, counts) = Default::default();
        Presence { events, page_events, counts, store, clock, cluster }
    }

    pub fn at(&self, Match { id, overview, .. }: &Match) -> RoomPresence {
        let (counts, now) = (self.counts(), self.clock.uptime());
        let visitors = counts.visitors.get(id);
        let away = |seat: &Option<Seat>| {
            let Seat { player, since, .. } = seat.as_ref()?;
            if visitors.is_some_and(|visitors| visitors.players.contains_key(player))
                || BuiltInBot::with_id(player).is_some()
            {
                return None;
            }
            let seen = counts.last_seen.get(&(id.clone(), player.clone())).unwrap_or(since);
            Some(
                (now - counts.excused_until.max(self.clock.resumed_at()).max(*since.max(seen)))
                    .max(0),
            )
        };
        let spectators = visitors.map_or(0, |visitors| {
            visitors.anonymous
                + visitors.players.keys().filter(|it| overview.seat_of(it).is_none()).count()
        });
        RoomPresence { away: overview.seats.iter().map(away).collect(), spectators }
    }

    pub fn absences(&self, game: &Match) -> Vec<Millis> {
        self.at(game).absences(game)
    }

    pub fn has_player_at(&self, game: &Match) -> bool {
        let mut seats = game.overview.seats.iter().zip(self.absences(game));
        seats.any(|(seat, away)| seat.is_some() && away < CLAIM_AFTER)
    }

    /// A request shows that a player is there, which is all that a bot with no socket can show.
    /// That will not do in a live match, which is played through a socket.
    pub fn note_request(&self, game: &Match, player: &PlayerId) {
        let is_live =
            game.overview.kind() == Kind::Versus && game.overview.status == Status::Playing;
        let seat = game.overview.seat_of(player).filter(|_| !is_live);
        if seat.is_some_and(|seat| self.at(game).away[seat].is_some()) {
            self.counts().note_seen(&game.id, Some(player), self.clock.uptime());
            self.cluster
                .outbox
                .broadcast(|| Notice::Seen { game: game.id.clone(), player_id: player.clone() });
        }
    }

    pub fn is_on_this_node(&self, id: &MatchId, player: &PlayerId) -> bool {
        self.counts().own.contains_key(&Location::At(id.clone(), Some(player.clone())))
    }

    /// Signals when someone comes or goes, or has been away for long enough to matter.
    pub fn watch(&self, id: &MatchId) -> Subscription<u64> {
        self.counts().changes.subscribe(id)
    }

    pub fn wake_watchers(&self, id: &MatchId) {
        self.counts().changes.notify(id);
    }

    /// Up to `limit` of the people who are online and as many of the bots, and how many there are in all.
    pub fn online(&self, limit: usize) -> (Vec<Player>, usize) {
        let online = &self.counts().online;
        let some =
            |are_bots| online.iter().filter(move |(id, _)| is_bot(id) == are_bots).take(limit);
        let mut players: Vec<_> = some(false)
            .chain(some(true))
            .map(|(id, (name, _))| Player { id: id.0.clone(), name: name.clone() })
            .collect();
        players.sort_by(|a, b| a.id.cmp(&b.id));
        (players, online.len())
    }

    /// Up to `limit` of the bots that are online, unless they have said that they play another game.
    pub fn bots_online(&self, game: OnlineGame, limit: usize) -> Vec<Player> {
        let counts = self.counts();
        let plays = |id: &PlayerId, game| counts.pages.contains_key(&(id.clone(), Some(game)));
        let suits = |id| plays(id, game) || !OnlineGame::ALL.into_iter().any(|it| plays(id, it));
        let bots = counts.online.iter().filter(|(id, _)| is_bot(id) && suits(id)).take(limit);
        bots.map(|(id, (name, _))| Player { id: id.0.clone(), name: name.clone() }).collect()
    }

    /// Everyone who is online or has a page open, with the game that one of their pages shows.
    pub fn here(&self) -> HashMap<PlayerId, Option<OnlineGame>> {
        let counts = self.counts();
        let mut here: HashMap<_, _> = counts.online.keys().map(|id| (id.clone(), None)).collect();
        for (id, game) in counts.pages.keys() {
            let playing = here.entry(id.clone()).or_default();
            *playing = (*playing).max(*game);
        }
        here
    }

    /// The game that one of a player's pages shows, or that their program has said it plays.
    pub fn game_of(&self, player: &PlayerId) -> Option<OnlineGame> {
        let counts = self.counts();
        OnlineGame::ALL
            .into_iter()
            .find(|&game| counts.pages.contains_key(&(player.clone(), Some(game))))
    }

    /// Whether a player is online or has a page open.
    pub fn is_here(&self, player: &PlayerId) -> bool {
        let (counts, mut pages) =
            (self.counts(), OnlineGame::ALL.map(Some).into_iter().chain([None]));
        counts.online.contains_key(player)
            || pages.any(|game| counts.pages.contains_key(&(player.clone(), game)))
    }

    /// Past the time for a claim, how much longer someone has been away makes no difference.
    pub fn forget_old_departures(&self) {
        let now = self.clock.uptime();
        self.counts().last_seen.retain(|_, seen| now - *seen <= CLAIM_AFTER);
    }

    /// Counts a player, or someone with no token, as at a match.
    pub fn enter(self: &Arc<Self>, id: &MatchId, player: Option<&PlayerId>) -> Visit {
        self.visit(Location::At(id.clone(), player.cloned()), "")
    }

    pub fn come_online(self: &Arc<Self>, caller: &Caller) -> Visit {
        self.visit(Location::Online(caller.id.clone()), &caller.name)
    }

    pub fn open_page(self: &Arc<Self>, player: PlayerId, game: Option<OnlineGame>) -> Visit {
        self.visit(Location::Page(player, game), "")
    }

    pub fn on_notice(self: &Arc<Self>, from: &NodeId, notice: Notice) {
        let now = self.clock.uptime();
        match notice {
            Notice::Seen { game, player_id } => {
                self.counts().note_seen(&game, Some(&player_id), now)
            }
            Notice::Count(count) => {
                let place = count.place.clone();
                self.counts().set_for(from, count, now);
                self.report(&place);
            }
        }
    }

    pub fn on_peer_event(self: &Arc<Self>, event: &PeerEvent) {
        let (mut counts, now) = (self.counts(), self.clock.uptime());
        match event {
            PeerEvent::SyncRequested => {
                for place in counts.own.keys() {
                    self.cluster.outbox.broadcast(|| Notice::Count(counts.own_count(place)));
                }
            }
            PeerEvent::SyncBegan(node) => counts.invalidate(node),
            PeerEvent::SyncEnded(node) => counts.drop_invalid(node, now),
            PeerEvent::Left(node) => {
                counts.invalidate(node);
                counts.drop_invalid(node, now);
            }
            // Anyone might be at their match on the node that is not heard.
            PeerEvent::Unheard => counts.excused_until = now,
            PeerEvent::MissedNotices => {}
        }
        drop(counts);
        self.events.emit(&OnlineChanged);
    }

    pub async fn on_change(self: Arc<Self>, change: Change) -> Result<(), ApiError> {
        let (Change::Player(id) | Change::Redacted(id)) = change else { return Ok(()) };
        let name = self.store.player(&id).await?.map_or(DELETED_PLAYER.to_owned(), |it| it.name);
        self.counts().online.entry(PlayerId(id)).and_modify(|online| online.0 = name);
        self.events.emit(&OnlineChanged);
        Ok(())
    }

    fn visit(self: &Arc<Self>, place: Location, name: &str) -> Visit {
        self.count(&place, name, 1);
        Visit { presence: self.clone(), place }
    }

    fn count(&self, place: &Location, name: &str, by: isize) {
        let mut counts = self.counts();
        counts.add_own(place, name, by, self.clock.uptime());
        self.cluster.outbox.broadcast(|| Notice::Count(counts.own_count(place)));
        drop(counts);
        self.report(place);
    }

    fn report(&self, changed: &Location) {
        match changed {
            Location::Online(_) => self.events.emit(&OnlineChanged),
            Location::Page(..) => self.page_events.emit(&PageChanged),
            Location::At(..) => {}
        }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        lock(&self.counts)
    }
}

/// Counts someone as at a match, on a page or online, until it is dropped.
pub struct Visit {
    presence: Arc<Presence>,
    place: Location,
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.presence.count(&self.place, "", -1);
    }
}
