//! What each kind of game counts for.

use plummet_blocks::{self as blocks, Spin};
use plummet_replay::{Measure, Recordable, Recording, Tape};
use plummet_sand as sand;

use crate::Counter::*;
use crate::Counts;

const QUICK_SPRINT_MS: u32 = 120_000;
const TIDY_SPRINT_FAULTS: u32 = 10;
const CROWD: usize = 4;
/// A long game's events are taken in parts, so that they do not pile up.
const STEP_MS: usize = 1_000;

/// Returns the game at its end.
fn play<Game: Recordable>(
    recording: Recording<Game>,
    mut hear: impl FnMut(Game::Event),
) -> Tape<Game> {
    let (end, mut tape) = (recording.replay.duration_ms, Tape::open(recording));
    for millis in (0..end).step_by(STEP_MS).chain([end]) {
        tape.advance_to(millis);
        tape.take_events().into_iter().for_each(&mut hear);
    }
    tape
}

pub fn count_blocks(recording: Recording<blocks::Game>) -> Counts {
    let (mode, mut counts) = (recording.replay.setup.settings.mode, Counts::default());
    let tape = play(recording, |event| match event {
        blocks::Event::Held => counts.add(Holds, 1u32),
        blocks::Event::Scored { clear } if clear.rows > 0 => {
            counts.add(Lines, clear.rows);
            counts.add(Quads, clear.rows == 4);
            counts.add(Spins, clear.spin != Spin::None);
            counts.add(SpinDoubles, clear.spin == Spin::Full && clear.rows == 2);
            counts.add(BackToBacks, clear.back_to_back > 0);
            counts.add(PerfectClears, clear.perfect);
            counts.raise(BlocksCombo, clear.combo + 1);
        }
        _ => {}
    });
    if let Some(Measure::Millis(millis)) = tape.game().result() {
        let is_sprint = matches!(mode, blocks::Mode::Sprint | blocks::Mode::Sprint100);
        counts.add(Sprints, is_sprint || mode == blocks::Mode::Sprint20);
        counts.add(QuickSprints, is_sprint && millis < QUICK_SPRINT_MS);
        counts.add(TidySprints, is_sprint && tape.game().tally().faults <= TIDY_SPRINT_FAULTS);
        counts.add(Digs, matches!(mode, blocks::Mode::Dig | blocks::Mode::Dig100));
    }
    counts
}

pub fn count_sand(recording: Recording<sand::Game>) -> Counts {
    let (mode, mut largest) = (recording.replay.setup.mode, 0);
    let tape = play(recording, |event| {
        if let sand::Event::Cleared { spans, .. } = event {
            largest = spans.iter().map(|span| u32::from(span.length)).sum::<u32>().max(largest);
        }
    });
    let (status, mut counts) = (tape.game().status(), Counts::default());
    counts.add(SandGames, status.ending.is_some());
    counts.add(Grains, status.tally.grains_cleared);
    counts.add(SandCombo, status.tally.best_combo);
    counts.add(SandLevel, status.level);
    counts.add(Joins, status.clears);
    counts.add(LargestJoin, if status.clears > 0 { largest } else { 0 });
    counts.add(HardJoins, if mode == sand::Mode::EndlessHard { status.clears } else { 0 });
    counts.add(Races, status.clears_left == Some(0));
    counts
}

/// How an online game that was played went for one of its players.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct OnlineResult {
    pub is_four: bool,
    pub has_won: bool,
    pub seats: usize,
    pub is_in_tournament: bool,
}

impl OnlineResult {
    pub fn counts(self) -> Counts {
        let mut counts = Counts::default();
        counts.add(OnlineGames, 1u32);
        counts.add(FourGames, self.is_four);
        counts.add(if self.is_four { FourWins } else { MatchWins }, self.has_won);
        counts.add(CrowdWins, self.has_won && self.seats >= CROWD);
        counts.add(TournamentGames, self.is_in_tournament);
        counts
    }
}
