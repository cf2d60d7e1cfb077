use plummet_blocks::{Handling, SoftDropGuard};
use plummet_replay::{ReplayError, Tape};

use crate::{Handback, MatchRules, Stretch, VersusGame};

/// The time between stretches that have inputs, and between empty ones.
const FLUSH_GAP_MS: u32 = 60;
const LARGE_MATCH_FLUSH_GAP_MS: u32 = 120;
const HEARTBEAT_MS: u32 = 200;

/// The player's own board, which applies each input without waiting for the arena.
pub(crate) struct LocalBoard<Game: VersusGame> {
    pub tape: Tape<Game>,
    pub soft_drop_guard: SoftDropGuard,
    rules: MatchRules,
    /// `None` until the first handback.
    epoch: Option<u32>,
    sent_until: u32,
    /// The rows of each attack on this board, of which `taken` are in the log.
    attacks: Vec<u8>,
    taken: usize,
    /// Handling that the board has yet to be told of.
    retune: Option<Handling>,
}

impl<Game: VersusGame> LocalBoard<Game> {
    pub fn new(seed: u64, rules: MatchRules) -> LocalBoard<Game> {
        let (tape, attacks) = (Game::blank_under(seed, &rules), Vec::new());
        let soft_drop_guard = SoftDropGuard::default();
        LocalBoard {
            tape,
            soft_drop_guard,
            rules,
            epoch: None,
            sent_until: 0,
            attacks,
            taken: 0,
            retune: None,
        }
    }

    /// For a reconnection, after which the arena sends every attack again.
    pub fn without_attacks(self) -> LocalBoard<Game> {
        LocalBoard { attacks: Vec::new(), ..self }
    }

    pub fn owe(&mut self, attacks: impl Iterator<Item = u8>) {
        self.attacks.extend(attacks);
    }

    /// Whether the player has made moves that a handback lacks.
    pub fn has_moves_beyond(&self, handback: &Handback) -> bool {
        let code = |input| Game::encode(input, &mut Vec::new());
        let kept = handback.stretch.inputs::<Game>().unwrap_or_default();
        let own = &self.tape.replay().inputs;
        let pairs = own.iter().zip(&kept);
        let shared = pairs.take_while(|(a, b)| a.at == b.at && code(a.input) == code(b.input));
        let not_moves = [Game::receive(1), Game::retune(Handling::default())].map(code);
        own[shared.count()..].iter().any(|it| !not_moves.contains(&code(it.input)))
    }

    /// Returns whether the board had to be replaced. If not, what the arena lacks is sent again.
    pub fn accept_handback(
        &mut self,
        seed: u64,
        Handback { epoch, stretch, .. }: &Handback,
        handling: Handling,
    ) -> Result<bool, ReplayError> {
        let (inputs, own) = (stretch.inputs::<Game>()?, &self.tape.replay().inputs);
        let shared = &own[..own.partition_point(|input| input.at <= stretch.until)];
        let carries_on = self.epoch.replace(*epoch) == Some(*epoch)
            && self.tape.now_ms() >= stretch.until
            && plummet_replay::write_log::<Game>(shared, 0) == stretch.log;
        self.sent_until = stretch.until;
        if carries_on {
            return Ok(false);
        }
        self.taken = inputs.iter().filter_map(|it| Game::rows_received(it.input)).count();
        self.retune = Some(handling);
        let (mut tape, duration_ms) = (Game::blank_under(seed, &self.rules), stretch.until);
        tape.extend(&inputs, duration_ms);
        if duration_ms > 0 {
            tape.seek(duration_ms);
        }
        // A board that only stops where it was keeps the events that are yet to be shown.
        let is_as_shown = self.tape.game().is_finished()
            && (self.tape.now_ms(), self.tape.game().fingerprint())
                == (duration_ms, tape.game().fingerprint());
        if !is_as_shown {
            self.tape = tape;
        }
        Ok(!is_as_shown)
    }

    pub fn advance_to(&mut self, clock: u32) {
        Game::advance_guarded(&mut self.tape, self.soft_drop_guard, clock);
        if let Some(handling) = self.retune.take() {
            self.apply(Game::retune(handling));
        }
        while let Some(&rows) = self.attacks.get(self.taken) {
            self.apply(Game::receive(rows));
            self.taken += 1;
        }
    }

    pub fn apply(&mut self, input: Game::Input) {
        // An input must come after the last stretch, which can no longer change.
        Game::advance_guarded(&mut self.tape, self.soft_drop_guard, self.sent_until + 1);
        Game::apply_guarded(&mut self.tape, self.soft_drop_guard, input);
    }

    /// The epoch and the next stretch, if one is due.
    pub fn flush(&mut self, is_large_match: bool) -> Option<(u32, Stretch)> {
        let (since, game) = (self.sent_until, self.tape.game());
        let has_inputs = self.tape.replay().inputs.last().is_some_and(|input| input.at > since);
        let gap = match (game.is_finished(), has_inputs) {
            (true, _) => 1,
            (false, true) if is_large_match => LARGE_MATCH_FLUSH_GAP_MS,
            (false, true) => FLUSH_GAP_MS,
            (false, false) => HEARTBEAT_MS,
        };
        let epoch = self.epoch.filter(|_| self.tape.now_ms() >= since + gap)?;
        self.sent_until = self.tape.now_ms();
        Some((epoch, Stretch::of(&self.tape, since, game.fingerprint())))
    }
}
