//! One end of a live match: a player's or a spectator's.

mod local;
mod remote;

use plummet_blocks::{Handling, SoftDropGuard};
use plummet_replay::Tape;
use plummet_room::Millis;

use self::local::LocalBoard;
use self::remote::RemoteBoard;
use crate::{
    Aim, Bulletin, Cause, MatchRules, Opening, Play, Score, Targeting, VersusGame, is_large,
};

/// Every `now` is on the client's own steady clock, with any origin.
pub struct Client<Game: VersusGame> {
    handling: Handling,
    soft_drop_guard: SoftDropGuard,
    round: u32,
    seed: u64,
    /// When the round began, estimated from the bulletin that arrived quickest. That keeps the
    /// round's clock from running ahead of the arena's.
    origin: Millis,
    boards: Vec<Board<Game>>,
    score: Score,
    /// By seat.
    targets: Vec<Option<usize>>,
    targeting: Targeting,
    /// Rises whenever the boards are replaced, or jump.
    jumps: u32,
    undos: u32,
    is_lost: bool,
}

enum Board<Game: VersusGame> {
    Local(LocalBoard<Game>),
    Remote(RemoteBoard<Game>),
}

impl<Game: VersusGame> Client<Game> {
    /// Until the first bulletin, it shows `seats` empty boards.
    pub fn new(seats: usize, handling: Handling) -> Client<Game> {
        let rules = MatchRules::standard(Game::GAME);
        Client {
            handling,
            soft_drop_guard: SoftDropGuard::default(),
            round: 0,
            seed: 0,
            origin: 0,
            boards: (0..seats).map(|_| Board::Remote(RemoteBoard::new(0, &rules))).collect(),
            score: Score::default(),
            targets: vec![None; seats],
            targeting: Targeting::default(),
            jumps: 0,
            undos: 0,
            is_lost: false,
        }
    }

    /// Takes in a bulletin from the arena.
    pub fn hear(&mut self, bulletin: Bulletin, now: Millis) {
        let origin = now - Millis::from(bulletin.clock_ms);
        if let Some(opening) = &bulletin.opening {
            self.open(bulletin.round, opening);
        }
        if bulletin.round != self.round {
            return;
        }
        // A handback may mean that this clock has run fast, so the estimate starts again.
        let is_reset = bulletin.opening.is_some() || bulletin.handback.is_some();
        self.origin = if is_reset { origin } else { origin.min(self.origin) };
        self.score = bulletin.score.unwrap_or_else(|| self.score.clone());
        self.targeting = bulletin.targeting.unwrap_or(self.targeting);
        for &Aim { seat, target } in &bulletin.aims {
            self.targets.get_mut(seat).into_iter().for_each(|it| *it = target);
        }
        for news in &bulletin.boards {
            if let Some(Board::Remote(remote)) = self.boards.get_mut(news.seat) {
                self.is_lost |= remote.extend(&news.stretch).is_err();
            }
        }
        let (seat, seed, handling) = (self.seat(), self.seed, self.handling);
        let Some(own) = self.own() else { return };
        own.owe(bulletin.attacks.iter().filter(|it| Some(it.to) == seat).map(|it| it.rows));
        let Some(handback) = bulletin.handback else { return };
        // Moves made after a round's end had no effect, so losing them is not reported.
        let loses_moves = handback.cause != Some(Cause::Stopped) && own.has_moves_beyond(&handback);
        match own.accept_handback(seed, &handback, handling) {
            Ok(has_jumped) => {
                self.jumps += u32::from(has_jumped);
                self.undos += u32::from(has_jumped && loses_moves);
            }
            Err(_) => self.is_lost = true,
        }
    }

    /// Advances the player's board to `now`, and the others as far as they have been received.
    pub fn advance(&mut self, now: Millis) {
        let clock = self.clock(now);
        self.advance_own(clock);
        for board in &mut self.boards {
            if let Board::Remote(remote) = board {
                self.jumps += u32::from(remote.play_on(clock, self.score.decided));
                self.is_lost |= remote.has_diverged();
            }
        }
    }

    pub fn apply(&mut self, input: Game::Input, now: Millis) {
        let clock = self.clock(now);
        if let Some(own) = self.advance_own(clock) {
            own.apply(input);
        }
    }

    /// Changes the player's handling.
    pub fn retune(&mut self, handling: Handling, now: Millis) {
        self.handling = handling;
        self.apply(Game::retune(handling), now);
    }

    /// Whether a held soft drop is released as each of the player's pieces leaves play.
    pub fn guard_soft_drop(&mut self, is_on: bool) {
        self.soft_drop_guard.is_on = is_on;
    }

    /// What to send to the arena, if it is time to. Call it after each advance.
    pub fn flush(&mut self) -> Option<Play> {
        let (round, is_large) = (self.round, is_large(self.boards.len()));
        self.own()?.flush(is_large).map(|(epoch, stretch)| Play { round, epoch, stretch })
    }

    /// Whether a board no longer matches the arena's. To recover, watch the match afresh.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// Counts from 1, and is 0 before the first.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    /// By seat, where each next attack will go, in a match of more than two.
    pub fn targets(&self) -> &[Option<usize>] {
        &self.targets
    }

    /// How the arena chooses the player's own target.
    pub fn targeting(&self) -> Targeting {
        self.targeting
    }

    pub fn jumps(&self) -> u32 {
        self.jumps
    }

    /// Rises whenever moves that the player has made and seen are taken back.
    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// The board that this client plays.
    pub fn seat(&self) -> Option<usize> {
        self.boards.iter().position(|board| matches!(board, Board::Local(_)))
    }

    pub fn board(&mut self, seat: usize) -> &mut Tape<Game> {
        match &mut self.boards[seat] {
            Board::Local(own) => &mut own.tape,
            Board::Remote(remote) => &mut remote.tape,
        }
    }

    pub(crate) fn clock(&self, now: Millis) -> u32 {
        (now - self.origin).clamp(0, u32::MAX.into()) as u32
    }

    /// Returns the player's board, if it is in play.
    pub(crate) fn advance_own(&mut self, clock: u32) -> Option<&mut LocalBoard<Game>> {
        let is_out = self.score.out.get(self.seat()?) == Some(&true);
        let is_stopped = self.score.decided || is_out;
        let guard = self.soft_drop_guard;
        let own = self.own().filter(|_| !is_stopped)?;
        own.soft_drop_guard = guard;
        own.advance_to(clock);
        Some(own)
    }

    fn own(&mut self) -> Option<&mut LocalBoard<Game>> {
        self.boards
            .iter_mut()
            .find_map(|it| if let Board::Local(own) = it { Some(own) } else { None })
    }

    /// The player's board is kept on reconnecting, since it may have inputs that the arena lacks.
    fn open(&mut self, round: u32, &Opening { ref seed, seats, seat, rules }: &Opening) {
        let rules = rules.unwrap_or(MatchRules::standard(Game::GAME));
        let seed = seed.parse().unwrap_or_default();
        let is_same = (round, seed, seat) == (self.round, self.seed, self.seat());
        let mut old = std::mem::take(&mut self.boards).into_iter();
        let board = |place| match old.next() {
            Some(Board::Local(own)) if is_same => Board::Local(own.without_attacks()),
            _ if seat == Some(place) => Board::Local(LocalBoard::new(seed, rules)),
            _ => Board::Remote(RemoteBoard::new(seed, &rules)),
        };
        self.boards = (0..seats).map(board).collect();
        (self.round, self.seed, self.is_lost) = (round, seed, false);
        self.targets = vec![None; seats];
        self.jumps += 1;
    }
}
