//! Times the search, on one thread.
//!
//! With no argument: the first four-row clear of an empty field, over seeded queues of 11 pieces.
//! With a file: the odds of each case in it, which is a line of `FUMEN PATTERN ROWS HOLD SOLVED`.

use std::error::Error;
use std::time::{Duration, Instant};

use plummet_blocks::{Field, diagram};
use plummet_blocks_clears::{Hold, Pattern, Solver};
use plummet_replay::Rng;

const QUEUES: usize = 2_000;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1) {
        Some(path) => odds(&std::fs::read_to_string(path)?),
        None => first_clears(),
    }
}

fn first_clears() -> Result<(), Box<dyn Error>> {
    let (pattern, mut rng) = ("*p7,*p4".parse::<Pattern>()?, Rng::new(1));
    let (mut times, mut solved) = (Vec::new(), 0);
    for _ in 0..QUEUES {
        let (queue, start) = (pattern.random_queue(&mut rng), Instant::now());
        solved += usize::from(Solver::new(&Field::default(), 4)?.solve(&queue).is_some());
        times.push(start.elapsed());
    }
    times.sort_unstable();
    let mean = times.iter().sum::<Duration>() / QUEUES as u32;
    let (most, worst) = (times[QUEUES * 99 / 100], times[QUEUES - 1]);
    println!("{solved}/{QUEUES} solved: mean {mean:.2?}, 99% {most:.2?}, worst {worst:.2?}");
    Ok(())
}

fn odds(cases: &str) -> Result<(), Box<dyn Error>> {
    let (start, mut wrong) = (Instant::now(), 0);
    for case in cases.lines() {
        let words: Vec<_> = case.split(' ').collect();
        let [fumen, pattern, rows, hold, expected] = words[..] else { return Err(case.into()) };
        let hold = if hold.parse()? { Hold::Free } else { Hold::Off };
        let mut solver = Solver::new(diagram::read(fumen)?.field(), rows.parse()?)?.with_hold(hold);
        let pattern = pattern.parse::<Pattern>()?;
        let solved = pattern.queues().filter(|queue| solver.solve(queue).is_some()).count();
        wrong += usize::from(solved != expected.parse::<usize>()?);
    }
    println!("{} cases, {wrong} wrong, in {:.2?}", cases.lines().count(), start.elapsed());
    Ok(())
}
