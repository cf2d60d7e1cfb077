use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use governor::clock::Clock;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use plummet_protocol::limits::MOST_WAITING_ROOMS;

use crate::error::ApiError;
use crate::gate::Client;

const SHARE_UNIT_BYTES: usize = 16_000;

pub struct Limits {
    guests: Option<Limit<Client>>,
    room_lookups: Option<Limit<Client>>,
    actions: Option<Limit<String>>,
    renames: Option<Limit<String>>,
    runs: Option<Limit<String>>,
    /// In units of `SHARE_UNIT_BYTES`.
    shares: Option<Limit<Client>>,
    sign_ins: Option<Limit<Client>>,
    passwords: Option<Limit<String>>,
    downloads: Option<Limit<String>>,
    waiting_rooms: Option<u32>,
}

impl Limits {
    pub fn new(enabled: bool) -> Limits {
        Limits {
            // A whole school can arrive at once from one address.
            guests: enabled
                .then(|| Limit::new(500, 120, "Too many new players from this address.")),
            room_lookups: enabled.then(|| Limit::new(400, 60, "Too many room numbers tried.")),
            actions: enabled
                .then(|| Limit::new(200, 1200, "You are sending requests too quickly.")),
            renames: enabled.then(|| Limit::new(10, 2, "You have changed your name too often.")),
            runs: enabled.then(|| Limit::new(60, 20, "You are submitting runs too quickly.")),
            shares: enabled
                .then(|| Limit::new(1000, 60, "Too many replays shared from this address.")),
            sign_ins: enabled.then(|| Limit::new(400, 60, "Too many sign-ins from this address.")),
            passwords: enabled.then(|| Limit::new(10, 2, "Too many tries at this password.")),
            downloads: enabled.then(|| Limit::new(3, 1, "You have just downloaded your data.")),
            waiting_rooms: enabled.then_some(MOST_WAITING_ROOMS),
        }
    }

    pub fn most_waiting_rooms(&self) -> Option<u32> {
        self.waiting_rooms
    }

    pub fn check_guest(&self, client: Client) -> Result<(), ApiError> {
        self.guests.as_ref().map_or(Ok(()), |limit| limit.check(&client))
    }

    pub fn check_room_lookup(&self, client: Client) -> Result<(), ApiError> {
        self.room_lookups.as_ref().map_or(Ok(()), |limit| limit.check(&client))
    }

    /// For a player's writes, or a socket's messages.
    pub fn check_action(&self, id: &String) -> Result<(), ApiError> {
        self.actions.as_ref().map_or(Ok(()), |limit| limit.check(id))
    }

    pub fn check_rename(&self, player_id: &String) -> Result<(), ApiError> {
        self.renames.as_ref().map_or(Ok(()), |limit| limit.check(player_id))
    }

    pub fn check_run(&self, player_id: &String) -> Result<(), ApiError> {
        self.runs.as_ref().map_or(Ok(()), |limit| limit.check(player_id))
    }

    pub fn check_share(&self, client: Client, bytes: usize) -> Result<(), ApiError> {
        let mut units = 0..bytes.div_ceil(SHARE_UNIT_BYTES);
        self.shares.as_ref().map_or(Ok(()), |limit| units.try_for_each(|_| limit.check(&client)))
    }

    pub fn check_sign_in(&self, client: Client) -> Result<(), ApiError> {
        self.sign_ins.as_ref().map_or(Ok(()), |limit| limit.check(&client))
    }

    pub fn check_password(&self, login: &String) -> Result<(), ApiError> {
        self.passwords.as_ref().map_or(Ok(()), |limit| limit.check(login))
    }

    pub fn check_download(&self, player_id: &String) -> Result<(), ApiError> {
        self.downloads.as_ref().map_or(Ok(()), |limit| limit.check(player_id))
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
