//! The setting that keeps a held soft drop from carrying over to the next piece.
//!
//! It records an ordinary release of the key, so a replay need not store the setting.

use plummet_replay::{Recordable, Tape, Time};

/// A falling game with a soft drop key.
pub trait SoftDrop: Recordable {
    const RELEASE_SOFT_DROP: Self::Input;

    fn is_soft_dropping(&self) -> bool;

    /// Whether a piece is in play.
    fn has_piece(&self) -> bool;

    /// Whether the piece that was in play in `earlier` has since landed or been swapped.
    fn has_moved_on_from(&self, earlier: &Self) -> bool;
}

/// Advances a tape that is being recorded and applies inputs to it. While it is on, it releases
/// soft drop as each piece leaves play.
#[derive(Clone, Copy, Debug, Default)]
pub struct SoftDropGuard {
    pub is_on: bool,
}

impl SoftDropGuard {
    pub fn advance_to<Game: SoftDrop>(self, tape: &mut Tape<Game>, millis: u32) {
        if let Some(at) = self.release_time(tape, millis) {
            tape.advance_to(at);
            tape.apply(Game::RELEASE_SOFT_DROP);
        }
        tape.advance_to(millis);
    }

    pub fn apply<Game: SoftDrop>(self, tape: &mut Tape<Game>, input: Game::Input) {
        // Released any later, an instant soft drop would already have landed the next piece.
        if self.is_watching(tape) && would_carry_over(tape, Some(input)) {
            tape.apply(Game::RELEASE_SOFT_DROP);
        }
        tape.apply(input);
        if self.is_watching(tape) && would_carry_over(tape, None) {
            tape.apply(Game::RELEASE_SOFT_DROP);
        }
    }

    /// A tape that is being played back is left alone, since an input would cut it short.
    fn is_watching<Game: SoftDrop>(self, tape: &Tape<Game>) -> bool {
        self.is_on && tape.game().is_soft_dropping() && tape.now_ms() >= tape.replay().duration_ms
    }

    /// When to release the key, if that is by `millis`. It is never the present millisecond, whose
    /// inputs a live match may already have sent.
    fn release_time<Game: SoftDrop>(self, tape: &Tape<Game>, millis: u32) -> Option<u32> {
        let mut ahead = self.is_watching(tape).then(|| tape.game().clone())?;
        let soonest = tape.now_ms() + 1;
        let landing = (soonest..=millis.saturating_add(1)).find(|&at| {
            ahead.advance_to(Time::from_millis(at));
            ahead.has_moved_on_from(tape.game())
        })?;
        // What is due in a millisecond comes before its inputs, and that can include the next piece.
        let at = (landing - u32::from(ahead.has_piece())).max(soonest);
        (ahead.is_soft_dropping() && at <= millis).then_some(at)
    }
}

/// Whether soft drop would be held on another piece a millisecond after `input`, or after now.
fn would_carry_over<Game: SoftDrop>(tape: &Tape<Game>, input: Option<Game::Input>) -> bool {
    let mut ahead = tape.game().clone();
    if let Some(input) = input {
        ahead.apply(input);
    }
    ahead.advance_to(Time::from_millis(tape.now_ms() + 1));
    ahead.has_moved_on_from(tape.game()) && ahead.is_soft_dropping()
}
