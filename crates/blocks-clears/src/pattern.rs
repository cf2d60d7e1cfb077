//! A set of queues, written as players write them for solution-finder.

use std::str::FromStr;

use plummet_blocks::Piece;
use plummet_replay::Rng;

/// Parts one after another, with commas or without.
///
/// | Part | Stands for |
/// |---|---|
/// | `T` | That piece |
/// | `*`, `[TIL]`, `[^TIL]` | One of all the pieces, of those listed, or of the others |
/// | `*p4`, `[TIL]p2` | Every ordering of so many different pieces of the set |
/// | `*!`, `[TIL]!` | Every ordering of the whole set |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    set: Vec<Piece>,
    drawn: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    #[error("the queue is empty; write pieces such as TIO, or a pattern such as I,*p4")]
    Empty,
    #[error("{0:?} is not a piece; write I, O, T, J, L, S or Z, or a pattern such as I,*p4")]
    Symbol(char),
    #[error("a `[` has no `]` after it")]
    Unclosed,
    #[error("a set in brackets has no pieces")]
    EmptySet,
    #[error("`p` needs a number from 1 to {0} after it, since its set has {0} to draw from")]
    Drawn(usize),
    #[error("a queue can have {} pieces", Pattern::LONGEST)]
    TooLong,
    #[error("the pattern stands for more than 5,000,000 queues; use fewer pieces after `p`")]
    TooMany,
}

impl Pattern {
    pub const LONGEST: usize = 200;
    /// The most queues that odds are worked out over.
    pub const MOST_QUEUES: u64 = 5_000_000;

    /// How many queues it stands for, or `u64::MAX` if that is fewer.
    pub fn count(&self) -> u64 {
        self.choices().fold(1, |count, choices| count.saturating_mul(choices as u64))
    }

    /// As [`count`](Self::count), but refuses more than can be searched.
    pub fn searchable_count(&self) -> Result<u64, PatternError> {
        Some(self.count()).filter(|&it| it <= Pattern::MOST_QUEUES).ok_or(PatternError::TooMany)
    }

    /// How many pieces each queue has.
    pub fn pieces(&self) -> usize {
        self.parts.iter().map(|part| part.drawn).sum()
    }

    pub fn queues(&self) -> impl Iterator<Item = Vec<Piece>> {
        (0..self.count()).map(|index| self.queue(index))
    }

    /// The queue at `index` in [`queues`](Self::queues).
    pub fn queue(&self, mut index: u64) -> Vec<Piece> {
        let mut sharing = self.count();
        self.draw(|choices| {
            sharing = (sharing / choices as u64).max(1);
            let choice = index / sharing;
            index %= sharing;
            choice as usize % choices
        })
    }

    pub fn random_queue(&self, rng: &mut Rng) -> Vec<Piece> {
        self.draw(|choices| rng.below(choices))
    }

    /// For each place in a queue, how many pieces could be there.
    fn choices(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().flat_map(|part| (0..part.drawn).map(|taken| part.set.len() - taken))
    }

    fn draw(&self, mut choose: impl FnMut(usize) -> usize) -> Vec<Piece> {
        let mut queue = Vec::with_capacity(self.pieces());
        for Part { set, drawn } in &self.parts {
            let mut left = set.clone();
            queue.extend((0..*drawn).map(|_| left.remove(choose(left.len()))));
        }
        queue
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Pattern, PatternError> {
        let text = text.replace(char::is_whitespace, "");
        let (mut rest, mut pattern) = (text.trim_start_matches(','), Pattern { parts: Vec::new() });
        while !rest.is_empty() {
            let set = take_set(&mut rest)?;
            pattern.parts.push(Part { drawn: take_drawn(&mut rest, set.len())?, set });
            if pattern.pieces() > Pattern::LONGEST {
                return Err(PatternError::TooLong);
            }
            rest = rest.trim_start_matches(',');
        }
        if pattern.parts.is_empty() { Err(PatternError::Empty) } else { Ok(pattern) }
    }
}

fn take_set(rest: &mut &str) -> Result<Vec<Piece>, PatternError> {
    let piece = |letter| Piece::from_letter(letter).ok_or(PatternError::Symbol(letter));
    let mut letters = rest.chars();
    let first = letters.next().ok_or(PatternError::Empty)?;
    *rest = letters.as_str();
    match first {
        '*' => Ok(Piece::ALL.to_vec()),
        '[' => {
            let inside;
            (inside, *rest) = rest.split_once(']').ok_or(PatternError::Unclosed)?;
            let letters = inside.strip_prefix('^').unwrap_or(inside).replace(',', "");
            let listed = letters.chars().map(piece).collect::<Result<Vec<_>, _>>()?;
            let is_in = |piece: &Piece| listed.contains(piece) != inside.starts_with('^');
            let set: Vec<_> = Piece::ALL.into_iter().filter(is_in).collect();
            if set.is_empty() { Err(PatternError::EmptySet) } else { Ok(set) }
        }
        letter => Ok(vec![piece(letter)?]),
    }
}

fn take_drawn(rest: &mut &str, most: usize) -> Result<usize, PatternError> {
    if let Some(after) = rest.strip_prefix('!') {
        *rest = after;
        return Ok(most);
    }
    let Some(number) = rest.strip_prefix(['p', 'P']) else { return Ok(1) };
    *rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
    let drawn = number[..number.len() - rest.len()].parse().ok();
    drawn.filter(|it| (1..=most).contains(it)).ok_or(PatternError::Drawn(most))
}
