//! The sand's step beside a plain loop over bytes, on the same fields, and games to replay.

pub mod players;

use plummet_replay::Rng;
use plummet_sand::{Coins, Colour, Field, Grain};

const WIDTH: usize = Field::WIDTH;
const CELLS: usize = WIDTH * Field::HEIGHT;
/// Few enough that the sand is still moving from floor to top at the last.
pub const STEPS: u32 = 32;

/// A field whose every cell holds a grain with the given chance, in both forms.
#[derive(Clone)]
pub struct Workload {
    field: Field,
    bytes: Vec<u8>,
}

impl Workload {
    pub fn new(percent: usize) -> Workload {
        let (mut field, mut rng) = (Field::default(), Rng::new(1));
        for cell in 0..CELLS {
            if rng.below(100) < percent {
                let grain = Grain { colour: rng.pick(&Colour::ALL), shade: rng.below(4) as u8 };
                field.put(cell % WIDTH, cell / WIDTH, grain);
            }
        }
        let mut bytes = vec![0; CELLS];
        field.paint(&mut bytes);
        Workload { field, bytes }
    }

    pub fn run_bit_planes(&self, seed: u64) -> Field {
        let (mut field, mut rng) = (self.field.clone(), Rng::new(seed));
        for _ in 0..STEPS {
            field.flow(1, Coins(rng.next_u64()));
        }
        field
    }

    pub fn run_bytes(&self, seed: u64) -> Vec<u8> {
        let (mut cells, mut rng) = (self.bytes.clone(), Rng::new(seed));
        for _ in 0..STEPS {
            step_bytes(&mut cells, &mut rng);
        }
        cells
    }
}

/// The usual way to write falling sand: one pass, and a coin only where both sides are open. It
/// does less than the real step, which also settles contests fairly and handles damp sand.
fn step_bytes(cells: &mut [u8], rng: &mut Rng) {
    for y in 1..Field::HEIGHT {
        let (below, row) = cells[(y - 1) * WIDTH..(y + 1) * WIDTH].split_at_mut(WIDTH);
        for (x, grain) in row.iter_mut().enumerate() {
            if *grain == 0 {
                continue;
            }
            let is_free = |x: usize| below.get(x) == Some(&0);
            let target = if is_free(x) {
                x
            } else {
                match (is_free(x.wrapping_sub(1)), is_free(x + 1)) {
                    (true, true) => x - 1 + 2 * rng.below(2),
                    (true, false) => x - 1,
                    (false, true) => x + 1,
                    (false, false) => continue,
                }
            };
            below[target] = std::mem::take(grain);
        }
    }
}

/// Runs a workload `rounds` times for a script to time, and returns the number of steps taken.
#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code, reason = "the script finds the function by its name")]
#[unsafe(no_mangle)]
pub extern "C" fn run(percent: usize, as_bytes: bool, rounds: u32) -> u32 {
    let workload = Workload::new(percent);
    for seed in 0..rounds.into() {
        if as_bytes {
            std::hint::black_box(workload.run_bytes(seed));
        } else {
            std::hint::black_box(workload.run_bit_planes(seed));
        }
    }
    rounds * STEPS
}
