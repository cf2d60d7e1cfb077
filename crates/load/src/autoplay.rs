//! Cheap automatic players, which place three pieces a second and leave the CPU to the server.

use plummet_blocks::{self as blocks, Key};
use plummet_replay::{Recordable, Rng};
use plummet_sand as sand;
use plummet_versus::{Contender, Level, Piloted, Skill};

const PIECE_MS: u32 = 333;

pub trait Autoplay: Contender {
    type State;

    fn new_player(rng: Rng) -> Self::State;

    /// The inputs to make at `now`, and how long to wait before the next.
    fn keys(&self, state: &mut Self::State, now: u32) -> (Vec<Self::Input>, u32);
}

impl Autoplay for blocks::Game {
    type State = <blocks::Game as Piloted>::Pilot;

    fn new_player(rng: Rng) -> Self::State {
        let casual = Level::all().nth(1).unwrap_or(Level::BEST).skill();
        blocks::Game::pilot(Skill { blocks_ms: PIECE_MS, slips: 1, ..casual }, rng)
    }

    fn keys(&self, pilot: &mut Self::State, now: u32) -> (Vec<blocks::Input>, u32) {
        self.steer(pilot, now)
    }
}

/// The bot would take more time than the server, so this drops on each of five places in turn.
impl Autoplay for sand::Game {
    type State = (Rng, u32);

    fn new_player(rng: Rng) -> (Rng, u32) {
        (rng, 0)
    }

    fn keys(&self, (rng, step): &mut (Rng, u32), _: u32) -> (Vec<sand::Input>, u32) {
        *step += 1;
        let x = [0, 40, 80, 22, 58][self.pieces() as usize % 5] + rng.below(5) as i16 - 2;
        let drop = [sand::Input::Press(Key::HardDrop), sand::Input::Release(Key::HardDrop)];
        let drop = drop.into_iter().filter(|_| step.is_multiple_of(3));
        ([sand::Input::Aim(x)].into_iter().chain(drop).collect(), PIECE_MS / 3)
    }
}
