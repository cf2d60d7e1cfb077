use std::collections::VecDeque;

use plummet_replay::Rng;

use crate::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dealing {
    /// All seven pieces in a shuffled order, again and again.
    Bag,
    /// Each piece drawn afresh.
    Uniform,
}

/// The endless queue of pieces.
#[derive(Clone, Debug, Hash)]
pub struct Dealer {
    dealing: Dealing,
    rng: Rng,
    queue: VecDeque<Piece>,
}

impl Dealer {
    const LOOKAHEAD: usize = 7;

    pub fn new(dealing: Dealing, rng: Rng) -> Dealer {
        let mut dealer = Dealer { dealing, rng, queue: VecDeque::new() };
        dealer.refill();
        dealer
    }

    pub fn deal(&mut self) -> Piece {
        let piece = self.peek();
        self.queue.pop_front();
        self.refill();
        piece
    }

    pub fn peek(&self) -> Piece {
        self.queue[0]
    }

    /// At least the next seven pieces.
    pub fn upcoming(&self) -> impl Iterator<Item = Piece> {
        self.queue.iter().copied()
    }

    /// What is left of the bag that is open once `seen` more pieces have been dealt.
    pub(crate) fn rest_of_bag(&self, seen: usize) -> impl Iterator<Item = Piece> {
        self.upcoming().skip(seen).take(self.queue.len().saturating_sub(seen) % Piece::ALL.len())
    }

    /// Puts pieces ahead of those waiting.
    pub(crate) fn push_front(&mut self, pieces: &[Piece]) {
        pieces.iter().rev().for_each(|&piece| self.queue.push_front(piece));
    }

    /// Drops the pieces that are waiting, and starts a new bag.
    pub(crate) fn restart(&mut self) {
        self.queue.clear();
        self.refill();
    }

    pub(crate) fn mirror(&mut self) {
        self.queue.iter_mut().for_each(|piece| *piece = piece.mirrored());
    }

    fn refill(&mut self) {
        while self.queue.len() < Dealer::LOOKAHEAD {
            match self.dealing {
                Dealing::Bag => {
                    let mut bag = Piece::ALL;
                    self.rng.shuffle(&mut bag);
                    self.queue.extend(bag);
                }
                Dealing::Uniform => self.queue.push_back(self.rng.pick(&Piece::ALL)),
            }
        }
    }
}
