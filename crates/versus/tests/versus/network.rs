//! Players and a spectator on bad connections must end up where the arena does.

use std::collections::VecDeque;

use plummet_blocks::Handling;
use plummet_replay::{Recording, Rng, SoloGame};
use plummet_versus::{
    Arena, BotGame, Bulletin, Cause, Client, Cursor, MatchFile, MatchRules, Play, RuleChoice,
    Targeting,
};

use crate::level;

const FRAME_MS: i64 = 16;

/// Delivers in order, as a socket does.
struct Pipe<T>(VecDeque<(i64, T)>);

impl<T> Pipe<T> {
    fn send(&mut self, arrives: i64, message: T) {
        self.0.push_back((arrives, message));
    }

    fn receive(&mut self, now: i64) -> Option<T> {
        self.0.pop_front_if(|(arrives, _)| *arrives <= now).map(|(_, message)| message)
    }
}

enum Request {
    Play(Play),
    Target(Targeting),
}

struct Peer<Game: BotGame> {
    seat: Option<usize>,
    client: Client<Game>,
    pilot: Game::Pilot,
    next_move: i64,
    /// Its clock, less the arena's.
    skew: i64,
    delay: usize,
    /// Nothing while it is cut off.
    cursor: Option<Cursor>,
    back_at: i64,
    up: Pipe<Request>,
    down: Pipe<Bulletin>,
    causes: Vec<Cause>,
    times_lost: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Network {
    /// Delay and jitter alone.
    Slow,
    /// And connections that drop, for up to five seconds, and pages that reload.
    Unreliable,
}

impl<Game: BotGame> Peer<Game> {
    fn new(seat: Option<usize>, rng: &mut Rng) -> Peer<Game> {
        Peer {
            seat,
            client: Client::new(0, Handling::default()),
            pilot: Game::pilot(level(2 + rng.below(3) as u8).skill(), rng.fork()),
            next_move: 0,
            skew: rng.below(1_000_000) as i64,
            delay: rng.below(201),
            cursor: None,
            back_at: 0,
            up: Pipe(VecDeque::new()),
            down: Pipe(VecDeque::new()),
            causes: Vec::new(),
            times_lost: 0,
        }
    }

    fn cut_off(&mut self, until: i64) {
        (self.cursor, self.back_at) = (None, until);
        self.up.0.clear();
        self.down.0.clear();
    }

    fn frame(&mut self, arena: &mut Arena, now: i64, rng: &mut Rng) {
        let mut arrival = || now + (self.delay + rng.below(101)) as i64;
        let local = now + self.skew;
        if now >= self.back_at {
            let cursor =
                self.cursor.get_or_insert(self.seat.map_or(Cursor::watching(), Cursor::playing));
            while let Some((seat, request)) = self.seat.zip(self.up.receive(now)) {
                match request {
                    Request::Play(play) => arena.play(seat, &play, now),
                    Request::Target(targeting) => arena.set_targeting(seat, targeting),
                }
            }
            arena
                .bulletin(cursor, now)
                .into_iter()
                .for_each(|news| self.down.send(arrival(), news));
        }
        while let Some(bulletin) = self.down.receive(now) {
            self.causes.extend(bulletin.handback.as_ref().and_then(|it| it.cause));
            self.client.hear(bulletin, local);
        }
        self.client.advance(local);
        if let Some(seat) = self.client.seat().filter(|_| now >= self.next_move) {
            let board = self.client.board(seat);
            let (inputs, wait) = board.game().steer(&mut self.pilot, local as u32);
            inputs.into_iter().for_each(|input| self.client.apply(input, local));
            self.next_move = now + i64::from(wait);
        }
        // As in a browser, nothing is sent on a new socket until the arena has answered on it.
        let is_heard = self.cursor.is_some() && now > self.back_at + 310;
        if let Some(play) = self.client.flush().filter(|_| is_heard || self.back_at == 0) {
            self.up.send(arrival(), Request::Play(play));
        }
        self.times_lost += usize::from(self.client.is_lost());
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Terms {
    Standard,
    /// Rules, teams, handicaps and targets.
    Random,
}

fn random_rules(game: SoloGame, rng: &mut Rng) -> MatchRules {
    let mut choice = serde_json::Map::new();
    for (name, range) in MatchRules::ranges(game) {
        let number = usize::from(*range.start()) + rng.below(range.len());
        let value = match name {
            "attack" => ["standard", "multiplier"][number].into(),
            "spins" => ["none", "t_only", "all"][number].into(),
            "srs_plus" | "hold" | "colour" => (number == 1).into(),
            // Or else most rounds would be over before it.
            "rise_from_s" => (number / 20).into(),
            _ => number.into(),
        };
        choice.insert(name.into(), value);
    }
    let choice: RuleChoice = serde_json::from_value(choice.into()).expect("a choice");
    choice.settle(game).expect("values in range")
}

fn with_random_terms(arena: Arena, game: SoloGame, seats: usize, rng: &mut Rng) -> Arena {
    let teams = rng.pick(&[0, 0, 2, 3, 4]);
    arena
        .with_rules(random_rules(game, rng))
        .with_teams((0..seats as u8).filter_map(|seat| seat.checked_rem(teams)))
        .with_handicaps((0..seats).map(|_| 10 + rng.below(191) as u16))
}

/// Returns why boards were handed back, other than at a round's end.
fn play_match<Game: BotGame>(
    seed: u64,
    seats: usize,
    network: Network,
    terms: Terms,
) -> Vec<Cause> {
    let first_to = if seats == 2 { 2 } else { 1 };
    let (mut rng, mut arena) = (Rng::new(seed), Arena::new(Game::GAME, seats, first_to, seed));
    if terms == Terms::Random {
        arena = with_random_terms(arena, Game::GAME, seats, &mut rng);
    }
    let places = (0..seats).map(Some).chain([None]);
    let mut peers: Vec<_> = places.map(|seat| Peer::<Game>::new(seat, &mut rng)).collect();
    let (mut now, mut ended) = (0, i64::MAX);
    arena.begin(now);
    while now - 7_000 < ended {
        now += FRAME_MS;
        for peer in &mut peers {
            if network == Network::Unreliable && !arena.is_over() && rng.below(1_000) == 0 {
                let longest = rng.pick(&[500, 5_000]);
                peer.cut_off(now + rng.below(longest) as i64);
                if rng.below(4) == 0 {
                    peer.client = Client::new(0, Handling::default());
                }
            }
            if terms == Terms::Random && rng.below(300) == 0 {
                use Targeting::*;
                let picked = Seat(rng.below(seats + 1));
                let targeting = rng.pick(&[InTurn, Random, Attackers, Weakest, picked]);
                peer.up.send(now + peer.delay as i64, Request::Target(targeting));
            }
            peer.frame(&mut arena, now, &mut rng);
        }
        // Overtime keeps the rounds short, and has garbage of its own to get right.
        if now % 60_000 < FRAME_MS {
            arena.hurry(now);
        }
        arena.tick(now);
        ended = if arena.is_over() { ended.min(now) } else { ended };
    }

    let bytes = arena.file().and_then(|file| file.to_bytes()).expect("a file");
    let file = MatchFile::from_bytes(&bytes).expect("a file that reads");
    let play = |bytes: &Vec<u8>| Recording::<Game>::from_bytes(bytes)?.play_through();
    let boards = file.replay.rounds.last().expect("a round").boards.iter().map(play);
    let truths: Vec<_> = boards.map(|board| board.expect("a board").checksum()).collect();
    for peer in &mut peers {
        assert_eq!((peer.client.score(), peer.times_lost), (&arena.score(), 0), "seed {seed}");
        for (seat, &truth) in truths.iter().enumerate() {
            assert_eq!(
                peer.client.board(seat).game().checksum(),
                truth,
                "seed {seed}, board {seat}"
            );
        }
    }
    peers.into_iter().flat_map(|peer| peer.causes).filter(|&it| it != Cause::Stopped).collect()
}

fn converges<Game: BotGame>(terms: Terms, sizes: &[usize]) {
    let mut causes = Vec::new();
    for (seed, &seats) in (0..).zip(sizes) {
        let corrections = play_match::<Game>(seed, seats, Network::Slow, terms);
        assert_eq!(corrections, [], "delay alone must cost no input (seed {seed})");
        causes.extend(play_match::<Game>(seed, seats, Network::Unreliable, terms));
    }
    assert!(causes.contains(&Cause::Late));
    assert!(!causes.contains(&Cause::Diverged) && !causes.contains(&Cause::TooFast), "{causes:?}");
}

#[test]
fn block_fall_converges() {
    converges::<plummet_blocks::Game>(Terms::Standard, &[2, 2, 2, 2, 2, 3, 5, 8]);
}

#[test]
fn sandtris_converges() {
    converges::<plummet_sand::Game>(Terms::Standard, &[2, 2, 2, 2]);
}

#[test]
fn block_fall_converges_under_any_rules_teams_and_targets() {
    converges::<plummet_blocks::Game>(Terms::Random, &[2, 2, 3, 3, 4, 4, 5, 6, 9, 12, 32]);
}

#[test]
fn sandtris_converges_under_any_rules_teams_and_targets() {
    converges::<plummet_sand::Game>(Terms::Random, &[2, 3, 4, 8]);
}
