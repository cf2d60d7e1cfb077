use plummet_blocks::{self as blocks, Handling, MatchRules, Meter, SoftDropGuard};
use plummet_replay::{Recordable, Recording, Replay, Ruleset, Tape, checksum};
use plummet_sand as sand;

/// A game that can be one board of a match.
pub trait VersusGame: Recordable<Input: Send, Setup: Send> + Send + 'static {
    const RELEASE_ALL: Self::Input;

    /// The setup of every board in a match.
    fn match_setup() -> Self::Setup;

    /// The input that changes the player's handling.
    fn retune(handling: Handling) -> Self::Input;

    /// The input that takes rows of garbage.
    fn receive(rows: u8) -> Self::Input;

    fn rows_received(input: Self::Input) -> Option<u8>;

    fn rows_sent(event: &Self::Event) -> u8;

    fn meter(&self) -> Meter;

    /// The game time at which it was lost.
    fn ended_at(&self) -> Option<u32>;

    /// A checksum of what the player sees. Unlike one of the whole state, it stays the same from
    /// release to release.
    fn fingerprint(&self) -> u32;

    fn blank(seed: u64) -> Tape<Self> {
        Tape::new(seed, Self::match_setup())
    }

    /// As [`blank`](Self::blank), under a room's rules.
    fn blank_under(seed: u64, rules: &MatchRules) -> Tape<Self> {
        let replay =
            Replay { seed, setup: Self::match_setup(), inputs: Vec::new(), duration_ms: 0 };
        Tape::open(Recording { rules: rules.add_to(Ruleset::latest::<Self>(), Self::GAME), replay })
    }

    /// The height of the pile, in rows of garbage.
    fn height(&self) -> u32 {
        0
    }

    /// Advances a player's own board with the soft drop guard, which a game may ignore.
    fn advance_guarded(tape: &mut Tape<Self>, _guard: SoftDropGuard, millis: u32) {
        tape.advance_to(millis);
    }

    /// Applies a player's own input with the soft drop guard.
    fn apply_guarded(tape: &mut Tape<Self>, _guard: SoftDropGuard, input: Self::Input) {
        tape.apply(input);
    }
}

/// The two games name these inputs and events alike.
macro_rules! garbage_methods {
    ($game:ident) => {
        const RELEASE_ALL: $game::Input = $game::Input::ReleaseAll;

        fn retune(handling: Handling) -> $game::Input {
            $game::Input::Retune(handling)
        }

        fn receive(rows: u8) -> $game::Input {
            $game::Input::Receive(rows)
        }

        fn rows_received(input: $game::Input) -> Option<u8> {
            if let $game::Input::Receive(rows) = input { Some(rows) } else { None }
        }

        fn rows_sent(event: &$game::Event) -> u8 {
            if let $game::Event::Attacked { sent, .. } = event { *sent } else { 0 }
        }

        fn meter(&self) -> Meter {
            $game::Game::meter(self).unwrap_or_default()
        }

        fn ended_at(&self) -> Option<u32> {
            self.ending().map(|_| self.now().millis())
        }

        fn advance_guarded(tape: &mut Tape<Self>, guard: SoftDropGuard, millis: u32) {
            guard.advance_to(tape, millis);
        }

        fn apply_guarded(tape: &mut Tape<Self>, guard: SoftDropGuard, input: $game::Input) {
            guard.apply(tape, input);
        }
    };
}

impl VersusGame for blocks::Game {
    garbage_methods!(blocks);

    fn match_setup() -> blocks::Setup {
        let settings = blocks::Settings { mode: blocks::Mode::Versus, ..Default::default() };
        blocks::Setup { settings, field: String::new() }
    }

    fn height(&self) -> u32 {
        self.stack().field().height() as u32
    }

    fn fingerprint(&self) -> u32 {
        let (field, piece) = (self.stack().field().columns(), self.pose().map(|it| it.footprint()));
        checksum(&(field, piece, self.pieces(), VersusGame::meter(self).incoming)) as u32
    }
}

impl VersusGame for sand::Game {
    garbage_methods!(sand);

    fn match_setup() -> sand::Settings {
        sand::Settings { mode: sand::Mode::Versus, ..Default::default() }
    }

    fn height(&self) -> u32 {
        self.field().depths().iter().max().map_or(0, |&depth| depth as u32)
    }

    fn fingerprint(&self) -> u32 {
        let (field, piece) = (self.field().depths(), self.solid().map(|it| it.blocks()));
        checksum(&(field, piece, self.pieces(), VersusGame::meter(self).incoming)) as u32
    }
}
