//! Inputs as numbers: for each, the wait before it and its code in one number, and then its operands.

use crate::{Recordable, ReplayError, Timed};

const CODE_BITS: u32 = 5;

/// The inputs must be in order, from `since` on.
pub fn write_log<Game: Recordable>(inputs: &[Timed<Game::Input>], since: u32) -> Vec<u32> {
    let (mut log, mut operands, mut last) = (Vec::new(), Vec::new(), since);
    for &Timed { at, input } in inputs {
        log.push((at - last) << CODE_BITS | Game::encode(input, &mut operands));
        log.append(&mut operands);
        last = at;
    }
    log
}

pub fn read_log<Game: Recordable>(
    log: &[u32],
    since: u32,
    until: u32,
) -> Result<Vec<Timed<Game::Input>>, ReplayError> {
    let (mut inputs, mut numbers, mut at) = (Vec::new(), log.iter().copied(), since);
    while let Some(number) = numbers.next() {
        let next = at.checked_add(number >> CODE_BITS).filter(|&at| at <= until);
        at = next.ok_or(ReplayError::Malformed("an input comes after its end"))?;
        let input = Game::decode(number % (1 << CODE_BITS), &mut numbers);
        inputs
            .push(Timed { at, input: input.ok_or(ReplayError::Malformed("an input is unknown"))? });
    }
    Ok(inputs)
}
