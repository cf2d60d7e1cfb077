use std::collections::VecDeque;

use plummet_replay::{ReplayError, Tape};

use crate::{MatchRules, Stretch, VersusGame};

/// Playback speeds up when more than this is buffered, and skips ahead beyond `SKIP_MS`.
const MAX_BUFFER_MS: u32 = 250;
const SKIP_MS: u32 = 3_000;
/// About how long it takes to use up the excess.
const CATCH_UP_MS: u32 = 400;

/// Someone else's board, shown a little late so that it moves smoothly.
pub(super) struct RemoteBoard<Game: VersusGame> {
    pub tape: Tape<Game>,
    /// Moments yet to be played, each with the checksum that the board must then have.
    checks: VecDeque<(u32, u32)>,
    last_clock: u32,
    has_diverged: bool,
}

impl<Game: VersusGame> RemoteBoard<Game> {
    pub fn new(seed: u64, rules: &MatchRules) -> RemoteBoard<Game> {
        let tape = Game::blank_under(seed, rules);
        RemoteBoard { tape, checks: VecDeque::new(), last_clock: 0, has_diverged: false }
    }

    pub fn extend(&mut self, stretch: &Stretch) -> Result<(), ReplayError> {
        if stretch.since != self.tape.replay().duration_ms {
            return Err(ReplayError::Malformed("it leaves a gap"));
        }
        self.tape.extend(&stretch.inputs::<Game>()?, stretch.until);
        self.checks.extend(stretch.checksum.map(|checksum| (stretch.until, checksum)));
        Ok(())
    }

    /// Returns whether it skipped ahead, in which case the skipped events are discarded.
    pub fn play_on(&mut self, clock: u32, is_complete: bool) -> bool {
        let elapsed = clock.saturating_sub(std::mem::replace(&mut self.last_clock, clock));
        let (shown, end) = (self.tape.now_ms(), self.tape.replay().duration_ms);
        let skips = end - shown > SKIP_MS;
        let excess = (end - shown).min(SKIP_MS).saturating_sub(MAX_BUFFER_MS);
        let extra = excess * elapsed.min(CATCH_UP_MS) / CATCH_UP_MS;
        let target = if skips || is_complete { end } else { end.min(shown + elapsed + extra) };
        while let Some((at, checksum)) = self.checks.pop_front_if(|&mut (at, _)| at <= target) {
            self.tape.advance_to(at);
            self.has_diverged |= self.tape.game().fingerprint() != checksum;
        }
        self.tape.advance_to(target);
        if skips {
            self.tape.take_events();
        }
        skips
    }

    pub fn has_diverged(&self) -> bool {
        self.has_diverged
    }
}
