//! How much each player, and each address, may ask for.
//!
//! A class shares one address. So where there is a player, their own smaller allowance is spent
//! first, and the address's only stops someone who makes many players.

use std::collections::HashMap;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use governor::clock::Clock;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use plummet_protocol::is_bot;
use plummet_protocol::limits::{MOST_OPEN_TOURNAMENTS, MOST_WAITING_ROOMS};

use super::client::Client;
use super::error::ApiError;
use super::ids::{self, MatchId, PlayerId, SocketId};
use super::locks::lock;
use super::time::SteadyTime;

const SHARE_UNIT_BYTES: usize = 16_000;
/// A room that an address has found is free to look up again, until this long after it last did.
const FOUND_ROOM_KEPT: i64 = 600_000;

pub struct Limits {
    guests: Limit<Client>,
    room_lookups: Limit<PlayerId>,
    /// Those with a token and those with none are counted apart.
    room_lookups_from: Limit<(Client, bool)>,
    found_rooms: Mutex<HashMap<(Client, MatchId), SteadyTime>>,
    writes: Limit<PlayerId>,
    messages: Limit<SocketId>,
    renames: Limit<PlayerId>,
    runs: Limit<PlayerId>,
    trends: Limit<Client>,
    bot_matches: Limit<PlayerId>,
    /// Both in units of `SHARE_UNIT_BYTES`.
    shares: Limit<PlayerId>,
    shares_from: Limit<Client>,
    new_passwords: Limit<PlayerId>,
    sign_ins: Limit<Client>,
    passwords: Limit<String>,
    downloads: Limit<PlayerId>,
    door_codes: Limit<Client>,
    reports: Limit<PlayerId>,
    tournaments: Limit<PlayerId>,
    entries: Limit<PlayerId>,
    try_reports: Limit<PlayerId>,
    challenges: Limit<PlayerId>,
    /// By sender and target.
    challenges_to: Limit<(PlayerId, PlayerId)>,
    enabled: bool,
}

impl Limits {
    pub fn new(enabled: bool) -> Limits {
        Limits {
            // A whole school can arrive at once from one address.
            guests: Limit::new(500, 120, "Too many new players from this address."),
            room_lookups: Limit::new(60, 20, "You have tried too many room numbers."),
            room_lookups_from: Limit::new(
                400,
                60,
                "Too many room numbers tried from this address.",
            ),
            found_rooms: Mutex::default(),
            writes: Limit::new(200, 1200, "You are sending requests too quickly."),
            messages: Limit::new(200, 1200, "You are sending requests too quickly."),
            renames: Limit::new(10, 2, "You have changed your name too often."),
            runs: Limit::new(60, 20, "You are submitting runs too quickly."),
            trends: Limit::new(200, 60, "Too many trends were asked for from this address."),
            bot_matches: Limit::new(60, 4, "You are starting matches with bots too quickly."),
            shares: Limit::new(250, 4, "You have shared too many replays."),
            shares_from: Limit::new(1000, 60, "Too many replays shared from this address."),
            new_passwords: Limit::new(30, 6, "You have tried to set a password too often."),
            sign_ins: Limit::new(400, 60, "Too many sign-ins from this address."),
            passwords: Limit::new(10, 2, "Too many tries at this password."),
            downloads: Limit::new(3, 1, "You have just downloaded your data."),
            door_codes: Limit::new(120, 30, "Too many codes tried from this address."),
            reports: Limit::new(10, 2, "You have made too many reports."),
            tournaments: Limit::new(20, 2, "You have made too many tournaments."),
            entries: Limit::new(30, 12, "You have entered and left tournaments too often."),
            try_reports: Limit::new(30, 90, "You are sending your game too often."),
            challenges: Limit::new(20, 6, "You have made too many challenges."),
            challenges_to: Limit::new(5, 1, "You have challenged that player too often."),
            enabled,
        }
    }

    pub fn most_waiting_rooms(&self) -> Option<u32> {
        self.enabled.then_some(MOST_WAITING_ROOMS)
    }

    pub fn check_guest(&self, client: Client) -> Result<(), ApiError> {
        self.check(&self.guests, &client)
    }

    /// `found` is the id of the room that has the number, if any. A right number costs as much as a
    /// wrong one, or a guesser with no allowance left could still tell the two apart.
    pub fn check_room_lookup(
        &self,
        client: Client,
        player_id: Option<&PlayerId>,
        found: Option<&MatchId>,
        now: SteadyTime,
    ) -> Result<(), ApiError> {
        let (mut known, key) = (lock(&self.found_rooms), found.map(|id| (client, id.clone())));
        let is_fresh = |&at: &SteadyTime| now - at < FOUND_ROOM_KEPT;
        if !key.as_ref().and_then(|key| known.get(key)).is_some_and(is_fresh) {
            player_id.map_or(Ok(()), |id| self.check(&self.room_lookups, id))?;
            self.check(&self.room_lookups_from, &(client, player_id.is_some()))?;
            if known.len() == known.capacity() {
                known.retain(|_, at| is_fresh(at));
            }
        }
        known.extend(key.map(|key| (key, now)));
        Ok(())
    }

    pub fn check_write(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.writes, player_id)
    }

    pub fn check_message(&self, socket_id: &SocketId) -> Result<(), ApiError> {
        self.check(&self.messages, socket_id)
    }

    pub fn check_rename(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.renames, player_id)
    }

    pub fn check_run(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.runs, player_id)
    }

    /// Each request plays replays again.
    pub fn check_trends(&self, client: Client) -> Result<(), ApiError> {
        self.check(&self.trends, &client)
    }

    /// One person can start matches against bots without end, and each takes space in the database.
    pub fn check_bot_match(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.bot_matches, player_id)
    }

    pub fn check_share(
        &self,
        client: Client,
        player_id: &PlayerId,
        bytes: usize,
    ) -> Result<(), ApiError> {
        (0..bytes.div_ceil(SHARE_UNIT_BYTES)).try_for_each(|_| {
            self.check(&self.shares, player_id)?;
            self.check(&self.shares_from, &client)
        })
    }

    pub fn check_new_password(&self, client: Client, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.new_passwords, player_id)?;
        self.check_sign_in(client)
    }

    pub fn check_sign_in(&self, client: Client) -> Result<(), ApiError> {
        self.check(&self.sign_ins, &client)
    }

    pub fn check_password(&self, login: &str) -> Result<(), ApiError> {
        // What is typed for a login may be as long as a request.
        self.check(&self.passwords, &ids::sha256(login))
    }

    pub fn check_download(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.downloads, player_id)
    }

    pub fn check_door_code(&self, client: Client) -> Result<(), ApiError> {
        self.check(&self.door_codes, &client)
    }

    pub fn check_report(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.reports, player_id)
    }

    /// How many unfinished tournaments a player may have organised.
    pub fn most_open_tournaments(&self) -> Option<u32> {
        self.enabled.then_some(MOST_OPEN_TOURNAMENTS)
    }

    pub fn check_tournament(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.tournaments, player_id)
    }

    /// Each entry and withdrawal is an event that is kept.
    pub fn check_entry(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.entries, player_id)
    }

    pub fn check_try_report(&self, player_id: &PlayerId) -> Result<(), ApiError> {
        self.check(&self.try_reports, player_id)
    }

    /// A bot is not bothered by them, so it can be asked as often as its author likes.
    pub fn check_challenge(&self, from: &PlayerId, to: &PlayerId) -> Result<(), ApiError> {
        if !is_bot(to) {
            self.check(&self.challenges_to, &(from.clone(), to.clone()))?;
        }
        self.check(&self.challenges, from)
    }

    fn check<Key: Hash + Eq + Clone>(&self, limit: &Limit<Key>, key: &Key) -> Result<(), ApiError> {
        if self.enabled { limit.check(key) } else { Ok(()) }
    }
}

struct Limit<Key: Hash + Eq + Clone> {
    limiter: RateLimiter<Key, HashMapStateStore<Key>, governor::clock::DefaultClock>,
    checks: AtomicU32,
    rule: &'static str,
}

impl<Key: Hash + Eq + Clone> Limit<Key> {
    const CHECKS_BETWEEN_SWEEPS: u32 = 4096;

    fn new(burst: u32, per_minute: u32, rule: &'static str) -> Limit<Key> {
        let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::per_minute(positive(per_minute)).allow_burst(positive(burst));
        Limit { limiter: RateLimiter::hashmap(quota), checks: AtomicU32::new(0), rule }
    }

    fn check(&self, key: &Key) -> Result<(), ApiError> {
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(Self::CHECKS_BETWEEN_SWEEPS) {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(key).map_err(|refusal| {
            let wait = refusal.wait_time_from(self.limiter.clock().now());
            ApiError::rate_limited(self.rule, wait.as_secs() + 1)
        })
    }
}
