//! The order in which the colours are dealt.

use plummet_replay::Rng;

use crate::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sequence {
    /// How many of [`Colour::ALL`] are used.
    pub colours: usize,
    /// How many pieces share the first colour, so that a first clear comes soon.
    pub opening: usize,
    /// The fewest and most pieces in each later run of one colour.
    pub runs: (usize, usize),
}

impl Sequence {
    /// Each piece's colour is drawn by itself.
    pub const AT_RANDOM: Sequence = Sequence { colours: 4, opening: 1, runs: (1, 1) };

    pub fn colours(self) -> &'static [Colour] {
        &Colour::ALL[..self.colours]
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct ColourDealer {
    sequence: Sequence,
    rng: Rng,
    next: Colour,
    /// How many more have the colour of the next.
    run_left: usize,
}

impl ColourDealer {
    pub fn new(sequence: Sequence, mut rng: Rng) -> ColourDealer {
        let next = rng.pick(sequence.colours());
        ColourDealer { sequence, rng, next, run_left: sequence.opening - 1 }
    }

    pub fn peek(&self) -> Colour {
        self.next
    }

    pub fn deal(&mut self) -> Colour {
        let (dealt, colours) = (self.next, self.sequence.colours());
        if self.sequence == Sequence::AT_RANDOM {
            self.next = self.rng.pick(colours);
        } else if self.run_left > 0 {
            self.run_left -= 1;
        } else {
            let ((fewest, most), step) =
                (self.sequence.runs, 1 + self.rng.below(colours.len() - 1));
            self.next = colours[(dealt as usize + step) % colours.len()];
            self.run_left = fewest - 1 + self.rng.below(most - fewest + 1);
        }
        dealt
    }
}
